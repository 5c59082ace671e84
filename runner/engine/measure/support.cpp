// The kernels that measuring itself needs.
#include "measure/support.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace xrun {
namespace {

enum SupportKernel : std::uint8_t {
  empty_kernel,
  scrub_kernel,
  evict_kernel,
  wait_kernel,
  digest_kernel
};

}  // namespace

Support::Support(Device& device, const Target& target, const Build& build)
    : device_(&device),
      info_(device_of(target)),
      block_(std::bit_floor(std::min<std::uint64_t>(256, target.max_block_threads.value_or(1)))) {
  reload(build, [] {});
}

void Support::reload(const Build& build, const std::function<void()>& meanwhile) {
  kernels_.clear();
  sums_.reset();
  zeros_.reset();
  meanwhile();
  const std::array<std::string, 5> entries{"xrun_empty", "xrun_scrub", "xrun_evict", "xrun_wait",
                                           "xrun_digest"};
  kernels_ = device_->load(build, entries);
  constexpr std::uint64_t bytes = digest_slots * sizeof(Digest);
  sums_ = device_->allocate(bytes, {0, bytes});
}

Launch Support::empty_launch() const { return {.kernel = kernels_[empty_kernel].get()}; }

void Support::scrub_shared_memory(std::byte value) {
  // Drivers keep a few bytes of a block's shared memory for themselves.
  const auto words = static_cast<std::uint32_t>((info_.max_shared_bytes - 64) / 4);
  device_->launch(
      {.kernel = kernels_[scrub_kernel].get(),
       .geometry = {{info_.compute_units * 8, 1, 1}, {block_, 1, 1}},
       .arguments = {by_value(words), by_value(static_cast<std::uint32_t>(value) * 0x01010101U),
                     SharedArgument{std::uint64_t{words} * 4}}});
}

void Support::evict_cache() {
  const std::uint64_t block_bytes = block_ * 16;
  const std::uint64_t blocks = std::max<std::uint64_t>(
      std::min(2 * info_.cache_bytes, info_.max_buffer_bytes) / block_bytes, 1);
  if (!zeros_) {
    const ByteRange all{0, blocks * block_bytes};
    auto zeros = device_->allocate(all.bytes, all);
    device_->fill(*zeros, all, std::byte{0});
    zeros_ = std::move(zeros);
  }
  device_->launch({.kernel = kernels_[evict_kernel].get(),
                   .geometry = {{blocks, 1, 1}, {block_, 1, 1}},
                   .arguments = {BufferArgument{zeros_.get()}}});
}

Launch Support::wait_launch(double least_us) const {
  // A step is three instructions that each wait for the last, which no GPU does in under 4 ns, and
  // no CPU in under 0.8.
  const auto steps = static_cast<std::uint32_t>(least_us * (info_.gpu ? 250 : 1250)) + 1;
  return {.kernel = kernels_[wait_kernel].get(),
          .arguments = {by_value(steps), BufferArgument{sums_.get()}}};
}

std::vector<Digest> Support::digests(std::span<const DigestRequest> requests) {
  std::vector<Digest> digests;
  for (const DigestRequest& request : requests) {
    queue_digest(request);
    if (queued_digests_ == digest_slots || &request == &requests.back())
      std::ranges::copy(take_digests(), std::back_inserter(digests));
  }
  return digests;
}

void Support::queue_digest(const DigestRequest& request) {
  if (queued_digests_ == 0) device_->fill(*sums_, {0, digest_slots * sizeof(Digest)}, std::byte{0});
  const auto& [buffer, bytes, window] = request;
  const std::uint64_t words = bytes / 8;
  const std::uint32_t slot = queued_digests_++;
  device_->launch({.kernel = kernels_[digest_kernel].get(),
                   .geometry = {{(words + block_ * 32 - 1) / (block_ * 32), 1, 1}, {block_, 1, 1}},
                   .arguments = {BufferArgument{buffer, true}, by_value(words),
                                 by_value(window.offset), by_value(window.offset + window.bytes),
                                 BufferArgument{sums_.get()}, by_value(slot)}});
}

std::vector<Digest> Support::take_digests() {
  std::vector<Digest> digests(std::exchange(queued_digests_, 0));
  if (!digests.empty()) device_->read(*sums_, 0, std::as_writable_bytes(std::span(digests)));
  return digests;
}

}  // namespace xrun
