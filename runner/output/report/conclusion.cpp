// The plain sentences on what won.
#include "report/conclusion.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/gain.hpp"

namespace xrun {
namespace {

constexpr std::size_t most_named = 4;

// The best case comes first. Short names go in the plan's order, so that equal sets of cases read
// alike in every group.
std::string names_of(RowList rows, Group group, const Sweeps& sweeps) {
  const auto unchecked = [&](const Row* row) { return !is_vouched_for(*row, group); };
  const bool all_unchecked = std::ranges::all_of(rows, unchecked);
  const auto label_of = [&](const Row& row) {
    return short_label(row, sweeps) + (!all_unchecked && unchecked(&row) ? " (unchecked)" : "");
  };
  RowList in_order = rows;
  if (rows.size() <= most_named) std::ranges::sort(in_order);
  std::string text = listed_cases(in_order, label_of);
  const bool names_all = rows.size() <= most_named && text.ends_with(label_of(*in_order.back()));
  if (!names_all) text = listed_cases(rows, label_of);
  if (all_unchecked) return text + (rows.size() > 1 ? " (all unchecked)" : " (unchecked)");
  return text + (!names_all && std::ranges::any_of(rows, unchecked) ? " (some unchecked)" : "");
}

std::string by_objective(const Row& row) {
  return row.objective == Objective::time ? "" : " by " + word(row.objective);
}

std::string only_case_words(const GroupAnalysis& group) {
  if (group.rows.size() == 1 && group.search == nullptr) return " is the only case";
  return std::ranges::any_of(group.rows, lacks_its_energy) ? " is the only case with a reading"
                                                           : " is the only case that worked";
}

std::string lead_of_search(const GroupAnalysis& group, const std::string& names) {
  const BestCases& best_cases = group.best_cases;
  const std::string by = by_objective(*best_cases.best);
  const std::string best =
      "the best of " + tried_text(*group.search) + (by.empty() ? "" : ",") + by;
  if (!best_cases.unclear.empty()) return "there is no clear winner among " + names + ", " + best;
  if (!best_cases.tied.empty()) return names + " tie for " + best;
  if (!best_cases.slower.empty()) return names + " is " + best;
  return names + only_case_words(group) + " of " + tried_text(*group.search);
}

std::string lead_of(const GroupAnalysis& group, const Sweeps& sweeps) {
  const BestCases& best_cases = group.best_cases;
  RowList front{best_cases.best};
  front.insert(front.end(), best_cases.tied.begin(), best_cases.tied.end());
  front.insert(front.end(), best_cases.unclear.begin(), best_cases.unclear.end());
  const std::string names = names_of(front, group.rows, sweeps);
  if (group.search != nullptr) return lead_of_search(group, names);
  const Objective objective = best_cases.best->objective;
  const bool by_time = objective == Objective::time;
  const std::string top = by_time              ? "fastest"
                          : is_rate(objective) ? "the highest " + word(objective)
                                               : "the lowest energy";
  if (!best_cases.unclear.empty())
    return "there is no clear winner" + by_objective(*best_cases.best) + " among " + names;
  if (!best_cases.tied.empty()) return names + " tie for " + top;
  if (!best_cases.slower.empty()) return names + (by_time ? " is " : " has ") + top;
  return names + only_case_words(group);
}

// The gain over the baseline if there is one, and else the next case's loss.
void add_factor(Finding& finding, const GroupAnalysis& group, const Sweeps& sweeps, double margin) {
  const BestCases& best_cases = group.best_cases;
  if (best_cases.slower.empty()) return;
  const auto baseline = std::ranges::find_if(best_cases.slower, &Row::baseline);
  const bool gained = baseline != best_cases.slower.end();
  const Row& loser = gained ? **baseline : *best_cases.slower.front();
  const Row* lead = baseline_of(group.rows);
  if (gained ||
      std::ranges::count(best_cases.tied, lead) + std::ranges::count(best_cases.unclear, lead) ==
          0) {
    lead = best_cases.best;
  }
  const Comparison comparison = compare_costs(loser, *lead, margin);
  if (!comparison.ratio || comparison.verdict != Verdict::slower) return;
  finding.factor = cautious_factor(*comparison.ratio, loser, *lead);
  const auto [verb, after] = difference_words(loser.objective, gained);
  const std::string name = short_label(loser, sweeps);
  const bool is_short = name.size() <= longest_list / 2;
  if (gained) {
    const bool alone = best_cases.tied.empty() && best_cases.unclear.empty();
    finding.before = (alone ? "; it " : "; the best of them ") + verb;
    finding.after = after + " than the baseline" + (is_short ? ", " + name : "");
    return;
  }
  const std::string subject = !is_short                      ? "the next"
                              : best_cases.slower.size() > 1 ? "the next, " + name + ","
                                                             : name;
  finding.before = "; " + subject + " " + verb;
  finding.after = after;
}

std::string caveat_of(const GroupAnalysis& group, const Sweeps& sweeps, double margin) {
  const Row& best = *group.best_cases.best;
  RowList wrong = rows_of(group.rows);
  std::erase_if(wrong, [&](const Row* row) {
    return row->status != Status::mismatch ||
           compare_costs(*row, best, margin).verdict != Verdict::faster;
  });
  std::string caveat;
  if (!wrong.empty()) {
    const auto label_of = [&](const Row& row) { return short_label(row, sweeps); };
    // A long label here would read like a second winner.
    const bool is_short = label_of(*wrong[0]).size() <= longest_list / 2;
    caveat = fmt::format(
        "; {} {} {} but wrong",
        is_short ? listed_cases(wrong, label_of) : counted(wrong.size(), "other case"),
        wrong.size() == 1 ? "is" : "are", best.objective == Objective::time ? "faster" : "ahead");
  }
  const Row* baseline = baseline_of(group.rows);
  if (baseline != nullptr && baseline->status == Status::mismatch && best.check &&
      best.check->against == "baseline") {
    caveat += "; but it was checked only against a baseline that is itself a mismatch";
  }
  if (best.check && best.check->weak == true)
    caveat += "; but the check is weak, so a wrong case can pass (see the warning)";
  if (const auto unread = std::ranges::count_if(group.rows, lacks_its_energy); unread > 0) {
    caveat += "; but " + counted(static_cast<std::size_t>(unread), "case") +
              " worked and got no energy reading (see the warning)";
  }
  if (best.sanitized == false) caveat += "; but it was not sanitized (see the warning)";
  return caveat;
}

// Findings with the same words, and where each was made.
struct Agreement {
  Finding finding;
  double highest = 0;  // `finding.factor` is the lowest
  std::vector<std::string> places;
};

class Agreements {
 public:
  void add(const Finding& finding, std::string place) {
    const auto [at, fresh] = places_.try_emplace(
        finding.lead + finding.before + finding.after + finding.caveat, all_.size());
    if (fresh) all_.push_back({finding});
    Agreement& agreement = all_[at->second];
    agreement.finding.factor = std::min(agreement.finding.factor, finding.factor);
    agreement.highest = std::max(agreement.highest, finding.factor.value_or(0));
    agreement.places.push_back(std::move(place));
  }
  [[nodiscard]] const std::vector<Agreement>& all() const { return all_; }

 private:
  std::vector<Agreement> all_;
  std::map<std::string, std::size_t> places_;
};

std::string sentence(const std::string& where, const Agreement& agreement) {
  Finding finding = agreement.finding;
  if (finding.factor && format_factor(agreement.highest) != format_factor(*finding.factor))
    finding.after = " to " + format_factor(agreement.highest) + finding.after;
  return fmt::format("On {}: {}.", where, finding_text(finding));
}

std::vector<std::string> device_sentences(const std::string& device,
                                          std::vector<Agreement> agreements) {
  if (agreements.size() == 1) return {sentence(device, agreements[0])};
  std::ranges::stable_sort(agreements, std::greater(),
                           [](const Agreement& agreement) { return agreement.places.size(); });
  std::vector<std::string> sentences;
  std::size_t others = 0;
  for (const Agreement& agreement : agreements) {
    if (sentences.size() < most_named) {
      sentences.push_back(sentence(device + " at " + listed(agreement.places, 3), agreement));
    } else {
      others += agreement.places.size();
    }
  }
  if (others > 0)
    sentences.push_back("The result differs for " + counted(others, "other problem") + ".");
  return sentences;
}

}  // namespace

Finding finding_of(const GroupAnalysis& group, double margin) {
  if (group.best_cases.best == nullptr) {
    const bool any_right = std::ranges::count(group.rows, Status::ok, &Row::status) > 0;
    if (!any_right) return {"no case worked, so nothing won"};
    const bool by_energy = group.rows[0].objective == Objective::energy;
    return {
        fmt::format("no case has {}, so nothing won", by_energy ? "an energy reading" : "a time")};
  }
  const Sweeps sweeps = labelling_of(group);
  Finding finding{lead_of(group, sweeps)};
  add_factor(finding, group, sweeps, margin);
  finding.caveat = caveat_of(group, sweeps, margin);
  return finding;
}

std::string finding_text(const Finding& finding) {
  return finding.lead + finding.before + (finding.factor ? format_factor(*finding.factor) : "") +
         finding.after + finding.caveat;
}

std::vector<std::string> closing_sentences(const ExperimentAnalysis& analysis,
                                           const GroupNames& names) {
  Agreements overall;
  std::vector<std::string> devices;
  std::map<std::string, Agreements> by_device;
  for (const GroupAnalysis& group : analysis.groups) {
    const Row& row = group.rows[0];
    if (!row.device) continue;
    const Finding finding = finding_of(group, analysis.experiment->margin);
    const std::string device = names.device(row);
    if (!by_device.contains(device)) devices.push_back(device);
    by_device[device].add(finding, names.params(row));
    overall.add(finding, device);
  }
  if (analysis.groups.empty()) return {"There are no results, so nothing won."};
  if (devices.empty()) return {"Nothing ran on a device, so nothing won."};
  if (overall.all().size() == 1)
    return {sentence(listed(devices, devices.size()), overall.all()[0])};
  std::vector<std::string> sentences;
  for (const std::string& device : devices) {
    std::ranges::move(device_sentences(device, by_device[device].all()),
                      std::back_inserter(sentences));
  }
  return sentences;
}

std::string conclusion(const ExperimentAnalysis& analysis, const GroupNames& names) {
  return join(closing_sentences(analysis, names), " ");
}

}  // namespace xrun
