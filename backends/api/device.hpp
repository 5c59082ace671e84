// A device that holds buffers, runs kernels and times them.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <stdexcept>
#include <variant>

#include "api/build.hpp"
#include "api/sensors.hpp"
#include "api/target.hpp"

namespace xrun {

// The request is past a limit of the device.
struct LimitError : std::runtime_error {
  using std::runtime_error::runtime_error;
};
// The driver refused the request, and the device still works.
struct LaunchError : std::runtime_error {
  using std::runtime_error::runtime_error;
};
// A kernel faulted, and this process can no longer trust the device.
struct DeviceFault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Owns something of a driver's, and so is neither copied nor moved.
class Handle {
 public:
  Handle() = default;
  Handle(const Handle&) = delete;
  Handle(Handle&&) = delete;
  Handle& operator=(const Handle&) = delete;
  Handle& operator=(Handle&&) = delete;
  virtual ~Handle() = default;
};

class Buffer : public Handle {};
// Also a host function, which a launch calls with the device's queue.
class Kernel : public Handle {
 public:
  // Whether it has made a queue or stream whose work is not ordered with the device's own.
  [[nodiscard]] virtual bool has_own_queue() const { return false; }
};
// An image or a variable of a module. Its values are filled and checked in a buffer's window.
class Mirror : public Handle {
 public:
  virtual void copy_from(const Buffer& buffer) = 0;
  virtual void copy_to(const Buffer& buffer) = 0;
};

struct ValueArgument {
  std::vector<std::byte> bytes;
};
struct BufferArgument {
  const Buffer* buffer = nullptr;  // may stay null
  bool whole = false;              // point at the allocation's first byte rather than at its window
};
struct SharedArgument {
  std::uint64_t bytes = 0;
};
struct ConstantArgument {
  const Buffer* buffer = nullptr;  // its window holds the values, from the first launch on
  std::string name;
};
struct ImageArgument {
  Mirror* image = nullptr;
  bool surface = false;  // CUDA: the kernel takes it as a surface, not as a texture
};
using LaunchArgument = std::variant<ValueArgument, BufferArgument, SharedArgument, ConstantArgument,
                                    ImageArgument, Sampling>;

struct Launch {
  Kernel* kernel = nullptr;
  Geometry geometry;
  std::vector<LaunchArgument> arguments;
};

inline std::uint64_t shared_bytes(const Launch& launch) {
  std::uint64_t bytes = 0;
  for (const LaunchArgument& argument : launch.arguments) {
    if (const auto* shared = std::get_if<SharedArgument>(&argument)) bytes += shared->bytes;
  }
  return bytes;
}

inline LimitError shared_memory_error(std::uint64_t needed, std::uint64_t limit) {
  LimitError error("a block needs " + std::to_string(needed) +
                   " bytes of shared memory; the device's limit is " + std::to_string(limit));
  return error;
}

struct ByteRange {
  std::uint64_t offset = 0;
  std::uint64_t bytes = 0;
};

// Operations take effect in the order of the calls. Only write, read and the finishes wait.
// What a backend lacks throws LimitError.
class Device : public Handle {
 public:
  // Kernels see `window`, whose offset is a multiple of 4096; the other calls see all `bytes`.
  virtual std::unique_ptr<Buffer> allocate(std::uint64_t bytes, ByteRange window) = 0;
  // The same, with the window's first byte at `address`.
  virtual std::unique_ptr<Buffer> allocate_at(std::uint64_t /*address*/, std::uint64_t /*bytes*/,
                                              ByteRange /*window*/) {
    throw lacking("buffers at a fixed `address`");
  }
  // A range of the buffer's window, to pass to kernels. It must not outlive the buffer's use.
  virtual std::unique_ptr<Buffer> view(const Buffer& /*buffer*/, ByteRange /*range*/) {
    throw lacking("views");
  }
  // Of the window.
  virtual std::uint64_t address_of(const Buffer& /*buffer*/) {
    throw lacking("pointers in structs");
  }
  // `sampling` is for a backend whose kernels take no sampler apart from the image.
  virtual std::unique_ptr<Mirror> make_image(const ImageFormat& /*format*/,
                                             const Sampling& /*sampling*/) {
    throw lacking("images");
  }
  virtual std::unique_ptr<Mirror> find_variable(Kernel& /*kernel*/, const std::string& /*name*/,
                                                std::uint64_t /*bytes*/) {
    throw lacking("variables outside kernels");
  }
  virtual std::vector<std::byte> encode(const TensorMap& /*map*/, const Buffer& /*buffer*/) {
    throw lacking("tensor maps");
  }

  virtual void write(Buffer& buffer, std::uint64_t offset, std::span<const std::byte> data) = 0;
  virtual void read(const Buffer& buffer, std::uint64_t offset, std::span<std::byte> data) = 0;
  virtual void fill(Buffer& buffer, ByteRange range, std::byte value) = 0;
  // Copies the start of `from` over `range` of `to`.
  virtual void copy(Buffer& to, ByteRange range, const Buffer& from) = 0;

  // One kernel for each of `entries`, in their order.
  virtual std::vector<std::unique_ptr<Kernel>> load(const Build& build,
                                                    std::span<const std::string> entries) = 0;
  // The driver's own figure, where it has one.
  virtual std::optional<double> occupancy(const Launch& launch) = 0;

  // Gives the variables of the kernel's module the values that they had when it was loaded.
  virtual void reset_variables(Kernel& /*kernel*/) {}
  // NVIDIA's driver lays out every thread's stack for the largest that it has seen, which slows the
  // kernels with smaller ones. This makes it forget. No buffer or kernel may be alive.
  virtual void forget_stack_sizes() {}

  virtual void launch(const Launch& launch) = 0;
  // Runs the launches as one timed span.
  virtual void time(std::span<const Launch> launches) = 0;
  // Waits for everything, and gives the microseconds of each span since the last call.
  virtual std::vector<double> finish() = 0;
  // A span of whatever the launches put in the queue, gaps included. The caller keeps the device
  // busy until it returns. `empty` launches an empty kernel, for a backend that needs marks.
  virtual void time_queue(const Launch& /*empty*/, std::span<const Launch> launches) {
    time(launches);
  }
  // Waits for everything, also in the queues that host functions have made.
  virtual void finish_all_queues() { finish(); }
  // What makes this device's times less exact than usual, if anything does.
  [[nodiscard]] virtual std::optional<std::string> timer_warning() const { return std::nullopt; }

  virtual Sensors sensors() = 0;
  // A counter of the whole device's energy, which moves in steps. Any thread may read it.
  virtual std::optional<std::uint64_t> energy_counter_mj() { return std::nullopt; }

 private:
  static LimitError lacking(const std::string& feature) {
    LimitError error("this backend has no " + feature);
    return error;
  }
};

}  // namespace xrun
