// The table that stands in for those of very many groups.
#pragma once

#include "document/document.hpp"
#include "report/analysis.hpp"
#include "report/words.hpp"

namespace xrun {

// One line for each group's best case, spread evenly over the sweep if there are still too many.
doc::Table overview_table(std::span<const GroupAnalysis> groups, const GroupNames& names,
                          const Sweeps& sweeps);

}  // namespace xrun
