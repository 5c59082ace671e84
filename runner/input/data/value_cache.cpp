// Slow values on disk. An entry is a checksum, one line of JSON, and the values' bytes.
#include "data/value_cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "common/errors.hpp"
#include "common/hash.hpp"
#include "common/locks.hpp"
#include "common/text.hpp"
#include "data/shapes.hpp"

namespace xrun {
namespace {

struct Stamp {
  std::uint64_t inode = 0;
  // Unlike the time of modification, this is not set back by a copy that keeps its dates.
  std::int64_t changed_ns = INT64_MAX;
  std::string digest;  // only in the spec's folder, since libraries are too large to read
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Stamp, inode, changed_ns, digest)

using Stamps = std::map<std::string, Stamp>;  // by path

std::int64_t nanoseconds(const timespec& time) {
  return time.tv_sec * 1'000'000'000 + time.tv_nsec;
}

Stamp stamp_of(const fs::path& file) {
  struct stat status{};
  if (stat(file.c_str(), &status) != 0) return {};
  return {status.st_ino, nanoseconds(status.st_ctim)};
}

bool is_unchanged(const fs::path& file, const Stamp& before) {
  const Stamp now = stamp_of(file);
  if (now.inode == before.inode && now.changed_ns == before.changed_ns) return true;
  return !before.digest.empty() && sha256_of_file(file) == before.digest;
}

// None if a file has changed during the run, since the value may be from before that.
std::optional<Stamps> stamps_of(const std::vector<std::string>& files, const fs::path& spec_folder,
                                std::int64_t run_start_ns,
                                std::map<std::string, std::string>& known_digests) {
  Stamps stamps;
  for (const std::string& file : files) {
    const fs::path inside = fs::path(file).lexically_normal().lexically_relative(spec_folder);
    const bool is_own = !inside.empty() && *inside.begin() != ".." && !contains(file, "-packages/");
    if (is_own && !known_digests.contains(file))
      known_digests[file] = sha256_of_file(file).value_or("");
    Stamp& stamp = stamps[file] = stamp_of(file);
    if (stamp.changed_ns > run_start_ns) return std::nullopt;
    if (is_own) stamp.digest = known_digests[file];
  }
  return stamps;
}

// The key is in it, so that an entry under the wrong name is a damaged one.
std::string header_checksum(const std::string& key, const std::string& header) {
  return sha256(key + header, 32);
}

std::optional<ShapedArray> read_entry(const fs::path& file, const std::string& key) {
  std::ifstream in(file, std::ios::binary);
  std::string checksum;
  std::string line;
  if (!std::getline(in, checksum) || !std::getline(in, line) ||
      checksum != header_checksum(key, line))
    return std::nullopt;
  const auto header = nlohmann::json::parse(line);
  for (const auto& [name, stamp] : header.at("files").get<Stamps>()) {
    if (!is_unchanged(name, stamp)) return std::nullopt;
  }
  const Shape shape = header.at("shape");
  ShapedArray array{Array(header.at("type"), count_of(shape)), shape};
  if (!read_at(open_file(file, O_RDONLY), checksum.size() + line.size() + 2,
               array.values.bytes()) ||
      content_digest(array.values) != header.at("digest").get<std::string>())
    return std::nullopt;
  return array;
}

bool write_entry(CacheFolder& folder, const std::string& key, const ShapedArray& array,
                 const Stamps& stamps) {
  const std::string line = nlohmann::json{
      {"type", array.values.scalar()},
      {"shape", array.shape},
      {"digest", content_digest(array.values)},
      {"files", stamps}}.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  try {
    folder.store(key, [&](std::ostream& out) {
      out << header_checksum(key, line) << '\n' << line << '\n' << as_text(array.values.bytes());
    });
  } catch (const MachineError&) {
    return false;
  }
  folder.trim();
  return true;
}

}  // namespace

ValueFolders value_folders(const fs::path& scratch, const std::optional<fs::path>& cache,
                           const std::string& version) {
  timespec now{};
  clock_gettime(CLOCK_REALTIME, &now);
  return {scratch / "values", cache ? (*cache / "builds").string() : "", nanoseconds(now), version};
}

ValueCache::ValueCache(ValueFolders folders) : folders_(std::move(folders)) {
  if (!folders_.lasting.empty()) lasting_.emplace(folders_.lasting, cache_limit_bytes());
  if (folders_.passing.empty()) return;
  make_folders(folders_.passing);
  constexpr std::uintmax_t most_bytes = 16ULL << 30U;
  passing_.emplace(folders_.passing,
                   std::min(fs::space(folders_.passing).available / 2, most_bytes));
}

std::string ValueCache::lasting_key(const std::string& key) const {
  return Key().add(key, folders_.version).digest(cache_key_digits);
}

FileDescriptor ValueCache::lock(const std::string& key) const {
  return passing_ ? lock_file(fs::path(folders_.passing) / (key + ".lock"), Sharing::alone)
                  : FileDescriptor();
}

std::optional<ShapedArray> ValueCache::find(const std::string& key) const {
  auto found = passing_ ? read_entry(passing_->use(key), key) : std::nullopt;
  if (!found && lasting_) return read_entry(lasting_->use(lasting_key(key)), lasting_key(key));
  return found;
}

void ValueCache::store(const std::string& key, const fs::path& spec_folder,
                       const ShapedArray& array, const std::vector<std::string>& made_from,
                       bool for_later_runs) {
  const std::uint64_t bytes = array.values.bytes().size();
  // One value must not push everything else out.
  if (for_later_runs && lasting_ && bytes <= lasting_->limit_bytes() / 2) {
    const auto stamps = stamps_of(made_from, spec_folder, folders_.run_start_ns, digests_);
    if (stamps && write_entry(*lasting_, lasting_key(key), array, *stamps)) return;
  }
  if (passing_ && bytes < passing_->limit_bytes()) write_entry(*passing_, key, array, {});
}

}  // namespace xrun
