// What follows the sentence on a group's winner: its share of the limits, and which defines matter.
#include "report/winner_remarks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/gain.hpp"
#include "report/limits.hpp"
#include "report/words.hpp"

namespace xrun {
namespace {

constexpr std::size_t most_defines = 3;

std::string effect_text(const DefineEffect& effect, const ValueEffect& worst,
                        const GroupAnalysis& group) {
  std::vector<std::string> leading;
  for (const ValueEffect& value : effect.values) {
    if (group.rank_of(*value.best)) leading.push_back(value.value.to_string());
  }
  const Row& best = *group.contenders.best;
  const double loss = cautious_factor(worst.loss, *worst.best, best);
  const bool alone =
      std::ranges::all_of(group.rows, [&](const Row& row) { return row.variant == best.variant; });
  return fmt::format("{}{}: {} {} best; with {}, the best case{} {}.", effect.name,
                     alone ? "" : " in " + best.variant, listed(leading, 4),
                     leading.size() > 1 ? "are" : "is", worst.value.to_string(),
                     is_sampled(group) ? " tried" : "",
                     difference_clause(best.objective, false, loss));
}

void add_define_remarks(const GroupAnalysis& group, const Experiment& experiment,
                        doc::Notes& notes) {
  const std::vector<DefineEffect> effects = effects_in(group, experiment);
  if (effects.size() < 2) return;  // the table says it all
  const auto add = [&](const char* label, const std::string& text) {
    notes.entries.push_back({{label, doc::Tone::faint}, {text}});
  };
  if (is_sampled(group) && !effects[0].worst) {
    add("defines", "The cases tried do not show which of them matter.");
    return;
  }
  std::vector<std::string> lesser;
  std::vector<std::string> others;
  for (std::size_t index = 0; index < effects.size(); ++index) {
    const DefineEffect& effect = effects[index];
    if (effect.worst && index < most_defines) {
      add(index == 0 ? "matters most" : "then", effect_text(effect, *effect.worst, group));
    } else {
      (effect.worst ? lesser : others).push_back(effect.name);
    }
  }
  if (!lesser.empty()) add("matter less", listed(lesser, 6) + ".");
  if (const std::string failing = never_worked_text(group, experiment); !failing.empty())
    add("never worked", failing);
  if (is_sampled(group)) {
    add("caution", "Not every combination was tried, so other defines may cause these gaps.");
  } else if (!others.empty()) {
    add("no clear effect", listed(others, 6) + ".");
  }
}

}  // namespace

std::string never_worked_text(const GroupAnalysis& group, const Experiment& experiment) {
  if (group.contenders.best == nullptr) return "";
  std::vector<std::string> texts;
  for (const Setting& define :
       values_that_never_worked(group.rows, *group.contenders.best, experiment))
    texts.push_back(to_string(Settings{define}));
  if (texts.empty()) return "";
  return listed(texts, 6) + (is_sampled(group) ? ", in the cases tried." : ".");
}

doc::Notes winner_remarks(const GroupAnalysis& group, const Experiment& experiment) {
  doc::Notes notes;
  const Row* best = group.contenders.best;
  if (best == nullptr) return notes;
  if (const std::string clause = share_clause(*best); !clause.empty()) {
    const char* subject =
        best == group.best_cases.best ? "The best case " : "The best checked case ";
    notes.entries.push_back({{"limit", doc::Tone::faint}, {subject + clause + "."}});
  }
  add_define_remarks(group, experiment, notes);
  return notes;
}

}  // namespace xrun
