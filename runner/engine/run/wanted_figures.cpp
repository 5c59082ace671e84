// Which cases --profile and --energy cover.
#include "run/wanted_figures.hpp"

#include "run/finalists.hpp"

namespace xrun {

std::vector<std::pair<std::uint32_t, LaterFigure>> lacking_figures(const GroupPlan& plan) {
  if (plan.later_figures.empty()) return {};
  const Ranking ranking = rank_saved(plan);
  const std::vector<std::uint32_t> finalists = pick_finalists(plan, ranking);
  std::vector<std::pair<std::uint32_t, LaterFigure>> lacking;
  for (const LaterFigure kind : plan.later_figures) {
    for (const std::size_t place : ranking.order) {
      const auto index = static_cast<std::uint32_t>(place);
      const SavedCase& saved = plan.saved.at(index);
      const bool wanted = is_small(plan) || saved.rank.baseline || place == ranking.order[0] ||
                          std::ranges::count(finalists, index) > 0;
      if (wanted && !plan.tried_figures.contains({index, kind}) &&
          !plan.saved_figures->contains(
              {resolve_case(plan.group, index).id, saved.fingerprint, kind}))
        lacking.emplace_back(index, kind);
    }
  }
  return lacking;
}

}  // namespace xrun
