// Reads a run folder, finished or not.
#pragma once

#include <filesystem>
#include <set>
#include <span>

#include "model/manifest.hpp"
#include "model/row.hpp"
#include "model/search.hpp"

namespace xrun {

// Work that a run still lacks.
struct Gap {
  static constexpr std::size_t most_examples = 3;

  Shard shard;
  // None if it has not started, or only on other specs or devices than the rest.
  std::optional<std::uint64_t> cases;
  // The first few: cases as "experiment variant settings", or else "experiment on target".
  std::vector<std::string> examples;
  std::string command;     // completes it
  bool damaged = false;    // a line of its plan is lost, so what it lacks is unknown
  bool searching = false;  // it lacks no planned case, but a search of `examples` has not ended
};

// A group of which only some cases were tried.
struct Search {
  std::string experiment;
  std::string target;  // see target_key()
  std::string params;
  SearchState state;  // over all shards: the longest time, and finished only if they all are
  std::uint64_t tried = 0;
};

struct Run {
  std::filesystem::path folder;
  std::vector<std::filesystem::path> more_folders;  // of shards that were stored apart
  std::vector<Manifest> attempts;                   // oldest first
  std::vector<Experiment> experiments;              // each as its latest attempt had it
  // Each case once, in the plan's order: the rows of a group are next to each other, and so are
  // the groups of an experiment.
  std::vector<Row> rows;
  std::vector<Search> searches;  // in the order of the rows
  std::vector<Gap> gaps;
  // The experiments and params at which a group lacks rows.
  std::set<std::pair<std::string, std::string>> partial;
  std::vector<std::string> warnings;  // about damaged lines and outdated results
};

// Whether the row's group, or one of its twins, has cases that the run has no row for.
bool is_partial(const Run& run, const Row& row);

// Null unless the row's group was searched.
const Search* search_of(const Run& run, const Row& row);

// Throws InputError if the folder holds no run, or one of a later format. With `only`, gives that
// shard's cases alone, and no claims or requirements, since those need the whole run.
Run read_run(const std::filesystem::path& folder, const std::optional<Shard>& only = std::nullopt);
// The same for the folders of one run's shards.
Run read_merged(std::span<const std::filesystem::path> folders);

// Targets with the same key give the same cases.
std::string target_key(const Target& target);
std::string target_key_of(const Row& row);

}  // namespace xrun
