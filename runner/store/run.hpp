// Reads a run folder, finished or not.
#pragma once

#include <filesystem>

#include "model/manifest.hpp"
#include "model/row.hpp"

namespace xrun {

// Work that a run still lacks.
struct Gap {
  Shard shard;
  std::optional<std::uint64_t> cases;  // none: the shard has not started, so the count is unknown
  std::vector<std::string> examples;   // the first few, as "experiment variant settings"
  std::string command;                 // completes it
};

struct Run {
  std::filesystem::path folder;
  std::vector<Manifest> attempts;       // oldest first
  std::vector<Experiment> experiments;  // each as its latest attempt had it
  // Each case once, in the plan's order: the rows of a group are next to each other, and so are
  // the groups of an experiment.
  std::vector<Row> rows;
  std::vector<Gap> gaps;
  std::vector<std::string> warnings;  // about damaged lines
};

// Throws InputError if the folder holds no run, or one of a later format. With `only`, gives that
// shard's cases alone, and no claims or requirements, since those need the whole run.
Run read_run(const std::filesystem::path& folder, const std::optional<Shard>& only = std::nullopt);

// Targets with the same key give the same cases.
std::string target_key(const Target& target);

enum class BuildFile : std::uint8_t { log, options, assembly, ptx };

std::filesystem::path build_file(const std::filesystem::path& folder, const std::string& build,
                                 BuildFile kind);
// That file of each of the row's builds, joined. None unless all of them have it.
std::optional<std::string> read_build_files(const std::filesystem::path& folder, const Row& row,
                                            BuildFile kind);

}  // namespace xrun
