// A folder of files that are named by keys, and kept within a size.
#include "common/cache_folder.hpp"

#include <unistd.h>

#include <algorithm>
#include <ostream>

#include "common/errors.hpp"
#include "common/host.hpp"
#include "common/text.hpp"

namespace xrun {
namespace {

// XRUN_CACHE_DIR may name a folder that also holds the user's own files.
bool is_cache_entry(const fs::path& folder, const fs::path& file) {
  const std::string name = file.filename();
  return name.size() == cache_key_digits &&
         name.find_first_not_of("0123456789abcdef") == std::string::npos &&
         file == folder / name.substr(0, 2) / name;
}

// A process that was killed while it stored an entry leaves one.
bool is_abandoned(const fs::path& folder, const fs::directory_entry& file) {
  std::error_code gone;
  const fs::path parent = file.path().parent_path();
  return file.path().filename().string().starts_with(partial_prefix) &&
         parent.parent_path() == folder && parent.filename().string().size() == 2 &&
         file.last_write_time(gone) < fs::file_time_type::clock::now() - std::chrono::days(1);
}

}  // namespace

std::optional<fs::path> usable_cache_folder() {
  std::optional<fs::path> folder = environment("XRUN_CACHE_DIR");
  if (const auto base = environment("XDG_CACHE_HOME"); base && !folder) folder = *base + "/xrun";
  if (const auto home = environment("HOME"); home && !folder) folder = *home + "/.cache/xrun";
  if (!folder) return std::nullopt;
  std::error_code ignored;
  fs::create_directories(*folder, ignored);
  return access(folder->c_str(), W_OK) == 0 ? std::optional(fs::absolute(*folder)) : std::nullopt;
}

std::uint64_t cache_limit_bytes() {
  const std::string setting = environment("XRUN_CACHE_MB").value_or("2048");
  const auto megabytes = leading_number(setting);
  if (!megabytes || std::to_string(*megabytes) != setting || *megabytes > UINT32_MAX) {
    throw InputError("XRUN_CACHE_MB is '" + printable(setting) +
                     "'; give a whole number of megabytes");
  }
  return *megabytes << 20U;
}

fs::path CacheFolder::use(const std::string& key) const {
  fs::path file = folder_ / key.substr(0, 2) / key;
  std::error_code absent;
  fs::last_write_time(file, fs::file_time_type::clock::now(), absent);
  return file;
}

void CacheFolder::keep_until_finish(const std::string& key) {
  const std::scoped_lock lock(mutex_);
  in_use_.insert(key);
}

void CacheFolder::store(const std::string& key, const std::function<void(std::ostream&)>& write) {
  const fs::path file = use(key);
  make_folders(file.parent_path());
  write_file(file, [&](std::ostream& out) {
    write(out);
    if (out) stored_bytes_ += static_cast<std::uint64_t>(out.tellp());
  });
  has_stored_ = true;
  if (stored_bytes_ > limit_bytes_ / 4) trim();
}

void CacheFolder::finish() {
  in_use_.clear();
  if (has_stored_) trim();
}

void CacheFolder::trim() {
  stored_bytes_ = 0;
  std::vector<std::tuple<fs::file_time_type, std::uint64_t, fs::path>> entries;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder_, error);
       !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
    if (entry.depth() > 0) entry.disable_recursion_pending();
    std::error_code gone;  // or a folder
    if (is_abandoned(folder_, *entry)) fs::remove(entry->path(), gone);
    if (!is_cache_entry(folder_, entry->path())) continue;
    const std::uint64_t size = entry->file_size(gone);
    if (!gone) entries.emplace_back(entry->last_write_time(gone), size, entry->path());
  }
  std::ranges::sort(entries, std::greater());
  std::uint64_t total = 0;
  const std::scoped_lock lock(mutex_);
  for (const auto& [used, size, path] : entries) {
    total += size;
    if (total > limit_bytes_ && !in_use_.contains(path.filename())) fs::remove(path, error);
  }
}

}  // namespace xrun
