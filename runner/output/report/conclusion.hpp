// The plain sentences on what won.
#pragma once

#include "report/analysis.hpp"
#include "report/words.hpp"

namespace xrun {

// What one group shows, as a clause. Groups with equal words are told together.
struct Finding {
  std::string lead;              // "a and b tie for fastest"
  std::string before;            // "; c is ", where there is a factor
  std::optional<double> factor;  // at least 1
  std::string after;             // "× slower"
  std::string caveat;            // "; d is faster but wrong"
};

Finding finding_of(const GroupAnalysis& group, double margin);
std::string finding_text(const Finding& finding);

// One sentence, or one for each device and problem where they differ.
std::vector<std::string> closing_sentences(const ExperimentAnalysis& analysis,
                                           const GroupNames& names);
std::string conclusion(const ExperimentAnalysis& analysis, const GroupNames& names);  // as one text

}  // namespace xrun
