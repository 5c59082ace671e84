// Host functions that each spin the GPU for `ns` in all, and reach it in their own way.
#include <cublas_v2.h>
#include <thrust/execution_policy.h>
#include <thrust/reduce.h>

#include <chrono>

#include "spin.cu"

static cudaStream_t new_stream(unsigned flags) {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, flags);
  return stream;
}

void given_stream(unsigned* done, unsigned ns, cudaStream_t stream) { spin<<<1, 1, 0, stream>>>(done, ns); }

void default_stream(unsigned* done, unsigned ns) { spin<<<1, 1>>>(done, ns); }

void blocking_stream(unsigned* done, unsigned ns) {
  static cudaStream_t own = new_stream(cudaStreamDefault);
  given_stream(done, ns, own);
}

void unjoined_stream(unsigned* done, unsigned ns) {
  static cudaStream_t own = new_stream(cudaStreamNonBlocking);
  given_stream(done, ns, own);
}

void then_cublas(unsigned* done, unsigned ns, cublasHandle_t handle) {
  const float one = 1;
  cublasSscal(handle, 1, &one, reinterpret_cast<float*>(done), 1);
  default_stream(done, ns);
}

void then_cublas_by_itself(unsigned* done, unsigned ns) {
  static cublasHandle_t handle;
  if (!handle) cublasCreate(&handle);
  then_cublas(done, ns, handle);
}

void host_work_between(unsigned* done, unsigned ns) {
  default_stream(done, ns / 2);
  const auto end = std::chrono::steady_clock::now() + std::chrono::microseconds(200);
  while (std::chrono::steady_clock::now() < end) {
  }
  default_stream(done, ns / 2);
}

void synchronises(unsigned* done, unsigned ns) {
  default_stream(done, ns);
  cudaDeviceSynchronize();
}

void frees(unsigned* done, unsigned ns) {
  void* memory;
  cudaMalloc(&memory, 256);
  default_stream(done, ns);
  cudaFree(memory);
}

void thrust_reduce(unsigned* done, unsigned ns) {
  default_stream(done, ns);
  thrust::reduce(thrust::device, done, done + 1);
}

void many_launches(unsigned* done, unsigned ns) {
  for (int launch = 1; launch < 2000; ++launch) default_stream(done, 0);
  default_stream(done, ns);
}
