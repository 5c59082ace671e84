// Matches the cases that a test names, so that it is evaluated once at each configuration of a
// sweep.
#include "claims/pairing.hpp"

#include <fmt/format.h>

#include <cmath>

#include "claims/vocabulary.hpp"
#include "stats/ranking.hpp"

namespace xrun {
namespace {

std::string twin_key(const Row& row, const std::string& backend) {
  return fmt::format("{}\n{}\n{}", backend, row.device.value_or(row.target.value_or("")),
                     to_string(row.params));
}

// Equal for values that `==` calls equal: 1, 1.0 and true.
std::string value_key(const expr::Value* value) {
  if (value == nullptr) return "\n";
  const bool whole = value->is_number() && value->as_real() == std::trunc(value->as_real()) &&
                     std::abs(value->as_real()) < 0x1p127;
  return (whole ? expr::Value::integer(value->as_integer()) : *value).to_string() + '\0';
}

std::string values_key(const Settings& settings, const std::vector<std::string>& names) {
  std::string key;
  for (const std::string& name : names) key += value_key(find_setting(settings, name));
  return key;
}

}  // namespace

std::string to_string(const Selection& selection) {
  std::string text = selection.variant.value_or(std::string(every_case));
  if (selection.backend) text += "." + *selection.backend;
  for (const Setting& pin : selection.pins) {
    text = fmt::format("at({}, {}={})", text, pin.name, pin.value.to_string());
  }
  return selection.best ? "best(" + text + ")" : text;
}

ExperimentIndex::ExperimentIndex(std::span<const Group> groups, Sweeps listed)
    : listed_(std::move(listed)), sweeps_(listed_) {
  for (const Group group : groups) {
    groups_.emplace(twin_key(group[0], group[0].backend), group);
    for (auto& [variant, names] : sweeps_of(rows_of(group))) sweeps_[variant].merge(names);
  }
}

// Not the experiment's sweeps: a define that follows from a pinned one must not pair either.
Sweeps ExperimentIndex::sweeps_beside(const Settings& pins, const RowList& rows) const {
  Sweeps sweeps = sweeps_of(rows);
  for (const auto& [variant, names] : listed_) {
    for (const std::string& name : names) {
      if (find_setting(pins, name) == nullptr) sweeps[variant].insert(name);
    }
  }
  return sweeps;
}

Group ExperimentIndex::twin_of(Group group, const std::string& backend) const {
  if (group[0].backend == backend) return group;
  const auto found = groups_.find(twin_key(group[0], backend));
  return found == groups_.end() ? Group() : found->second;
}

const RowList& RowIndex::matching(const Settings& wanted) {
  if (wanted.empty()) return rows_;
  std::vector<std::string> names;
  for (const Setting& setting : wanted) names.push_back(setting.name);
  const auto [table, fresh] = by_names_.try_emplace(names);
  if (fresh) {
    for (const Row* row : rows_) table->second[values_key(row->defines, names)].push_back(row);
  }
  return table->second[values_key(wanted, names)];
}

Pairing::Pool Pairing::make_pool(const Selection& selection) {
  if (selection.best) {
    RowList best =
        ranked(pool_of({selection.variant, selection.backend, selection.pins}).index.rows());
    if (best.size() > 1) best.resize(1);
    return {RowIndex(best)};
  }
  if (!selection.pins.empty()) {
    const RowList& rows =
        pool_of({selection.variant, selection.backend}).index.matching(selection.pins);
    return {RowIndex(rows), index_->sweeps_beside(selection.pins, rows)};
  }
  RowList rows = rows_of(index_->twin_of(group_, selection.backend.value_or(group_[0].backend)));
  if (selection.variant) {
    std::erase_if(rows, [&](const Row* row) { return row->variant != *selection.variant; });
  }
  return {RowIndex(rows), index_->sweeps()};
}

Pairing::Pool& Pairing::pool_of(const Selection& selection) {
  const std::string key = to_string(selection);
  const auto found = pools_.find(key);
  return found != pools_.end() ? found->second
                               : pools_.emplace(key, make_pool(selection)).first->second;
}

const Row* Pairing::choose(const Selection& selection) {
  Pool& pool = pool_of(selection);
  if (pool.index.rows().empty()) return nullptr;
  Settings wanted;
  for (const Setting& define : swept_defines(*pool.index.rows()[0], pool.sweeps)) {
    const expr::Value* value = find_setting(config_, define.name);
    if (value != nullptr) wanted.push_back({define.name, *value});
  }
  const RowList& rows = pool.index.matching(wanted);
  if (rows.empty()) {
    lacks_partner_ = true;
    return nullptr;
  }
  if (next_choice_ == choices_.size()) choices_.push_back({0, rows.size()});
  const Row* row = rows.at(choices_[next_choice_++].taken);
  for (Setting& define : swept_defines(*row, pool.sweeps)) {
    if (find_setting(config_, define.name) == nullptr) config_.push_back(std::move(define));
  }
  return row;
}

const Row* Pairing::resolve(const Selection& selection) {
  const auto [entry, fresh] = chosen_.try_emplace(to_string(selection));
  if (fresh) entry->second = choose(selection);
  return entry->second;
}

bool Pairing::advance() {
  while (!choices_.empty() && ++choices_.back().taken == choices_.back().count) choices_.pop_back();
  next_choice_ = 0;
  chosen_.clear();
  config_.clear();
  lacks_partner_ = false;
  return !choices_.empty();
}

}  // namespace xrun
