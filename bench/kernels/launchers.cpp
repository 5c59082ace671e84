// A host function that launches spin.cl, whose path is SOURCE.
#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#include <CL/opencl.hpp>

void given_stream(cl_mem done, unsigned ns, cl_command_queue given) {
  const cl::CommandQueue queue(given, true);
  static cl::Kernel kernel(
      cl::Program(queue.getInfo<CL_QUEUE_CONTEXT>(), "#include \"" SOURCE "\"", true), "spin");
  kernel.setArg(0, cl::Buffer(done, true));
  kernel.setArg(1, ns);
  queue.enqueueNDRangeKernel(kernel, cl::NullRange, 1, 1);
}
