// Slow values on disk, for the other processes of a run and for later runs.
#pragma once

#include <tuple>

#include "common/cache_folder.hpp"
#include "data/array.hpp"

namespace xrun {

struct ValueFolders {
  std::string passing;            // goes when the run ends; empty: nothing is kept
  std::string lasting;            // the cache of builds, whose limit the values share; may be empty
  std::int64_t run_start_ns = 0;  // since 1970
  std::string version;            // of xrun; another may have made a value wrongly

  static auto fields(auto& folders) {
    return std::tie(folders.passing, folders.lasting, folders.run_start_ns, folders.version);
  }
};

// Of a run that starts now. `cache` is the folder that outlives it, if there is one.
ValueFolders value_folders(const fs::path& scratch, const std::optional<fs::path>& cache,
                           const std::string& version);

class ValueCache {
 public:
  explicit ValueCache(ValueFolders folders = {});

  // Held while a value is looked for and made, so that two devices' workers make it once.
  [[nodiscard]] FileDescriptor lock(const std::string& key) const;
  // None if it is absent or damaged, or if a file that it was made from has changed.
  [[nodiscard]] std::optional<ShapedArray> find(const std::string& key) const;
  // Files in `spec_folder` are known by their content, and others by their dates. A full disk only
  // costs time.
  void store(const std::string& key, const fs::path& spec_folder, const ShapedArray& array,
             const std::vector<std::string>& made_from, bool for_later_runs);

 private:
  [[nodiscard]] std::string lasting_key(const std::string& key) const;

  ValueFolders folders_;
  std::optional<CacheFolder> passing_;
  std::optional<CacheFolder> lasting_;
  std::map<std::string, std::string> digests_;  // of the files that values were made from
};

}  // namespace xrun
