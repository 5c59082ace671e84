// The best case of each group, and the one case that is closest to the best in all of them.
#pragma once

#include "join/joint.hpp"

namespace xrun::best {

// One device at one problem.
struct Winner {
  const joint::Site* site = nullptr;
  const GroupAnalysis* group = nullptr;
  const Row* row = nullptr;  // its case of rank `best`; null if none worked
  bool checked = false;      // it is known to be right
  bool usable = false;       // it is checked, or the user takes it unchecked
};

struct Overall {
  RowList rows;                // the case in each group, as the winners are ordered
  Settings defines;            // those that are equal in all groups, as the compiler got them
  std::vector<double> losses;  // in each group: 1.2 means 20% slower than the best there
  double worst_loss = 1;
  std::size_t candidates = 0;  // the cases that are right in all groups, this one too
  std::size_t ties = 0;        // the others of them that the samples cannot tell from it
};

struct Choice {
  const Experiment* experiment = nullptr;
  std::vector<Winner> winners;
  std::optional<Overall> overall;
  std::string why_none;  // if there is no overall choice
  std::vector<std::string> warnings;
};

// Points into the study. Compile-only groups have no part in it.
Choice choose(const joint::Study& study, bool allow_unchecked);

// All of them, each as text.
Settings defines_as_compiled(const Row& row);

}  // namespace xrun::best
