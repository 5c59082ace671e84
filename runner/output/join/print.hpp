// Prints one run, or several side by side.
#pragma once

#include <iosfwd>

#include "report/analysis.hpp"

namespace xrun {

// In any format but HTML and T4, which have their own printers.
void print_analyses(std::span<const Analysis> analyses, const ReportOptions& options,
                    std::ostream& out);
Tally print_report(std::span<const Run> runs, const ReportOptions& options, std::ostream& out);

// One JSON object, written case by case.
void print_json(std::span<const Analysis> analyses, std::ostream& out);

}  // namespace xrun
