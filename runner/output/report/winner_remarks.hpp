// What follows the sentence on a group's winner: its share of the limits, and which defines matter.
#pragma once

#include "document/document.hpp"
#include "report/analysis.hpp"

namespace xrun {

// "VEC=4 and TILE=64.", or empty.
std::string never_worked_text(const GroupAnalysis& group, const Experiment& experiment);

doc::Notes winner_remarks(const GroupAnalysis& group, const Experiment& experiment);

}  // namespace xrun
