// Writes one attempt into a run folder. It shares no file and no lock with any other attempt.
#pragma once

#include <mutex>
#include <span>

#include "common/files.hpp"
#include "store/records.hpp"

namespace xrun {

// Everything throws MachineError if the folder cannot be written. Safe to call from several
// threads.
class RunWriter {
 public:
  RunWriter(const fs::path& folder, const Manifest& manifest);

  void append(std::span<const Record> records);  // on disk when it returns
  void save_build(const std::string& key, const Build& build) const;
  // Copies a profiler's report into the run folder, and gives its path from there.
  [[nodiscard]] std::string keep_profile(const fs::path& file, const std::string& name) const;

 private:
  fs::path folder_;
  std::mutex mutex_;
  AppendFile file_;
};

// Whether an attempt in the folder has worked on any of this shard's cases.
bool has_attempt_at(const fs::path& folder, const Shard& shard);

}  // namespace xrun
