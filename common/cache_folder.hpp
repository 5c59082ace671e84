// A folder of files that are named by keys, and kept within a size. Processes may share one.
#pragma once

#include <atomic>
#include <mutex>
#include <set>

#include "common/files.hpp"

namespace xrun {

constexpr std::size_t cache_key_digits = 24;

// XRUN_CACHE_DIR, or xrun's folder under the user's cache. None if it cannot be written.
std::optional<fs::path> usable_cache_folder();
std::uint64_t cache_limit_bytes();  // from XRUN_CACHE_MB; throws InputError

class CacheFolder {
 public:
  CacheFolder(fs::path folder, std::uint64_t limit_bytes)
      : folder_(std::move(folder)), limit_bytes_(limit_bytes) {}

  [[nodiscard]] std::uint64_t limit_bytes() const { return limit_bytes_; }
  // The entry's file, which may not exist. It now counts as the one that was used last.
  [[nodiscard]] fs::path use(const std::string& key) const;
  void keep_until_finish(const std::string& key);  // whatever the limit
  // Throws MachineError.
  void store(const std::string& key, const std::function<void(std::ostream&)>& write);
  void trim();    // removes the entries used longest ago, until the rest fit the limit
  void finish();  // the last call

 private:
  fs::path folder_;
  std::uint64_t limit_bytes_;
  std::atomic<std::uint64_t> stored_bytes_{0};  // since the last trim
  std::atomic<bool> has_stored_{false};
  std::mutex mutex_;
  std::set<std::string> in_use_;
};

}  // namespace xrun
