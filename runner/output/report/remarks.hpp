// The notes around tables: why cases failed, warnings, and how to read the figures.
#pragma once

#include "document/document.hpp"
#include "report/analysis.hpp"
#include "report/words.hpp"

namespace xrun {

// Its own, and those on its share of the device's limits.
std::vector<std::string> warnings_of(const Row& row);
// Each distinct message and warning once, with the cases that have it.
doc::Notes case_remarks(const RowList& rows, const Labeller& label_of, bool all_rows,
                        const std::set<std::string>& told_elsewhere = {});
// "3 build_failed and 1 skipped"; empty if every case ran or compiled.
std::string failure_counts(const RowList& rows);
// What holds for all of an experiment's tables: marks, the timer, and whether twins agree.
doc::Notes experiment_remarks(const ExperimentAnalysis& analysis);
// Those of them on cases that were not measured side by side.
void add_pairing_remarks(const ExperimentAnalysis& analysis, doc::Notes& notes);

}  // namespace xrun
