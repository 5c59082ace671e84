// A buffer on the device, between two guard zones, that can be put back as it was.
#pragma once

#include "data/array.hpp"
#include "measure/support.hpp"
#include "model/case.hpp"

namespace xrun {

class GuardedBuffer {
 public:
  using Origin = std::vector<std::shared_ptr<const Array>>;  // the inputs that a fill is made from

  // `values` is null for a buffer with no fill. Buffers of one case need different `number`s.
  GuardedBuffer(Device& device, Support& support, Argument argument, bool writable,
                std::shared_ptr<const Array> values, Origin origin, std::size_t number);

  static std::uint64_t device_bytes(const Argument& argument);

  [[nodiscard]] const Argument& argument() const { return argument_; }
  [[nodiscard]] const Buffer& memory() const { return *memory_; }
  [[nodiscard]] std::uint64_t address() const { return device_->address_of(*memory_); }
  [[nodiscard]] const Origin& origin() const { return origin_; }
  [[nodiscard]] DigestRequest digest_request() const { return {memory_.get(), bytes_, window_}; }

  void refill(std::shared_ptr<const Array> values, Origin origin);  // gives it another fill
  void restore();                // its fill, if kernels may write it
  void poison(std::byte value);  // if it has no fill
  void repair();                 // its guards and its fill
  [[nodiscard]] bool is_damaged(const Digest& digest) const;
  [[nodiscard]] std::string describe_damage(const Digest& digest) const;
  // Of an input that has writable views: a change outside them, if there is one.
  [[nodiscard]] std::optional<std::string> damage_beside_views(const Case& subject) const;
  [[nodiscard]] std::shared_ptr<const Array> download() const;

 private:
  [[nodiscard]] std::array<ByteRange, 2> guards() const;
  [[nodiscard]] std::string describe_change(std::uint64_t offset) const;

  Device* device_;
  Support* support_;
  Argument argument_;
  bool writable_;  // also through a view
  std::shared_ptr<const Array> values_;
  Origin origin_;
  ByteRange window_;
  std::uint64_t bytes_;
  std::byte guard_value_;
  std::unique_ptr<Buffer> memory_;
  std::unique_ptr<Buffer> pristine_;  // only for a filled buffer that kernels may write
  Digest clean_;
};

}  // namespace xrun
