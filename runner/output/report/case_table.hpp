// The table of one group's cases.
#pragma once

#include "document/document.hpp"
#include "report/analysis.hpp"

namespace xrun {

// Every row of a small group, in the plan's order. Of a large or searched one, the best first; of
// a large one only its top and its baseline, unless all are wanted.
RowList shown_rows(const GroupAnalysis& group, bool all_rows);
// It starts with the variant and a column for each define in `sweeps`; see label_columns().
doc::Table case_table(const GroupAnalysis& group, const RowList& shown, const Sweeps& sweeps = {});

// Shown as "reference": it ran, but there were no values to check its own against.
bool is_bare_reference(const Row& row);
bool has_same_code_mark(const Row& row);

}  // namespace xrun
