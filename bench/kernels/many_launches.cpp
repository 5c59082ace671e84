// Launches an empty kernel so many times on the named device, and prints the microseconds that each
// took. With a third argument, it reads each launch's time from an event, as a listing has to.
#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_ENABLE_EXCEPTIONS
#include <CL/opencl.hpp>
#include <chrono>
#include <cstdio>

static cl::Device device_named(const std::string& name) {
  std::vector<cl::Platform> platforms;
  cl::Platform::get(&platforms);
  for (const cl::Platform& platform : platforms) {
    std::vector<cl::Device> devices;
    platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
    for (const cl::Device& device : devices) {
      if (device.getInfo<CL_DEVICE_NAME>().find(name) != std::string::npos) return device;
    }
  }
  throw std::runtime_error("there is no device " + name);
}

int main(int word_count, char** words) {
  const int count = std::stoi(words[1]);
  const bool timed = word_count > 3;
  const cl::Context context(device_named(words[2]));
  const cl::CommandQueue queue(context, timed ? CL_QUEUE_PROFILING_ENABLE : 0);
  const cl::Program program(context, "kernel void empty() {}");
  program.build();
  const cl::Kernel kernel(program, "empty");
  const auto launch = [&](int times) {
    std::vector<cl::Event> events(timed ? times : 0);
    for (int turn = 0; turn < times; ++turn)
      queue.enqueueNDRangeKernel(kernel, cl::NullRange, 1, 1, nullptr,
                                 timed ? &events[turn] : nullptr);
    queue.finish();
    for (const cl::Event& event : events) {
      event.getProfilingInfo<CL_PROFILING_COMMAND_START>();
      event.getProfilingInfo<CL_PROFILING_COMMAND_END>();
    }
  };
  launch(1);
  const auto start = std::chrono::steady_clock::now();
  launch(count);
  const std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - start;
  std::printf("%f\n", time.count() / count);
}
