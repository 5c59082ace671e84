// OpenCL's kernels and host functions, and how a launch is put to the driver.
#pragma once

#include "host/function.hpp"
#include "opencl/memory.hpp"

namespace xrun::opencl {

class OpenClHostFunction : public HostFunction {
 public:
  using HostFunction::HostFunction;

  void enqueue(const Launch& launch, const cl::CommandQueue& queue);
  [[nodiscard]] bool has_own_queue() const override { return made_a_queue_; }

 private:
  bool made_a_queue_ = false;
};

class OpenClKernel : public Kernel {
 public:
  OpenClKernel(const cl::Program& program, const std::string& entry, const Build& build);

  // Sets the arguments, and checks the launch against the kernel's own limits the first time.
  void prepare(const Launch& launch, const cl::Device& device, std::uint64_t max_shared_bytes);
  cl_int enqueue(const Launch& launch, const cl::CommandQueue& queue, cl::Event* event) const;
  // Throws LimitError if the driver built it for smaller blocks, as AMD's does unless told
  // otherwise.
  void explain_refused_block(const Launch& launch, const cl::Device& device) const;

 private:
  cl_int set_argument(cl_uint index, const LaunchArgument& argument);

  cl::Kernel kernel_;
  std::vector<Parameter> parameters_;  // for errors; empty if unknown
  std::uint64_t static_shared_bytes_;
  std::map<cl_uint, cl::Sampler> samplers_;  // by parameter
  bool checked_ = false;
};

}  // namespace xrun::opencl
