// What resuming needs to know of the rows in a run folder, and whether one of them still holds.
#pragma once

#include <filesystem>
#include <unordered_map>

#include "stats/rank.hpp"

namespace xrun {

struct SavedCase {
  std::string fingerprint;
  bool could_run = false;
  std::optional<double> exceeded_timeout_s;
  std::optional<std::string> twin_digest;
  RankKey rank;
  std::optional<bool> unseen_inputs;
  std::optional<bool> sanitized;
  bool wrong = false;
  bool checked = true;  // false under `check: false`
};

SavedCase saved_case_of(const Row& row);

// By id, with one entry for each fingerprint, oldest first.
using SavedCases = std::unordered_map<std::string, std::vector<SavedCase>>;
SavedCases read_saved_cases(const std::filesystem::path& folder);

// What a case would be run with now. A caller leaves out what it does not know.
struct Conditions {
  std::optional<std::string> fingerprint;
  std::optional<double> timeout_s;
  std::optional<std::string> baseline_digest;
  std::optional<std::string> twin_digest;
};

enum class Staleness : std::uint8_t { current, fingerprint, timeout, baseline, twin };

// Whether a saved row is current and, if it is not, what has changed.
Staleness staleness_of(const SavedCase& saved, const Conditions& now);

}  // namespace xrun
