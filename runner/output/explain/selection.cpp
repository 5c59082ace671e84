// Finds the pairs of cases that two names on the command line mean.
#include "explain/selection.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/errors.hpp"
#include "common/text.hpp"
#include "report/analysis.hpp"
#include "report/words.hpp"
#include "stats/ranking.hpp"

namespace xrun {
namespace {

std::vector<std::string> settings_of(const Row& row) {
  std::vector<std::string> texts;
  for (const Settings* settings : {&row.defines, &row.params}) {
    for (const Setting& setting : *settings) texts.push_back(to_string(Settings{setting}));
  }
  return texts;
}

bool is_meant(const Row& row, std::string_view name) {
  if (name == row.id || name == row.variant) return true;
  if (!name.starts_with(row.variant + ":")) return false;
  const auto settings = settings_of(row);
  return std::ranges::all_of(
      split(name.substr(row.variant.size() + 1), ','),
      [&](std::string_view wanted) { return std::ranges::count(settings, trim(wanted)) > 0; });
}

RowList rows_meant(Group rows, const std::string& name) {
  RowList meant = rows_of(rows);
  std::erase_if(meant, [&](const Row* row) { return !is_meant(*row, name); });
  return meant;
}

// A variant of one of these names hides it.
bool is_role(const Run& run, const std::string& name) {
  return (name == "best" || name == "baseline") &&
         std::ranges::count(run.rows, name, &Row::variant) == 0;
}

RowList rows_in_role(const GroupAnalysis& group, const std::string& role) {
  const Row* row = role == "best" ? group.contenders.best : baseline_of(group.rows);
  return row != nullptr ? RowList{row} : RowList();
}

void require_known(const Run& run, const std::string& name) {
  if (is_role(run, name) || !rows_meant(run.rows, name).empty()) return;
  const std::string variant = name.substr(0, name.find(':'));
  std::set<std::string> variants;
  std::set<std::string> settings;
  for (const Row& row : run.rows) {
    variants.insert(row.variant);
    if (row.variant != variant) continue;
    for (std::string& setting : settings_of(row)) settings.insert(std::move(setting));
  }
  if (!variants.contains(variant)) {
    throw InputError(fmt::format("the run has no variant or case id '{}'; {}", variant,
                                 suggest(variant, std::vector(variants.begin(), variants.end()))));
  }
  throw InputError(fmt::format(
      "no case of {} has {}; {}", variant, name.substr(variant.size() + 1),
      settings.empty() ? "it has no params or defines"
                       : "its cases have " + listed({settings.begin(), settings.end()}, 12)));
}

ChosenCase choose_case(const RowList& meant, Group group) {
  const RowList timed = ranked(meant);
  const auto built =
      std::ranges::find_if(meant, [](const Row* row) { return row->code_digest.has_value(); });
  const Row* row = !timed.empty() ? timed.front() : built != meant.end() ? *built : meant.front();
  ChosenCase chosen{row, short_label(*row, sweeps_of(rows_of(group)))};
  if (meant.size() > 1) {
    chosen.note =
        fmt::format("{} is {} of {} cases; name another as {}:NAME=value.", chosen.label,
                    timed.empty() ? "the first" : "the best ranked", meant.size(), row->variant);
  }
  return chosen;
}

// A label of many defines would drown every sentence, so a note gives it once.
void shorten_labels(CasePair& pair, const std::string& a, const std::string& b) {
  constexpr std::size_t longest_label = 32;
  if (std::max(pair.a.label.size(), pair.b.label.size()) <= longest_label) return;
  for (auto [chosen, label] : {std::pair(&pair.a, a), std::pair(&pair.b, b)}) {
    chosen->note = fmt::format("{} is {}. {}", label, chosen->label,
                               replace_all(chosen->note, chosen->label, "It"));
    chosen->label = label;
  }
}

CasePair pair_across_groups(const Row& a, const Row& b) {
  if (a.vendor != b.vendor) {
    throw InputError(
        fmt::format("the figures of {} and {} do not mean the same; name two cases of one vendor",
                    a.vendor, b.vendor));
  }
  const auto chosen = [](const Row& row) {
    const std::string label = fmt::format("{} ({})", row.variant, row.id);
    return ChosenCase{&row, label,
                      fmt::format("{} is of {}, {}.", label, row.experiment, group_title(row))};
  };
  return {chosen(a), chosen(b)};
}

void require_best(const Run& run, const Analysis& analysis, const std::string& name) {
  const auto has_best = [](const GroupAnalysis* group) {
    return group->contenders.best != nullptr;
  };
  if (name == "best" && is_role(run, name) && std::ranges::none_of(groups_of(analysis), has_best))
    throw InputError("no case of the run is right and timed, so none is the best; name two cases");
}

}  // namespace

std::vector<CasePair> choose_pairs(const Run& run, const std::string& a, const std::string& b) {
  if (run.rows.empty()) throw InputError("the run has no results yet; finish it with --resume");
  require_known(run, a);
  const std::string& other = b.empty() ? a : b;
  require_known(run, other);
  const std::array roles{is_role(run, a), is_role(run, other)};
  std::vector<CasePair> pairs;
  bool identical = false;
  const Analysis analysis = analyse(run);
  for (const GroupAnalysis* group : groups_of(analysis)) {
    const RowList as = roles[0] ? rows_in_role(*group, a) : rows_meant(group->rows, a);
    const RowList bs = roles[1] ? rows_in_role(*group, other) : rows_meant(group->rows, other);
    if (as.empty() || bs.empty()) continue;
    CasePair pair{choose_case(as, group->rows), choose_case(bs, group->rows)};
    shorten_labels(pair, roles[0] ? a : "A", roles[1] ? other : "B");
    if (is_one_case(pair)) pair.b = {pair.a.row, pair.a.label};
    identical = is_one_case(pair) && !b.empty() && !roles[0] && !roles[1];
    if (!identical) pairs.push_back(std::move(pair));
  }
  if (!pairs.empty()) return pairs;
  if (identical) {
    throw InputError(
        fmt::format("'{}' and '{}' mean the same case; name two, as in VARIANT:NAME=value", a, b));
  }
  require_best(run, analysis, a);
  require_best(run, analysis, other);
  const auto first = std::ranges::find(run.rows, a, &Row::id);
  const auto second = std::ranges::find(run.rows, b, &Row::id);
  if (first != run.rows.end() && second != run.rows.end())
    return {pair_across_groups(*first, *second)};
  throw InputError(
      fmt::format("no group has both '{}' and '{}'; name two cases of one experiment, "
                  "device and params, or give two ids",
                  a, b));
}

}  // namespace xrun
