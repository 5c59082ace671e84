// Tells which run folders hold the shards of one run.
#include "store/parts.hpp"

#include <algorithm>

#include "store/attempts.hpp"
#include "store/records.hpp"

namespace xrun {
namespace {

struct RunPart {
  std::vector<fs::path> folders;
  std::vector<Manifest> attempts;
};

RunPart part_in(const fs::path& folder) {
  RunPart part{{folder}};
  for (const fs::path& file : attempt_files(folder)) {
    if (auto manifest = manifest_of_attempt(file)) part.attempts.push_back(std::move(*manifest));
  }
  return part;
}

bool completes(const RunPart& part, const RunPart& other) {
  if (part.attempts.empty() || other.attempts.empty()) return false;
  for (const Manifest& own : part.attempts) {
    const auto clashes = [&](const Manifest& one) {
      return is_submission(own) || is_submission(one) || overlaps(own.shard, one.shard);
    };
    if (std::ranges::any_of(other.attempts, clashes)) return false;
  }
  const Manifest& one = part.attempts.back();
  const Manifest& two = other.attempts.back();
  LatestFiles files;
  files.add(one, "");
  const auto key_of = [](const Target& target) { return target_key(target); };
  return std::ranges::equal(one.experiments, two.experiments, {}, &Experiment::name,
                            &Experiment::name) &&
         std::ranges::equal(one.targets, two.targets, {}, key_of, key_of) &&
         !changed_flag(one.options, two.options) && !files.changed(two, "");
}

}  // namespace

std::vector<Run> read_runs(std::span<const fs::path> folders) {
  std::vector<RunPart> parts;
  for (std::size_t index = 0; index < folders.size(); ++index) {
    const fs::path& folder = folders[index];
    std::error_code absent;
    const auto is_same = [&](const fs::path& other) {
      return fs::equivalent(other, folder, absent);
    };
    if (std::ranges::any_of(folders.first(index), is_same))
      throw InputError(printable(folder.string()) + " is given twice; name each run once");
    RunPart part = part_in(folder);
    const auto whole =
        std::ranges::find_if(parts, [&](const RunPart& other) { return completes(part, other); });
    if (whole == parts.end()) {
      parts.push_back(std::move(part));
      continue;
    }
    whole->folders.push_back(folder);
    whole->attempts.insert(whole->attempts.end(), part.attempts.begin(), part.attempts.end());
  }
  std::vector<Run> runs(parts.size());
  std::ranges::transform(parts, runs.begin(),
                         [](const RunPart& part) { return read_merged(part.folders); });
  return runs;
}

}  // namespace xrun
