// How much of a group a search may try, and how far it has come.
#pragma once

#include "model/names.hpp"

namespace xrun {

// For each group. One of the two is set.
struct Budget {
  std::optional<std::uint64_t> cases;
  std::optional<double> seconds;

  friend bool operator==(const Budget&, const Budget&) = default;
};

// Of one group, in one shard.
struct SearchState {
  Budget budget;
  Strategy strategy = Strategy::model;
  std::uint64_t seed = 0;
  std::optional<std::uint64_t>
      space;  // the valid configurations; none if there was no cheap way to count
  double space_estimate = 0;
  double seconds = 0;       // spent in all attempts
  std::uint64_t tried = 0;  // in that time
  std::string basis;        // of each variant's first case; with another, the search starts anew
  bool finished = false;
};

}  // namespace xrun
