// The kernels that measuring itself needs. Each backend writes them in its own language:
//
//   xrun_empty()
//   xrun_scrub(u32 words, u32 pattern, shared memory)   fills a block's shared memory
//   xrun_evict(zeros)                                   each thread reads 16 bytes
//   xrun_wait(u32 steps, a buffer)                      one thread computes, and touches no memory
//   xrun_digest(data, u64 words, u64 begin, u64 end, sums, u32 slot)
//       Each thread hashes 32 words of 8 bytes. Those of bytes [begin, end) are added to the first
//       two 32-bit sums of the slot, and the others to the last two.
#pragma once

#include <functional>

#include "api/device.hpp"

namespace xrun {

template <typename Number>
ValueArgument by_value(Number number) {
  const auto bytes = std::as_bytes(std::span(&number, 1));
  return {{bytes.begin(), bytes.end()}};
}

// Lets buffers be checked where they are, without a copy to the host.
struct Digest {
  std::uint64_t window = 0;
  std::uint64_t guards = 0;
};

struct DigestRequest {
  const Buffer* buffer = nullptr;
  std::uint64_t bytes = 0;  // a multiple of 8
  ByteRange window;
};

class Support {
 public:
  Support(Device& device, const Target& target, const Build& build);

  // Frees all that it has on the device, and loads it again once `meanwhile` has run.
  void reload(const Build& build, const std::function<void()>& meanwhile);

  [[nodiscard]] bool on_gpu() const { return info_.gpu; }
  [[nodiscard]] std::uint64_t block() const { return block_; }
  [[nodiscard]] Launch empty_launch() const;
  void scrub_shared_memory(std::byte value);
  // Reads rather than writes, so the next kernel is not charged for writing dirty lines back.
  void evict_cache();
  // Keeps the device busy, and leaves its caches as they are.
  [[nodiscard]] Launch wait_launch(double least_us) const;
  std::vector<Digest> digests(std::span<const DigestRequest> requests);
  // The same without waiting. At most `digest_slots` may be queued before they are taken.
  void queue_digest(const DigestRequest& request);
  std::vector<Digest> take_digests();

  static constexpr std::size_t digest_slots = 1024;

 private:
  Device* device_;
  DeviceInfo info_;
  std::uint64_t block_;
  std::vector<std::unique_ptr<Kernel>> kernels_;
  std::unique_ptr<Buffer> sums_;
  std::uint32_t queued_digests_ = 0;
  std::unique_ptr<Buffer> zeros_;
};

}  // namespace xrun
