// Prints runs in any format, and keeps a run's page in its folder.
#pragma once

#include "report/report.hpp"

namespace xrun {

// To standard output.
Tally show_runs(std::span<const Run> runs, const ReportOptions& options);
// The same for a whole run that has just ended, which also gets its report.html.
Tally show_and_save(const Run& run, const ReportOptions& options);

}  // namespace xrun
