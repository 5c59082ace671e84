// Writes one attempt into a run folder. It shares no file and no lock with any other attempt.
#include "store/writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "common/hash.hpp"
#include "store/build_files.hpp"
#include "store/json.hpp"

namespace xrun {
namespace {

// Numbered after those already there, so that their order does not rest on the nodes' clocks.
fs::path new_attempt_file(const fs::path& folder) {
  make_folders(folder / "rows");
  make_folders(folder / "builds");
  std::uint64_t last = 0;
  for (const fs::path& file : attempt_files(folder)) {
    last = std::max(last, leading_number(file.filename().string()).value_or(0));
  }
  return folder / "rows" / fmt::format("{:06}-{}.jsonl", last + 1, random_token());
}

}  // namespace

RunWriter::RunWriter(const fs::path& folder, const Manifest& manifest)
    : folder_(folder), file_(new_attempt_file(folder)) {
  file_.append(to_line(manifest) +
               to_line(OriginRecord{fs::proximate(fs::current_path(), folder)}));
  write_file(folder / "manifest.json",
             Json(manifest).dump(1, ' ', false, Json::error_handler_t::replace) + "\n");
}

void RunWriter::append(std::span<const Record> records) {
  std::string lines;
  for (const Record& record : records) lines += to_line(record);
  const std::scoped_lock lock(mutex_);
  file_.append(lines);
}

void RunWriter::save_build(const std::string& key, const Build& build) const {
  write_file(build_file(folder_, key, BuildFile::log), build.log);
  write_file(build_file(folder_, key, BuildFile::options), join(build.options, "\n") + "\n");
  if (!build.assembly.empty())
    write_file(build_file(folder_, key, BuildFile::assembly), build.assembly);
  if (!build.ptx.empty()) write_file(build_file(folder_, key, BuildFile::ptx), build.ptx);
}

std::string RunWriter::keep_profile(const fs::path& file, const std::string& name) const {
  const auto content = read_file(file);
  if (!content) throw_file_error("read", file);
  make_folders(folder_ / "profiles");
  write_file(folder_ / "profiles" / name, *content);
  return "profiles/" + name;
}

bool has_attempt_at(const fs::path& folder, const Shard& shard) {
  return std::ranges::any_of(attempt_files(folder), [&](const fs::path& file) {
    const auto other = manifest_of_attempt(file);
    return other && overlaps(other->shard, shard);
  });
}

}  // namespace xrun
