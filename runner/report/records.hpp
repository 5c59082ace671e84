// Runs for programs to read: one JSON object or one CSV table, written case by case.
#pragma once

#include "report/analysis.hpp"

namespace xrun {

void print_json(std::span<const Analysis> analyses, std::ostream& out);
void print_csv(std::span<const Analysis> analyses, std::ostream& out);

}  // namespace xrun
