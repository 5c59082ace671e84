// Rows as groups: the cases of one experiment at one problem on one device.
#pragma once

#include <map>
#include <set>
#include <span>

#include "model/row.hpp"

namespace xrun {

using Group = std::span<const Row>;  // never empty
using RowList = std::vector<const Row*>;

bool in_one_group(const Row& a, const Row& b);
std::vector<Group> split_groups(std::span<const Row> rows);  // a group's rows are neighbours
RowList rows_of(Group group);
const Row* baseline_of(Group group);  // null if it has no row

// For each variant, the defines that take more than one value.
using Sweeps = std::map<std::string, std::set<std::string>>;
Sweeps sweeps_of(const RowList& rows);
// The row's values of the defines that its variant sweeps.
Settings swept_defines(const Row& row, const Sweeps& sweeps);

}  // namespace xrun
