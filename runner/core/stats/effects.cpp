// How much each swept define matters.
#include "stats/effects.hpp"

#include <algorithm>
#include <cmath>

#include "stats/ranking.hpp"

namespace xrun {
namespace {

// `order` has the best cases first.
std::vector<ValueEffect> values_of(const std::string& name, const RowList& order) {
  std::vector<ValueEffect> values;
  std::map<std::string, std::size_t> places;
  for (const Row* row : order) {
    const expr::Value* value = find_setting(row->defines, name);
    if (value == nullptr) continue;
    const auto [place, is_new] = places.try_emplace(value->to_string(), values.size());
    if (is_new) values.push_back({*value, row});
    ++values[place->second].cases;
  }
  std::ranges::stable_sort(values, {}, [](const ValueEffect& one) {
    return std::pair(one.value.is_number() ? one.value.as_real() : 0, one.best);
  });
  return values;
}

// Where combinations are missing, a value may only ever come with bad values of other defines.
// It is cleared if it never ran with the best case's other defines, and changing it alone in its
// own best case gains little. `order` has the best cases first.
bool is_cleared(const DefineEffect& effect, const ValueEffect& value, const RowList& order,
                const Row& best, const Experiment& experiment) {
  const auto differs_only_in_it = [&](const Row& row, const Row& other) {
    return std::ranges::all_of(row.defines, [&](const Setting& define) {
      const expr::Value* same = find_setting(other.defines, define.name);
      return (same != nullptr && *same == define.value) || define.name == effect.name ||
             only_follows_others(experiment, row.variant, define.name);
    });
  };
  const Row* neighbour = nullptr;
  for (const Row* row : order) {
    const expr::Value* own = find_setting(row->defines, effect.name);
    const bool has_value = own != nullptr && *own == value.value;
    if (has_value && differs_only_in_it(*row, best)) return false;
    if (!has_value && neighbour == nullptr && differs_only_in_it(*row, *value.best))
      neighbour = row;
  }
  return neighbour != nullptr &&
         compare_costs(*value.best, *neighbour, experiment.margin).ratio < std::sqrt(value.loss);
}

}  // namespace

std::vector<DefineEffect> effects_of(const RowList& rows, const Row& best,
                                     const Experiment& experiment,
                                     const std::function<bool(const ValueEffect&)>& is_behind) {
  const auto shown_loss = [](const DefineEffect& effect) {
    return effect.worst ? effect.worst->loss : 1;
  };
  RowList order = ranked(rows);
  std::erase_if(order, [&](const Row* row) { return row->variant != best.variant; });
  std::vector<DefineEffect> effects;
  for (const auto& [name, value] : best.defines) {
    if (only_follows_others(experiment, best.variant, name)) continue;
    DefineEffect effect{name, values_of(name, order), value};
    if (effect.values.size() < 2) continue;
    for (ValueEffect& one : effect.values) {
      const Comparison comparison = compare_costs(*one.best, best, experiment.margin);
      one.loss = std::max(comparison.ratio.value_or(1), 1.0);
    }
    std::vector<ValueEffect> by_loss = effect.values;
    std::ranges::stable_sort(by_loss, std::greater(), &ValueEffect::loss);
    const auto worst = std::ranges::find_if(by_loss, [&](const ValueEffect& one) {
      return one.loss > 1 && is_behind(one) && !is_cleared(effect, one, order, best, experiment);
    });
    if (worst != by_loss.end()) effect.worst = *worst;
    effects.push_back(std::move(effect));
  }
  std::ranges::stable_sort(effects, std::greater(), shown_loss);
  return effects;
}

Settings values_that_never_worked(Group group, const Row& best, const Experiment& experiment) {
  Settings failing;
  for (const Setting& define : best.defines) {
    if (only_follows_others(experiment, best.variant, define.name)) continue;
    std::vector<const expr::Value*> failed;
    std::set<std::string> settled;  // those that worked, or are listed already
    for (const Row& row : group) {
      const expr::Value* value = find_setting(row.defines, define.name);
      if (row.variant != best.variant || value == nullptr) continue;
      if (row.status == Status::ok) {
        settled.insert(value->to_string());
      } else {
        failed.push_back(value);
      }
    }
    for (const expr::Value* value : failed) {
      if (settled.insert(value->to_string()).second) failing.push_back({define.name, *value});
    }
  }
  return failing;
}

}  // namespace xrun
