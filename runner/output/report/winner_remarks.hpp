// What follows the sentence on a group's winner: its share of the limits, and which defines matter.
#pragma once

#include "document/document.hpp"
#include "report/analysis.hpp"

namespace xrun {

doc::Notes winner_remarks(const GroupAnalysis& group, const Experiment& experiment);

}  // namespace xrun
