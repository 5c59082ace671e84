// OpenCL's buffers and kernels, and how a launch is put to the driver.
#pragma once

#include "api/device.hpp"
#include "opencl/api.hpp"

namespace xrun::opencl {

class OpenClBuffer : public Buffer {
 public:
  OpenClBuffer(const cl::Context& context, std::uint64_t bytes, ByteRange window);

  [[nodiscard]] const cl::Buffer& whole() const { return whole_; }
  [[nodiscard]] const cl::Buffer& window() const { return window_; }

 private:
  cl::Buffer whole_;
  cl::Buffer window_;
};

inline const OpenClBuffer& as_opencl(const Buffer& buffer) {
  return dynamic_cast<const OpenClBuffer&>(buffer);
}

class OpenClKernel : public Kernel {
 public:
  OpenClKernel(const cl::Program& program, const std::string& entry, const Build& build);

  // Sets the arguments, and checks the launch against the kernel's own limits the first time.
  void prepare(const Launch& launch, const cl::Device& device, std::uint64_t max_shared_bytes);
  cl_int enqueue(const Launch& launch, const cl::CommandQueue& queue, cl::Event* event) const;

 private:
  cl_int set_argument(cl_uint index, const LaunchArgument& argument);

  cl::Kernel kernel_;
  std::vector<Parameter> parameters_;  // for errors; empty if unknown
  std::uint64_t static_shared_bytes_;
  bool checked_ = false;
};

}  // namespace xrun::opencl
