// The tables, notes and sentences of a joined report.
#pragma once

#include "document/document.hpp"
#include "join/joint.hpp"

namespace xrun::joint {

// Every line of a small problem. Of a large one, each device's finalists and the best across
// devices.
std::vector<const Line*> shown_lines(const Problem& problem, bool all_rows);

doc::Table ratio_table(const Problem& problem, std::span<const Line* const> lines);
// The compile-only figures, apart for each vendor, since they do not mean the same.
std::map<std::string, doc::Table> vendor_tables(const Problem& problem,
                                                std::span<const Line* const> lines);
// A line for each claim, or each requirement, with its outcomes at each site.
doc::Table test_table(const Study& study, bool requirements);
doc::Table run_table(std::span<const Analysis> analyses);

doc::Notes warning_notes(const std::vector<std::string>& warnings);
doc::Notes problem_notes(const Problem& problem);  // outputs and warnings
doc::Notes failure_notes(const Study& study);      // failures first, then other messages
doc::Notes winner_notes(const Problem& problem);
std::string least_loss_sentence(const Problem& problem);  // empty for fewer than two devices

}  // namespace xrun::joint

namespace xrun {

// Several runs as a whole report, or the devices of one run as a closing part.
void compose_joined(std::span<const Analysis> analyses, bool all_rows, doc::Document& document);

}  // namespace xrun
