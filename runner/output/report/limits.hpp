// What reports say of the device's measured limits, and of a case's share of them.
#pragma once

#include "document/document.hpp"
#include "stats/groups.hpp"

namespace xrun {

// For the table. A case on the matrix units has no share of the plain arithmetic limit.
std::string flops_share_text(const Row& row);
// Why a share is above 100%, or missing. They hold no figures, so that cases can share them.
std::vector<std::string> share_cautions(const Row& row);
// "reaches 91% of the memory limit". Empty if it has no share.
std::string share_clause(const Row& row);
// Each device's limits, once.
void add_limit_remarks(const RowList& rows, doc::Notes& notes);

}  // namespace xrun
