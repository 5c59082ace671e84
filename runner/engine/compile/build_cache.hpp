// Builds on disk, by the digest of all that made them. Any number of processes may share a folder.
#pragma once

#include "api/build.hpp"
#include "common/cache_folder.hpp"

namespace xrun {

class BuildCache {
 public:
  BuildCache(fs::path folder, std::uint64_t limit_bytes)
      : folder_(std::move(folder), limit_bytes) {}

  // None for an entry that is absent or damaged. An entry that was asked for stays until `finish`,
  // whatever the limit, since the run may need it again.
  [[nodiscard]] std::optional<Build> find(const std::string& key);
  void store(const std::string& key, const Build& build);  // throws MachineError
  void finish() { folder_.finish(); }                      // the last call

 private:
  CacheFolder folder_;
};

}  // namespace xrun
