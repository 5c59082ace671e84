// Which cases have to be timed side by side.
#include "run/finalists.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace xrun {

std::vector<std::uint32_t> pick_finalists(const GroupPlan& plan, const Ranking& ranking) {
  std::vector<std::uint32_t> finalists;
  const auto add = [&](std::size_t index) {
    if (std::ranges::count(finalists, index) == 0)
      finalists.push_back(static_cast<std::uint32_t>(index));
  };
  // The best of the last timing stay in, however slowly the machine ran then.
  const auto& best = ranking.finalists.empty() ? ranking.order : ranking.finalists;
  const auto cost_of = [&](std::size_t index) { return plan.saved.at(index).rank.time_us; };
  const double too_far = plan.search ? 3 * lowest_cost(plan).value_or(HUGE_VAL) : HUGE_VAL;
  const auto first_of = [](std::span<const std::size_t> cases) {
    return cases.first(std::min<std::size_t>(cases.size(), 8));
  };
  for (const std::size_t index : first_of(best)) {
    if (finalists.empty() || cost_of(index) <= too_far) add(index);
  }
  // Unchecked cases may fill those places, and the winner is the best of the others.
  const auto is_checked = [&](std::size_t index) { return plan.saved.at(index).checked; };
  if (!std::ranges::all_of(finalists, is_checked)) {
    std::vector<std::size_t> checked;
    std::ranges::copy_if(ranking.order, std::back_inserter(checked), is_checked);
    std::ranges::for_each(first_of(checked), add);
  }
  std::set<std::string> claimed(plan.needs.variants.begin(), plan.needs.variants.end());
  for (const std::size_t index : ranking.order) {
    if (claimed.erase(plan.group.spec->experiment.variants[plan.group.configs[index].variant]) > 0)
      add(index);
  }
  std::ranges::for_each(lacking_last_checks(plan, ranking), add);
  for (const std::size_t index : ranking.challengers) {
    if (finalists.size() < batch_cases) add(index);
  }
  return finalists;
}

std::vector<CasePair> claimed_pairs(const GroupPlan& plan, std::span<const BuiltCase> cases) {
  std::vector<CasePair> pairs;
  for (const auto& [first, second] : plan.needs.timed_pairs) {
    for (std::size_t a = 0; a < cases.size(); ++a) {
      for (std::size_t b = 0; b < cases.size(); ++b) {
        if (a != b && cases[a].subject.variant == first && cases[b].subject.variant == second)
          pairs.emplace_back(a, b);
      }
    }
  }
  return pairs;
}

}  // namespace xrun
