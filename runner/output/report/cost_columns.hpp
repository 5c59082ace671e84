// The columns on what a case uses of the device.
#pragma once

#include "report/table_builder.hpp"

namespace xrun {

void add_resources(TableBuilder& table, bool compile_only);  // registers, spills and occupancy
void add_counters(TableBuilder& table);

}  // namespace xrun
