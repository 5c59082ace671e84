// Lists the cases that a run would have.
#pragma once

#include "coordinator/schedule.hpp"
#include "report/report.hpp"

namespace xrun {

void print_plan(std::span<const Work> works, const ReportOptions& options);

}  // namespace xrun
