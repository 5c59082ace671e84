// How much each swept define matters.
#include "stats/effects.hpp"

#include <algorithm>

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
      if (one.loss > shown_loss(effect) && is_behind(one)) effect.worst = one;
    }
    effects.push_back(std::move(effect));
  }
  std::ranges::stable_sort(effects, std::greater(), shown_loss);
  return effects;
}

}  // namespace xrun
