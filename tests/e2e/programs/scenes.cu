// A CUDA program for capture to watch: scenes SCENE. It prints a sum of its results.
#include <cooperative_groups.h>
#include <unistd.h>

#include <cstdio>
#include <string>
#include <thread>
#include <vector>

constexpr int N = 4096;

struct Job {
  const float* from;
  char kind;
  float* to;
  int count;
};
struct Node {
  const Node* next;
  float value;
};

__constant__ float weights[4];
__device__ unsigned launches;

__global__ void run_job(Job job, float factor) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < job.count) job.to[i] = factor * job.from[i] + job.kind;
}

namespace demo {
template <typename T, int SHIFT>
__global__ void shift(const T* begin, const T* end, T* out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (begin + i < end) out[i] = begin[i] + SHIFT;
}
}  // namespace demo

__global__ void weigh(float* x) {
  extern __shared__ float room[];
  room[threadIdx.x] = x[blockIdx.x * blockDim.x + threadIdx.x];
  __syncthreads();
  x[blockIdx.x * blockDim.x + threadIdx.x] = room[blockDim.x - 1 - threadIdx.x] * weights[2];
  if (threadIdx.x == 0) atomicAdd(&launches, 1);
}

__global__ void follow(const Node* node, float* out) {
  float sum = threadIdx.x;
  for (; node != nullptr; node = node->next) sum += node->value;
  out[threadIdx.x] = sum;
}

__global__ void together(float* x) {
  float other = x[N - 1 - (blockIdx.x * blockDim.x + threadIdx.x)];
  cooperative_groups::this_grid().sync();
  x[blockIdx.x * blockDim.x + threadIdx.x] = other;
}

__global__ void clustered(float* x) {
#if __CUDA_ARCH__ >= 900
  x[blockIdx.x * blockDim.x + threadIdx.x] += cooperative_groups::this_cluster().block_rank();
#endif
}

__global__ void wait_for(volatile float* flag, float* out) {
  while (flag[0] == 0) {
  }
  out[threadIdx.x] = flag[0];
}
__global__ void release(volatile float* flag) { flag[0] = 7; }

__global__ void fetch(cudaTextureObject_t texture, float* out) {
  out[threadIdx.x] = 2 * tex1Dfetch<float>(texture, threadIdx.x);
}

template <typename T>
T* on_device(const std::vector<T>& values) {
  T* place;
  cudaMalloc(&place, values.size() * sizeof(T));
  cudaMemcpy(place, values.data(), values.size() * sizeof(T), cudaMemcpyHostToDevice);
  cudaDeviceSynchronize();
  return place;
}

float* counting(int count) {
  std::vector<float> values(count);
  for (int i = 0; i < count; ++i) values[i] = i;
  return on_device(values);
}

cudaStream_t new_stream() {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  return stream;
}

int main(int, char** words) {
  const std::string scene = words[1];
  float* in = counting(N);
  float* out = counting(N);
  const auto job = [&](float factor, cudaStream_t stream) {
    run_job<<<N / 128, 128, 0, stream>>>({in, 3, out, N}, factor);
  };
  if (scene == "plain" || scene == "crash") {
    for (int factor = 2; factor <= 4; ++factor) job(factor, nullptr);
    demo::shift<float, 5><<<N / 128, 128>>>(in + 1, in + N, out);
    demo::shift<int, 6><<<1, 128>>>((int*)in, (int*)in + 128, (int*)out);
  } else if (scene == "rejected") {
    run_job<<<1, 4096>>>({in, 3, out, N}, 9);
    if (cudaGetLastError() == cudaSuccess) return 8;
    job(2, nullptr);
  } else if (scene == "variables") {
    const float given[] = {1, 2, 3, 4};
    cudaMemcpyToSymbol(weights, given, sizeof given);
    cudaFuncSetAttribute(weigh, cudaFuncAttributeMaxDynamicSharedMemorySize, 60000);
    for (int turn = 0; turn < 2; ++turn) weigh<<<N / 128, 128, 60000>>>(out);
  } else if (scene == "list") {
    Node* node = nullptr;
    for (float value : {1, 20, 300}) node = on_device<Node>({{node, value}});
    follow<<<1, 128>>>(node, out);
  } else if (scene == "pools") {
    cudaStream_t stream = new_stream();
    float* managed;
    cudaMallocManaged(&managed, N * sizeof(float));
    for (int i = 0; i < N; ++i) managed[i] = i;
    in = managed;
    cudaMallocAsync(&out, N * sizeof(float), stream);
    job(2, stream);
  } else if (scene == "cooperative") {
    void* arguments[] = {&out};
    cudaLaunchCooperativeKernel((void*)together, N / 128, 128, arguments);
  } else if (scene == "cluster") {
    cudaLaunchAttribute size{cudaLaunchAttributeClusterDimension};
    size.val.clusterDim = {4, 1, 1};
    cudaLaunchConfig_t config{N / 128, 128, 0, nullptr, &size, 1};
    cudaLaunchKernelEx(&config, clustered, out);
  } else if (scene == "threads") {
    std::vector<std::thread> all;
    for (int t = 0; t < 4; ++t) {
      all.emplace_back([&, own = counting(N)] {
        for (int turn = 0; turn < 50; ++turn)
          run_job<<<N / 128, 128, 0, cudaStreamPerThread>>>({in, 3, own, N}, 2);
        cudaStreamSynchronize(cudaStreamPerThread);
      });
    }
    for (std::thread& one : all) one.join();
  } else if (scene == "graph") {
    cudaStream_t stream = new_stream();
    cudaGraph_t graph;
    cudaGraphExec_t ready;
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    job(2, stream);
    cudaStreamEndCapture(stream, &graph);
    cudaGraphInstantiateWithFlags(&ready, graph, 0);
    for (int turn = 0; turn < 5; ++turn) cudaGraphLaunch(ready, stream);
  } else if (scene == "waits") {
    // Loading a kernel at its first launch would wait for the one that spins.
    release<<<1, 1>>>(out);
    cudaDeviceSynchronize();
    cudaStream_t first = new_stream(), second = new_stream();
    wait_for<<<1, 128, 0, first>>>(in, out);
    release<<<1, 1, 0, second>>>(in);
  } else if (scene == "texture") {
    cudaResourceDesc where{cudaResourceTypeLinear};
    where.res.linear = {in, cudaCreateChannelDesc<float>(), N * sizeof(float)};
    cudaTextureDesc how{};
    cudaTextureObject_t texture;
    cudaCreateTextureObject(&texture, &where, &how, nullptr);
    fetch<<<1, 128>>>(texture, out);
  }
  std::vector<unsigned> results(N);
  if (cudaDeviceSynchronize() != cudaSuccess || cudaGetLastError() != cudaSuccess) return 9;
  cudaMemcpy(results.data(), out, N * sizeof(float), cudaMemcpyDeviceToHost);
  unsigned sum = 0;
  for (unsigned word : results) sum = sum * 31 + word;
  std::printf("sum %u\n", sum);
  std::fflush(stdout);
  if (scene == "crash") _exit(5);
}
