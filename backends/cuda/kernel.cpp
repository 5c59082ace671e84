// CUDA's kernels, and how a launch is put to the driver.
#include "cuda/kernel.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text.hpp"
#include "cuda/image.hpp"

namespace xrun::cuda {

struct LaunchAttribute {
  int id = 0;
  alignas(8) std::array<unsigned, 16> value{};
};

struct LaunchConfig {
  std::array<unsigned, 3> grid, block;
  unsigned shared_bytes;
  Stream stream;
  const LaunchAttribute* attributes;
  unsigned attribute_count;
};

namespace {

std::array<unsigned, 3> narrow(const Extent& extent) {
  return {static_cast<unsigned>(extent[0]), static_cast<unsigned>(extent[1]),
          static_cast<unsigned>(extent[2])};
}

}  // namespace

Parameters::Parameters(const Launch& launch, bool with_constants) {
  words_.reserve(launch.arguments.size());
  const auto add = [&](std::uint64_t word) { places_.push_back(&words_.emplace_back(word)); };
  for (const LaunchArgument& argument : launch.arguments) {
    if (const auto* value = std::get_if<ValueArgument>(&argument)) {
      // NOLINTNEXTLINE(*-const-cast): it is only read
      places_.push_back(const_cast<std::byte*>(value->bytes.data()));
    } else if (const auto* pointer = std::get_if<BufferArgument>(&argument)) {
      const CudaBuffer* buffer = pointer->buffer != nullptr ? &as_cuda(*pointer->buffer) : nullptr;
      add(buffer == nullptr ? 0
                            : buffer->address() + (pointer->whole ? 0 : buffer->window().offset));
    } else if (const auto* image = std::get_if<ImageArgument>(&argument)) {
      add(dynamic_cast<CudaImage&>(*image->image).handle(image->surface));
    } else if (const auto* constant = std::get_if<ConstantArgument>(&argument);
               constant != nullptr && with_constants) {
      add(as_cuda(*constant->buffer).window_address());
    }
  }
}

CudaKernel::CudaKernel(const Driver& driver, std::shared_ptr<OpaqueModule> module,
                       const std::string& entry, std::map<std::string, std::string> symbols)
    : driver_(driver), module_(std::move(module)), symbols_(std::move(symbols)) {
  check(driver_, driver_.function(&function_, module_.get(), entry.c_str()), "load " + entry);
}

void CudaKernel::prepare(const Launch& launch, Stream stream, std::uint64_t max_shared_bytes) {
  if (prepared_) return;
  const std::uint64_t most_threads = attribute(FunctionAttribute::max_block_threads);
  if (volume(launch.geometry.block) > most_threads) {
    throw LimitError(fmt::format(
        "a block of {} threads is above this kernel's limit of {}, set by its registers or its "
        "launch bounds",
        volume(launch.geometry.block), most_threads));
  }
  const std::uint64_t dynamic = shared_bytes(launch);
  const std::uint64_t shared = dynamic + attribute(FunctionAttribute::static_shared);
  if (shared > max_shared_bytes) throw shared_memory_error(shared, max_shared_bytes);
  // More than 48 KiB must be asked for.
  if (dynamic > attribute(FunctionAttribute::max_dynamic_shared)) {
    check(driver_,
          driver_.set_function_attribute(function_, FunctionAttribute::max_dynamic_shared,
                                         static_cast<int>(dynamic)),
          "reserve " + format_bytes(dynamic) + " of shared memory");
  }
  for (const LaunchArgument& argument : launch.arguments) {
    if (const auto* constant = std::get_if<ConstantArgument>(&argument)) {
      const std::uint64_t bytes = as_cuda(*constant->buffer).window().bytes;
      LinearMirror(driver_, stream, variable_address(constant->name, bytes))
          .copy_from(*constant->buffer);
    }
  }
  prepare_cluster(launch.geometry);
  prepared_ = true;
}

void CudaKernel::prepare_cluster(const Geometry& geometry) {
  Extent fixed{};
  for (std::size_t axis = 0; axis < fixed.size(); ++axis) {
    int size = 0;  // an older driver has no such attribute
    driver_.function_attribute(&size,
                               static_cast<FunctionAttribute>(
                                   static_cast<std::size_t>(FunctionAttribute::cluster_x) + axis),
                               function_);
    fixed[axis] = static_cast<std::uint64_t>(size);
  }
  if (fixed[0] != 0) cluster_ = fixed;
  if (fixed[0] != 0 && geometry.cluster.value_or(fixed) != fixed) {
    throw LaunchError(
        fmt::format("the kernel's __cluster_dims__ are {}; remove the launch's `cluster`",
                    fmt::join(fixed, " x ")));
  }
  // More than eight blocks must be asked for.
  if (fixed[0] != 0 || geometry.cluster)
    driver_.set_function_attribute(function_, FunctionAttribute::allow_large_clusters, 1);
}

void CudaKernel::save_variables(std::span<const std::string> names, Stream stream) {
  for (const std::string& name : names) {
    Address address = 0;
    std::size_t size = 0;
    // The assembler drops a variable that turns out to be unused.
    if (driver_.symbol(&address, &size, module_.get(), name.c_str()) != 0 || size == 0) continue;
    auto copy = std::make_unique<CudaBuffer>(driver_, size, ByteRange{0, size});
    check(driver_, driver_.copy(copy->address(), address, size, stream), "save " + name);
    saved_variables_.emplace_back(address, std::move(copy));
  }
}

void CudaKernel::reset_variables(Stream stream) const {
  for (const auto& [address, copy] : saved_variables_) {
    check(driver_, driver_.copy(address, copy->address(), copy->window().bytes, stream),
          "reset a __device__ variable");
  }
}

void CudaKernel::enqueue(const Launch& launch, Stream stream) {
  const Geometry& geometry = launch.geometry;
  const Extent cluster = geometry.cluster.value_or(cluster_);
  for (std::size_t axis = 0; axis < cluster.size(); ++axis) {
    if (geometry.grid[axis] % cluster[axis] == 0) continue;
    throw LaunchError(
        fmt::format("a grid of {} blocks is no multiple of its cluster of {}; change one, or give "
                    "`threads` and `cluster`",
                    fmt::join(geometry.grid, " x "), fmt::join(cluster, " x ")));
  }
  Parameters parameters(launch, false);
  const auto grid = narrow(geometry.grid);
  const auto block = narrow(geometry.block);
  const Result result =
      geometry.cluster || geometry.cooperative
          ? launch_with_attributes(launch, stream, parameters.places().data())
          : driver_.launch(function_, grid[0], grid[1], grid[2], block[0], block[1], block[2],
                           static_cast<unsigned>(shared_bytes(launch)), stream,
                           parameters.places().data(), nullptr);
  constexpr Result too_many_to_cooperate = 720;
  if (result == too_many_to_cooperate) {
    throw LimitError(
        fmt::format("a cooperative launch needs all its {} blocks to run at once, and each compute "
                    "unit has room for {}",
                    volume(geometry.grid), resident_blocks(launch)));
  }
  check(driver_, result,
        volume(cluster) > 1 ? fmt::format("launch clusters of {} blocks", volume(cluster))
                            : "launch the kernel");
  has_run_ = true;
}

Result CudaKernel::launch_with_attributes(const Launch& launch, Stream stream,
                                          void** places) const {
  if (driver_.launch_with == nullptr)
    throw LimitError("clusters and cooperative launches need a driver for CUDA 11.8 or later");
  const Geometry& geometry = launch.geometry;
  std::vector<LaunchAttribute> attributes;
  if (geometry.cooperative) attributes.push_back({2, {1}});
  if (geometry.cluster) {
    const auto size = narrow(*geometry.cluster);
    attributes.push_back({4, {size[0], size[1], size[2]}});
  }
  const LaunchConfig config{narrow(geometry.grid),
                            narrow(geometry.block),
                            static_cast<unsigned>(shared_bytes(launch)),
                            stream,
                            attributes.data(),
                            static_cast<unsigned>(attributes.size())};
  return driver_.launch_with(&config, function_, places, nullptr);
}

std::uint64_t CudaKernel::resident_blocks(const Launch& launch) const {
  int blocks = 0;
  check(driver_,
        driver_.resident_blocks(&blocks, function_, static_cast<int>(volume(launch.geometry.block)),
                                shared_bytes(launch)),
        "work out the occupancy");
  return static_cast<std::uint64_t>(blocks);
}

std::uint64_t CudaKernel::attribute(FunctionAttribute which) const {
  int value = 0;
  check(driver_, driver_.function_attribute(&value, which, function_), "query the kernel");
  return static_cast<std::uint64_t>(value);
}

Address CudaKernel::variable_address(const std::string& name, std::uint64_t bytes) const {
  Address address = 0;
  std::size_t size = 0;
  check(driver_, driver_.symbol(&address, &size, module_.get(), symbols_.at(name).c_str()),
        "find the variable '" + name + "'");
  if (bytes > size) {
    throw LaunchError(fmt::format(
        "argument '{}' has {} bytes, but its __constant__ or __device__ variable holds {}", name,
        bytes, size));
  }
  return address;
}

}  // namespace xrun::cuda
