// CUDA's buffers, and the variables and tensor maps that are made from them.
#include "cuda/memory.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "common/text.hpp"

namespace xrun::cuda {

struct MemoryKind {
  int pinned = 1;
  int handle_types = 0;
  int on_device = 1;
  int device = 0;
  std::array<std::uint64_t, 2> unused{};
};

struct MemoryAccess {
  int on_device = 1;
  int device = 0;
  int read_and_write = 3;
};

CudaBuffer::CudaBuffer(const Driver& driver, std::uint64_t bytes, ByteRange window)
    : window_(window), release_([&driver, this] { driver.free(address_); }) {
  check(driver, driver.allocate(&address_, bytes), "allocate " + format_bytes(bytes));
}

std::unique_ptr<Buffer> allocate_fixed(const Driver& driver, int device, Address window_address,
                                       std::uint64_t bytes, ByteRange window) {
  constexpr std::uint64_t page = 32U << 20U;  // the driver grants addresses only in such steps
  const Address first = window_address - std::min(window.offset, window_address);
  const Address start = first / page * page;
  const std::uint64_t size = (first + bytes + page - 1) / page * page - start;
  static std::multimap<Address, Address> in_use;  // the start and end of each such buffer's pages
  const bool beside_own = std::ranges::any_of(
      in_use, [&](const auto& own) { return own.first < start + size && start < own.second; });
  const auto entry = in_use.emplace(start, start + size);
  Address granted = 0;
  const Result reserved = driver.reserve_addresses(&granted, size, 0, start, 0);
  auto buffer = std::make_unique<CudaBuffer>(first, window, [=, &driver] {
    in_use.erase(entry);
    driver.synchronize_all();  // unlike freeing, unmapping does not wait for kernels
    driver.unmap(granted, size);
    driver.free_addresses(granted, size);
  });
  if (reserved != 0 || granted != start) {
    const std::string refusal = fmt::format(
        "the driver does not grant the address {:#x}; choose another, and make buffers that lie "
        "within 32 MiB of each other views of one",
        window_address);
    // Linux puts each process's own mappings at random places up there, where captured addresses
    // lie too. A fault gets the case another try in a new process.
    constexpr Address random_places = 0x7000'0000'0000;
    if (start >= random_places && !beside_own) throw DeviceFault(refusal);
    throw LimitError(refusal);
  }
  const MemoryKind kind{.device = device};
  const MemoryAccess access{.device = device};
  std::uint64_t memory = 0;
  check(driver, driver.make_memory(&memory, size, &kind, 0), "allocate " + format_bytes(size));
  const Result mapped = driver.map(start, size, 0, memory, 0);
  driver.release_memory(memory);  // the mapping keeps it
  check(driver, mapped, "map a buffer to its address");
  check(driver, driver.allow_access(start, size, &access, 1), "map a buffer to its address");
  return buffer;
}

void LinearMirror::copy_from(const Buffer& buffer) {
  const CudaBuffer& from = as_cuda(buffer);
  check(driver_, driver_.copy(address_, from.window_address(), from.window().bytes, stream_),
        "copy a buffer");
}

void LinearMirror::copy_to(const Buffer& buffer) {
  const CudaBuffer& to = as_cuda(buffer);
  check(driver_, driver_.copy(to.window_address(), address_, to.window().bytes, stream_),
        "copy a buffer");
}

std::vector<std::byte> encode_tensor_map(const Driver& driver, const TensorMap& map, Address data) {
  if (driver.encode_tensor_map == nullptr)
    throw LimitError("tensor maps need a driver for CUDA 12 or later");
  // In the driver's order. What it lacks is copied as whole numbers of the same size.
  constexpr std::array types{"u8", "u16", "u32", "i32", "u64", "i64", "f16", "f32", "f64", "bf16"};
  const auto* type = std::ranges::find(types, map.scalar == "i16" ? "u16" : map.scalar);
  const std::vector shape(map.shape.rbegin(), map.shape.rend());
  std::vector strides(map.strides.rbegin(), map.strides.rend());
  strides.push_back(0);  // the driver wants an array even for one dimension
  const std::vector<std::uint32_t> box(map.box.rbegin(), map.box.rend());
  const std::vector<std::uint32_t> steps(shape.size(), 1);
  const int swizzle = map.swizzle_bytes == 128 ? 3 : static_cast<int>(map.swizzle_bytes / 32);
  alignas(128) std::array<std::byte, 128> encoded{};
  if (driver.encode_tensor_map(encoded.data(),
                               type == types.end() ? 0 : static_cast<int>(type - types.begin()),
                               static_cast<unsigned>(shape.size()), data, shape.data(),
                               strides.data(), box.data(), steps.data(), 0, swizzle, 0, 0) != 0) {
    // A sweep of tile sizes may well pass these limits.
    throw LimitError(fmt::format(
        "the driver refuses the tensor map of '{}' with a box of {}: each size is at most 256, the "
        "last takes a multiple of 16 bytes and no more than the swizzle, the box fits shared "
        "memory, and the data starts at a multiple of 16 bytes",
        map.of, fmt::join(map.box, " x ")));
  }
  return {encoded.begin(), encoded.end()};
}

}  // namespace xrun::cuda
