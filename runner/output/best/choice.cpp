// The best case of each group, and the one case that is closest to the best in all of them.
#include "best/choice.hpp"

#include <algorithm>
#include <numeric>

#include "best/warnings.hpp"
#include "join/loss.hpp"
#include "report/words.hpp"

namespace xrun::best {
namespace {

bool names_define(const Sweeps& defines, const std::string& variant, const std::string& name) {
  const auto names = defines.find(variant);
  return names != defines.end() && names->second.contains(name);
}

// Earlier releases did not store which defines are computed, so `SIZE: $size` is told by its looks.
bool copies_a_param(const Row& row, const Setting& define) {
  return !row.define_texts && std::ranges::any_of(row.params, [&](const Setting& param) {
    return lower_case(param.name) == lower_case(define.name) && param.value == define.value;
  });
}

// Equal for one case in all groups. A define such as `ROWS: $(n // TILE)` is no part of it, since
// it follows from the params and the other defines.
std::string key_of(const Row& row, const Experiment& experiment, const Sweeps& varying) {
  std::map<std::string, std::string> values;
  for (const auto& [name, value] : row.defines) {
    if (copies_a_param(row, {name, value})) continue;
    const bool swept = names_define(experiment.swept_defines, row.variant, name) &&
                       names_define(varying, row.variant, name);
    if (swept || !names_define(experiment.computed_defines, row.variant, name))
      values[name] = value.to_string();
  }
  std::string key = row.variant;
  for (const auto& [name, value] : values) key.append(1, '\0').append(name).append("=" + value);
  return key;
}

// The cases that are right in every group, each with its row in each.
std::vector<RowList> common_cases(const std::vector<Winner>& winners) {
  Sweeps varying;
  for (const Winner& winner : winners) {
    for (auto& [variant, names] : sweeps_of(rows_of(winner.group->rows)))
      varying[variant].merge(names);
  }
  std::vector<RowList> cases;
  std::map<std::string, std::size_t> places;
  for (std::size_t index = 0; index < winners.size(); ++index) {
    const Winner& winner = winners[index];
    const Group group = winner.group->rows;
    for (const Row* row : winner.checked ? right_rows(group) : ranked(rows_of(group))) {
      const auto [place, fresh] = places.try_emplace(
          key_of(*row, *winner.site->analysis->experiment, varying), cases.size());
      if (fresh) cases.emplace_back();
      if (cases[place->second].size() == index) cases[place->second].push_back(row);
    }
  }
  std::erase_if(cases, [&](const RowList& rows) { return rows.size() < winners.size(); });
  return cases;
}

struct Candidate {
  RowList rows;
  std::vector<double> losses;
  Loss worst;
  std::ptrdiff_t wins = 0;
};

Candidate weigh(const RowList& rows, const std::vector<Winner>& winners) {
  Candidate candidate{rows};
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const Winner& winner = winners[index];
    const Loss loss =
        loss_against(*rows[index], *winner.row, winner.site->analysis->experiment->margin);
    candidate.losses.push_back(loss.factor);
    candidate.worst = worse_of(candidate.worst, loss);
    if (rows[index] == winner.row) ++candidate.wins;
  }
  return candidate;
}

// Lower is better.
auto merit_of(const Candidate& candidate) {
  return std::tuple(candidate.worst.factor,
                    std::accumulate(candidate.losses.begin(), candidate.losses.end(), 0.0),
                    -candidate.wins);
}

Settings shared_defines(const RowList& rows) {
  Settings defines = defines_as_compiled(*rows[0]);
  for (const Row* row : rows) {
    const Settings own = defines_as_compiled(*row);
    std::erase_if(defines, [&](const Setting& one) { return std::ranges::count(own, one) == 0; });
  }
  return defines;
}

// Empty if nothing stands in the way of an overall choice.
std::string obstacle_in(const std::vector<Winner>& winners) {
  if (winners.empty()) return "nothing ran on a device";
  for (const Winner& winner : winners) {
    const std::string place = group_title(winner.group->rows[0]);
    if (winner.row == nullptr) return "no case worked for " + place;
    if (!winner.usable) {
      return "no case is known to be right for " + place +
             "; add `expected` to the spec, or give --allow-unchecked";
    }
  }
  return "";
}

void choose_overall(Choice& choice) {
  const std::vector<RowList> cases = common_cases(choice.winners);
  std::vector<Candidate> candidates;
  for (const RowList& rows : cases) {
    Candidate candidate = weigh(rows, choice.winners);
    if (candidate.worst.known) candidates.push_back(std::move(candidate));
  }
  if (candidates.empty()) {
    choice.why_none = cases.empty() ? "no case was measured, and right, in every group"
                                    : "some best times are too short for the timer to give a loss";
    return;
  }
  const Candidate& first = *std::ranges::min_element(candidates, {}, merit_of);
  const auto alike = std::ranges::count_if(
      candidates, [&](const Candidate& other) { return other.worst.low <= first.worst.high; });
  choice.overall = {.rows = first.rows,
                    .defines = shared_defines(first.rows),
                    .losses = first.losses,
                    .worst_loss = first.worst.factor,
                    .candidates = cases.size(),
                    .ties = choice.winners.size() == 1 ? choice.winners[0].group->ranks.size() - 1
                                                       : static_cast<std::size_t>(alike) - 1};
}

}  // namespace

Settings defines_as_compiled(const Row& row) {
  Settings defines = row.defines;
  for (auto& [name, value] : defines) {
    const expr::Value* typed = row.define_texts ? find_setting(*row.define_texts, name) : nullptr;
    if (value.is(expr::Value::Kind::boolean))
      value = expr::Value::integer(value.as_truth() ? 1 : 0);
    value = typed != nullptr ? *typed : expr::Value::text(value.to_string());
  }
  return defines;
}

Choice choose(const joint::Study& study, bool allow_unchecked) {
  Choice choice{study.experiment};
  for (const auto& site : study.sites) {
    for (const GroupAnalysis& group : site->analysis->groups) {
      const Row& first = group.rows[0];
      if (!first.device || device_title(first) != device_title(*site->row)) continue;
      const Row* row = group.contenders.best;
      const bool checked = !right_rows(group.rows).empty();
      choice.winners.push_back(
          {site.get(), &group, row, checked, row != nullptr && (checked || allow_unchecked)});
    }
  }
  choice.why_none = obstacle_in(choice.winners);
  if (choice.why_none.empty()) choose_overall(choice);
  choice.warnings = warnings_for(choice, study);
  return choice;
}

}  // namespace xrun::best
