"""Host functions that double `x` into `y`, each in its own way, for CUDA and for OpenCL."""

CUDA = """
#include <chrono>
#include <stdexcept>
#include <thread>
int defined_elsewhere();
__global__ void twice(const float* x, float* y, unsigned steps) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned state = i;
  for (unsigned step = 0; step < steps; ++step) state = (state ^ (state >> 7)) * 5u + steps;
  y[i] = state == steps && x[i] > 2 ? 0 : 2 * x[i];
}
template <int WORDS> __global__ void unrelated(float* y) {
  __shared__ float s[WORDS];
  s[threadIdx.x] = y[1];
  __syncthreads();
  y[0] = s[5];
}
#define FUNCTION(name) void name(const float* x, float* y, unsigned steps, cudaStream_t queue)
#define LAUNCH(queue) twice<<<16, 64, 0, queue>>>(x, y, steps)
#define WAIT(queue) cudaStreamSynchronize(queue)
static cudaStream_t own_queue(cudaStream_t) {
  static cudaStream_t stream;
  if (!stream) cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  return stream;
}
FUNCTION(other_kernel) { unrelated<999><<<1, 1>>>(y); }
cudaError_t fails(const float*, float*, unsigned) { return cudaErrorInvalidValue; }
"""

OPENCL = """
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <chrono>
#include <stdexcept>
#include <thread>
int defined_elsewhere();
template <class T> T about(cl_command_queue queue, cl_command_queue_info what) {
  T answer;
  clGetCommandQueueInfo(queue, what, sizeof answer, &answer, nullptr);
  return answer;
}
static void launch(cl_mem x, cl_mem y, unsigned steps, cl_command_queue queue) {
  static const char* source = R"(KERNEL)";
  static cl_kernel kernel;
  if (!kernel) {
    cl_program program = clCreateProgramWithSource(
        about<cl_context>(queue, CL_QUEUE_CONTEXT), 1, &source, nullptr, nullptr);
    clBuildProgram(program, 0, nullptr, "", nullptr, nullptr);
    kernel = clCreateKernel(program, "twice", nullptr);
  }
  clSetKernelArg(kernel, 0, sizeof x, &x);
  clSetKernelArg(kernel, 1, sizeof y, &y);
  clSetKernelArg(kernel, 2, sizeof steps, &steps);
  const size_t threads = 1024, block = 64;
  clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &threads, &block, 0, nullptr, nullptr);
}
#define FUNCTION(name) void name(cl_mem x, cl_mem y, unsigned steps, cl_command_queue queue)
#define LAUNCH(queue) launch(x, y, steps, queue)
#define WAIT(queue) clFinish(queue)
static cl_command_queue own_queue(cl_command_queue like) {
  static cl_command_queue queue = clCreateCommandQueue(
      about<cl_context>(like, CL_QUEUE_CONTEXT),
      about<cl_device_id>(like, CL_QUEUE_DEVICE), 0, nullptr);
  return queue;
}
cl_int fails(cl_mem, cl_mem, unsigned, cl_command_queue) { return CL_INVALID_VALUE; }
"""

OPENCL_KERNEL = """
__kernel void twice(__global const float* x, __global float* y, unsigned steps) {
  const unsigned i = get_global_id(0);
  unsigned state = i;
  for (unsigned step = 0; step < steps; ++step) state = (state ^ (state >> 7)) * 5u + steps;
  y[i] = state == steps && x[i] > 2 ? 0 : 2 * x[i];
}"""

COMMON = """
FUNCTION(plain) { LAUNCH(queue); }
FUNCTION(waits) { LAUNCH(queue); WAIT(queue); }
FUNCTION(unjoined) { LAUNCH(own_queue(queue)); }
FUNCTION(joined) { LAUNCH(own_queue(queue)); WAIT(own_queue(queue)); }
FUNCTION(ponders) { std::this_thread::sleep_for(std::chrono::milliseconds(5)); LAUNCH(queue); }
FUNCTION(idle) {}
FUNCTION(only_once) { static int calls; if (calls++ == 0) LAUNCH(queue); }
FUNCTION(throws) { throw std::runtime_error("no luck"); }
FUNCTION(hangs) { std::this_thread::sleep_for(std::chrono::hours(1)); }
FUNCTION(exits) { exit(0); }
FUNCTION(unlinked) { defined_elsewhere(); LAUNCH(queue); }
FUNCTION(copied) { for (int copy = 0; copy < COPIES; ++copy) LAUNCH(queue); }
int main() { return defined_elsewhere(); }
"""


def opencl_source(functions):
    return OPENCL.replace("KERNEL", OPENCL_KERNEL, 1) + functions


def write_sources(xrun):
    xrun.write("rival.cu", CUDA + COMMON)
    xrun.write("rival.cpp", opencl_source(COMMON))
    xrun.write("twice.cl", OPENCL_KERNEL)
