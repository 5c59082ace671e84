// A buffer on the device, between two guard zones, that can be put back as it was.
#include "measure/guarded_buffer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "data/parts.hpp"

namespace xrun {
namespace {

constexpr std::uint64_t guard_bytes = 65536;

}  // namespace

std::uint64_t GuardedBuffer::device_bytes(const Argument& argument) {
  return (byte_size(argument) + 7) / 8 * 8 + 2 * guard_bytes;
}

GuardedBuffer::GuardedBuffer(Device& device, Support& support, Argument argument, bool writable,
                             std::shared_ptr<const Array> values, Origin origin, std::size_t number)
    : device_(&device),
      support_(&support),
      argument_(std::move(argument)),
      writable_(writable),
      values_(std::move(values)),
      origin_(std::move(origin)),
      window_{guard_bytes, byte_size(argument_)},
      bytes_(device_bytes(argument_)),
      // Floats of ordinary size, and others for each buffer, so that adding to a guard or copying
      // one buffer's guard to another's changes it.
      guard_value_(static_cast<std::byte>(0x3D + number % 7)),
      memory_(argument_.address ? device.allocate_at(*argument_.address, bytes_, window_)
                                : device.allocate(bytes_, window_)) {
  if (values_ && writable_) {
    pristine_ = device.allocate(window_.bytes, {0, window_.bytes});
    device.write(*pristine_, 0, values_->bytes());
  }
  repair();
  clean_ = support.digests(std::array{digest_request()})[0];
}

void GuardedBuffer::refill(std::shared_ptr<const Array> values, Origin origin) {
  origin_ = std::move(origin);
  values_ = std::move(values);
  if (pristine_) {
    device_->write(*pristine_, 0, values_->bytes());
    return;
  }
  device_->write(*memory_, window_.offset, values_->bytes());
  clean_.window = support_->digests(std::array{digest_request()})[0].window;
}

void GuardedBuffer::restore() {
  if (pristine_) device_->copy(*memory_, window_, *pristine_);
}

void GuardedBuffer::poison(std::byte value) {
  if (!values_) device_->fill(*memory_, window_, value);
}

void GuardedBuffer::repair() {
  for (const ByteRange& guard : guards()) device_->fill(*memory_, guard, guard_value_);
  if (values_) device_->write(*memory_, window_.offset, values_->bytes());
}

bool GuardedBuffer::is_damaged(const Digest& digest) const {
  return digest.guards != clean_.guards || (!writable_ && digest.window != clean_.window);
}

std::string GuardedBuffer::describe_damage(const Digest& digest) const {
  const std::string& name = argument_.name;
  const auto width = static_cast<std::int64_t>(size_of(element_type(argument_)));
  for (const ByteRange& guard : guards()) {
    if (digest.guards == clean_.guards) break;
    std::vector<std::byte> bytes(guard.bytes);
    device_->read(*memory_, guard.offset, bytes);
    const auto changed =
        std::ranges::find_if(bytes, [&](auto byte) { return byte != guard_value_; });
    if (changed == bytes.end()) continue;
    const auto offset = static_cast<std::int64_t>(guard.offset) + (changed - bytes.begin());
    if (!argument_.type) {
      return fmt::format(
          "it writes outside '{}', at byte {}; its structs take {} bytes, going by their `fields`",
          name, offset - static_cast<std::int64_t>(guard_bytes), argument_.count);
    }
    return fmt::format("it writes outside '{}', at {}[{}]; the buffer has {} elements", name, name,
                       offset / width - static_cast<std::int64_t>(guard_bytes) / width,
                       argument_.count);
  }
  std::int64_t offset = 0;
  if (values_) {
    const auto now = download();
    offset = std::ranges::mismatch(now->bytes(), values_->bytes()).in1 - now->bytes().begin();
  }
  return describe_change(static_cast<std::uint64_t>(offset));
}

std::optional<std::string> GuardedBuffer::damage_beside_views(const Case& subject) const {
  if (!writable_ || is_writable(argument_)) return std::nullopt;
  const auto offset = first_forbidden_change(subject, argument_, *values_, *download());
  return offset ? std::optional(describe_change(*offset)) : std::nullopt;
}

std::string GuardedBuffer::describe_change(std::uint64_t offset) const {
  const std::string place =
      argument_.type ? fmt::format("{}[{}]", argument_.name, offset / size_of(*argument_.type))
                     : fmt::format("byte {}", offset);
  return fmt::format("it changes the input '{}', at {}; declare it `access: inout` if it should",
                     argument_.name, place);
}

std::shared_ptr<const Array> GuardedBuffer::download() const {
  auto array = std::make_shared<Array>(element_type(argument_).scalar, value_count(argument_));
  device_->read(*memory_, window_.offset, array->bytes());
  return array;
}

std::array<ByteRange, 2> GuardedBuffer::guards() const {
  const std::uint64_t end = window_.offset + window_.bytes;
  return {{{0, window_.offset}, {end, bytes_ - end}}};
}

}  // namespace xrun
