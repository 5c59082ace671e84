// Rows as groups: the cases of one experiment at one problem on one device.
#include "stats/groups.hpp"

#include <algorithm>

namespace xrun {

bool in_one_group(const Row& a, const Row& b) {
  return a.experiment == b.experiment && a.backend == b.backend && a.device == b.device &&
         a.target == b.target && a.params == b.params;
}

std::vector<Group> split_groups(std::span<const Row> rows) {
  std::vector<Group> groups;
  while (!rows.empty()) {
    std::size_t size = 1;
    while (size < rows.size() && in_one_group(rows[0], rows[size])) ++size;
    groups.push_back(rows.first(size));
    rows = rows.subspan(size);
  }
  return groups;
}

RowList rows_of(Group group) {
  RowList rows;
  rows.reserve(group.size());
  for (const Row& row : group) rows.push_back(&row);
  return rows;
}

const Row* baseline_of(Group group) {
  const auto found = std::ranges::find_if(group, &Row::baseline);
  return found == group.end() ? nullptr : &*found;
}

Sweeps sweeps_of(const RowList& rows) {
  Sweeps sweeps;
  std::map<std::string_view, const Row*> firsts;
  for (const Row* row : rows) {
    const Row* first = firsts.try_emplace(row->variant, row).first->second;
    for (const Setting& define : row->defines) {
      const expr::Value* other = find_setting(first->defines, define.name);
      if (other == nullptr || *other != define.value) sweeps[row->variant].insert(define.name);
    }
  }
  return sweeps;
}

Settings swept_defines(const Row& row, const Sweeps& sweeps) {
  Settings swept;
  const auto names = sweeps.find(row.variant);
  if (names == sweeps.end()) return swept;
  for (const Setting& define : row.defines) {
    if (names->second.contains(define.name)) swept.push_back(define);
  }
  return swept;
}

}  // namespace xrun
