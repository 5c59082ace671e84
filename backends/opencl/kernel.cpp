// OpenCL's kernels and host functions, and how a launch is put to the driver.
#include "opencl/kernel.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text.hpp"
#include "opencl/other_queues.hpp"

namespace xrun::opencl {

namespace {

// Null for a null pointer.
cl_mem memory_of(const LaunchArgument& argument) {
  if (const auto* constant = std::get_if<ConstantArgument>(&argument))
    return as_opencl(*constant->buffer).window()();
  if (const auto* image = std::get_if<ImageArgument>(&argument))
    return dynamic_cast<OpenClImage&>(*image->image).memory()();
  const auto& [buffer, whole] = std::get<BufferArgument>(argument);
  if (buffer == nullptr) return nullptr;
  return whole ? as_opencl(*buffer).whole()() : as_opencl(*buffer).window()();
}

cl::Sampler make_sampler(const cl::Context& context, const Sampling& sampling) {
  // In the order of Addressing.
  constexpr std::array<cl_addressing_mode, 5> modes{CL_ADDRESS_NONE, CL_ADDRESS_CLAMP,
                                                    CL_ADDRESS_CLAMP_TO_EDGE, CL_ADDRESS_REPEAT,
                                                    CL_ADDRESS_MIRRORED_REPEAT};
  cl_int code = CL_SUCCESS;
  cl::Sampler sampler(context, sampling.normalized ? CL_TRUE : CL_FALSE,
                      modes.at(static_cast<std::size_t>(sampling.address)),
                      sampling.filter == Filter::linear ? CL_FILTER_LINEAR : CL_FILTER_NEAREST,
                      &code);
  if (code == CL_INVALID_OPERATION) throw LimitError("this device has no images");
  check(code, "make a sampler");
  return sampler;
}

}  // namespace

void OpenClHostFunction::enqueue(const Launch& launch, const cl::CommandQueue& queue) {
  std::vector<cl_mem> memories;
  memories.reserve(launch.arguments.size());
  std::vector<void*> places;
  for (const LaunchArgument& argument : launch.arguments) {
    const auto* value = std::get_if<ValueArgument>(&argument);
    // NOLINTNEXTLINE(*-const-cast): it is only read
    places.push_back(value != nullptr
                         ? static_cast<void*>(const_cast<std::byte*>(value->bytes.data()))
                         : static_cast<void*>(&memories.emplace_back(memory_of(argument))));
  }
  const std::size_t queues_before = other_queues_made();
  call(places, queue());
  made_a_queue_ = made_a_queue_ || other_queues_made() > queues_before;
}

OpenClKernel::OpenClKernel(const cl::Program& program, const std::string& entry, const Build& build)
    : static_shared_bytes_(entry == build.entry ? static_cast<std::uint64_t>(
                                                      build.resources.shared_bytes.value_or(0))
                                                : 0) {
  cl_int code = CL_SUCCESS;
  kernel_ = cl::Kernel(program, entry.c_str(), &code);
  check(code, "load " + entry);
  if (build.signature && entry == build.entry) parameters_ = build.signature->parameters;
}

void OpenClKernel::prepare(const Launch& launch, const cl::Device& device,
                           std::uint64_t max_shared_bytes) {
  if (!checked_) {
    // PoCL aborts the process instead of refusing too much.
    const std::uint64_t shared = static_shared_bytes_ + shared_bytes(launch);
    if (shared > max_shared_bytes) throw shared_memory_error(shared, max_shared_bytes);
    // CL_KERNEL_WORK_GROUP_SIZE is not checked: NVIDIA says 256 for kernels that run at 1024.
    const auto required = kernel_.getWorkGroupInfo<CL_KERNEL_COMPILE_WORK_GROUP_SIZE>(device);
    if (required[0] != 0 &&
        Extent{required[0], required[1], required[2]} != launch.geometry.block) {
      throw LaunchError(fmt::format("the block is {}, but the kernel's reqd_work_group_size is {}",
                                    fmt::join(launch.geometry.block, " x "),
                                    fmt::join(required, " x ")));
    }
    checked_ = true;
  }
  for (cl_uint index = 0; index < launch.arguments.size(); ++index) {
    const cl_int code = set_argument(index, launch.arguments[index]);
    if (code == CL_SUCCESS) continue;
    check(code, index < parameters_.size() ? "pass argument '" + parameters_[index].name + "'"
                                           : fmt::format("pass argument {}", index + 1));
  }
}

void OpenClKernel::explain_refused_block(const Launch& launch, const cl::Device& device) const {
  const Extent& block = launch.geometry.block;
  const std::size_t most = kernel_.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device);
  if (most == 0 || volume(block) <= most) return;
  throw LimitError(
      fmt::format("a block of {} threads is above this kernel's limit of {}; the driver may build "
                  "it for more if you add __attribute__((reqd_work_group_size({})))",
                  volume(block), most, fmt::join(block, ", ")));
}

cl_int OpenClKernel::enqueue(const Launch& launch, const cl::CommandQueue& queue,
                             cl::Event* event) const {
  const Extent& block = launch.geometry.block;
  const Extent threads{launch.geometry.grid[0] * block[0], launch.geometry.grid[1] * block[1],
                       launch.geometry.grid[2] * block[2]};
  // A kernel can ask how many dimensions it has.
  const Extent& offset = launch.geometry.offset;
  const auto range = [&](const Extent& extent) {
    if (threads[2] > 1 || offset[2] > 0) return cl::NDRange(extent[0], extent[1], extent[2]);
    return threads[1] > 1 || offset[1] > 0 ? cl::NDRange(extent[0], extent[1])
                                           : cl::NDRange(extent[0]);
  };
  return queue.enqueueNDRangeKernel(kernel_, offset == Extent{} ? cl::NullRange : range(offset),
                                    range(threads), range(block), nullptr, event);
}

cl_int OpenClKernel::set_argument(cl_uint index, const LaunchArgument& argument) {
  if (const auto* value = std::get_if<ValueArgument>(&argument)) {
    return kernel_.setArg(index, value->bytes.size(), value->bytes.data());
  }
  if (const auto* shared = std::get_if<SharedArgument>(&argument))
    return kernel_.setArg(index, cl::Local(shared->bytes));
  if (const auto* sampling = std::get_if<Sampling>(&argument)) {
    if (!samplers_.contains(index))
      samplers_[index] = make_sampler(kernel_.getInfo<CL_KERNEL_CONTEXT>(), *sampling);
    return kernel_.setArg(index, samplers_[index]);
  }
  cl_mem memory = memory_of(argument);
  return kernel_.setArg(index, sizeof(cl_mem), static_cast<const void*>(&memory));
}

}  // namespace xrun::opencl
