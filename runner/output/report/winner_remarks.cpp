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
// Where only some cases ran, a value that was tried less often may just have had bad company.
constexpr std::size_t fewest_tries = 5;

struct TellingDefine {
  const DefineEffect* effect;
  const ValueEffect* worst;
};

// The defines with a value whose best case is shown to be behind, the largest loss first.
std::vector<TellingDefine> telling_defines(const std::vector<DefineEffect>& effects,
                                           const GroupAnalysis& group, bool sampled) {
  std::vector<TellingDefine> found;
  for (const DefineEffect& effect : effects) {
    const ValueEffect* worst = nullptr;
    for (const ValueEffect& value : effect.values) {
      if (group.rank_of(*value.best) || (sampled && value.cases < fewest_tries)) continue;
      if (value.loss > (worst != nullptr ? worst->loss : 1)) worst = &value;
    }
    if (worst != nullptr) found.push_back({&effect, worst});
  }
  std::ranges::stable_sort(found, std::greater(), [](const auto& one) { return one.worst->loss; });
  return found;
}

std::string effect_text(const TellingDefine& define, const GroupAnalysis& group, bool sampled) {
  std::vector<std::string> leading;
  for (const ValueEffect& value : define.effect->values) {
    if (group.rank_of(*value.best)) leading.push_back(value.value.to_string());
  }
  const Row& best = *group.contenders.best;
  const double loss = cautious_factor(define.worst->loss, *define.worst->best, best);
  return fmt::format("{} {} best; with {}, the best case{} {}.", listed(leading, 4),
                     leading.size() > 1 ? "are" : "is", define.worst->value.to_string(),
                     sampled ? " tried" : "", difference_clause(best.objective, false, loss));
}

void add_define_remarks(const GroupAnalysis& group, const Experiment& experiment,
                        doc::Notes& notes) {
  const std::vector<DefineEffect> effects = effects_in(group, experiment);
  if (effects.size() < 2) return;  // the table says it all
  const bool sampled = group.search != nullptr || group.partial;
  const std::vector<TellingDefine> telling = telling_defines(effects, group, sampled);
  const auto add = [&](const char* label, const std::string& text) {
    notes.entries.push_back({{label, doc::Tone::faint}, {text}});
  };
  if (sampled && (telling.empty() || group.rows.size() < fewest_tries * effects.size())) {
    add("defines", "The cases tried do not show which of them matter.");
    return;
  }
  std::vector<std::string> lesser;
  for (std::size_t index = 0; index < telling.size(); ++index) {
    const std::string& name = telling[index].effect->name;
    if (index < most_defines) {
      add(index == 0 ? "matters most" : "then",
          name + ": " + effect_text(telling[index], group, sampled));
    } else {
      lesser.push_back(name);
    }
  }
  if (!lesser.empty()) add("then", listed(lesser, 6) + ".");
  if (sampled) {
    add("caution", "Not every combination was tried, so other defines may cause these gaps.");
    return;
  }
  std::vector<std::string> others;
  for (const DefineEffect& effect : effects) {
    if (std::ranges::count(telling, &effect, &TellingDefine::effect) == 0)
      others.push_back(effect.name);
  }
  if (!others.empty()) add("no clear effect", listed(others, 6) + ".");
}

}  // namespace

doc::Notes winner_remarks(const GroupAnalysis& group, const Experiment& experiment) {
  doc::Notes notes;
  const Row* best = group.contenders.best;
  if (best == nullptr) return notes;
  if (const std::string clause = share_clause(*best); !clause.empty()) {
    const char* subject = best == group.leaders.best ? "The best case " : "The best checked case ";
    notes.entries.push_back({{"limit", doc::Tone::faint}, {subject + clause + "."}});
  }
  add_define_remarks(group, experiment, notes);
  return notes;
}

}  // namespace xrun
