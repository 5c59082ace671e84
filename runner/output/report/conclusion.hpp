// The plain sentences on what won.
#pragma once

#include "report/analysis.hpp"
#include "report/words.hpp"

namespace xrun {

// What one group shows, as a clause. Groups with equal words are told together.
struct Finding {
  std::string lead;              // "a and b tie for fastest"
  std::string before;            // "; c takes ", where there is a factor
  std::optional<double> factor;  // at least 1
  std::string after;             // " times as long as a"
  std::string caveat;            // "; d is faster but wrong"
};

Finding finding_of(const GroupAnalysis& group, double margin);

// One sentence, or one for each device and point of the params where they differ.
std::string conclusion(const ExperimentAnalysis& analysis, const GroupNames& names);

}  // namespace xrun
