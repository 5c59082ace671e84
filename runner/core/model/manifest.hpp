// What a run was asked to do, and on what machine.
#pragma once

#include <map>
#include <set>

#include "api/target.hpp"
#include "model/place.hpp"

namespace xrun {

constexpr int results_format = 1;
constexpr std::uint64_t most_shards = 100'000;

// A claim, or a requirement.
struct Test {
  std::string says;  // a requirement's is its test
  std::string test;
  std::optional<std::string> when;
  Place place;
};

struct Experiment {
  std::string name;
  std::optional<std::string> question;
  std::string spec_file;
  std::string spec_text;
  std::vector<std::string> variants;  // all of the spec's, in its order
  std::vector<std::string> settings;  // the names of all params and defines
  std::vector<Test> claims;
  std::vector<Test> requirements;
  double margin = 0.01;
  std::vector<std::string> files;  // those of the manifest's sources that it read
  // By variant: the defines that may take several values, and those with one expression that reads
  // other names. The cases that a search tried cannot tell these apart.
  std::map<std::string, std::set<std::string>> swept_defines;
  std::map<std::string, std::set<std::string>> computed_defines;
};

// Whether the define is computed from the params and the other defines, so is no choice of its own.
inline bool only_follows_others(const Experiment& experiment, const std::string& variant,
                                const std::string& define) {
  const auto lists = [&](const auto& defines) {
    const auto names = defines.find(variant);
    return names != defines.end() && names->second.contains(define);
  };
  return lists(experiment.computed_defines) && !lists(experiment.swept_defines);
}

struct Shard {
  std::uint64_t index = 1;  // from 1
  std::uint64_t count = 1;

  friend bool operator==(const Shard&, const Shard&) = default;
};

// Whether two shards may have a case in common.
inline bool overlaps(const Shard& a, const Shard& b) { return a == b || a.count != b.count; }

// The flags that decide which cases a run has and how they are sampled, as they were understood.
struct CaseOptions {
  std::map<std::string, std::string> set;  // the values, by name
  std::set<std::string> variants;
  std::optional<std::uint64_t> samples;
};

// One process's attempt at a run, or at one shard of it.
struct Manifest {
  int format = results_format;
  std::string version;  // of xrun
  std::string started;  // UTC, ISO 8601
  std::string host;
  std::vector<std::string> command;  // the arguments after the program's name
  CaseOptions options;
  Shard shard;
  std::vector<Experiment> experiments;
  std::vector<Target> targets;
  std::map<std::string, std::string> sources;  // each kernel, include and data file's SHA-256
};

}  // namespace xrun
