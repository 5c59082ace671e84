// The plain sentences on what won.
#include "report/conclusion.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "stats/rank.hpp"

namespace xrun {
namespace {

constexpr std::size_t most_named = 4;

// In the plan's order, so that equal sets of cases read alike in every group.
std::string names_of(RowList rows, Group group, const Sweeps& sweeps) {
  const auto unchecked = [&](const Row* row) { return !is_vouched_for(*row, group); };
  const bool any_unchecked = std::ranges::any_of(rows, unchecked);
  const bool all_unchecked = std::ranges::all_of(rows, unchecked);
  if (rows.size() <= most_named) std::ranges::sort(rows);
  std::vector<std::string> names(rows.size());
  for (std::size_t index = 0; index < std::min(rows.size(), most_named); ++index) {
    names[index] = case_label(*rows[index], sweeps);
    if (!all_unchecked && rows.size() <= most_named && unchecked(rows[index])) {
      names[index] += " (unchecked)";
    }
  }
  const std::string text = listed(names, most_named);
  if (all_unchecked) return text + (rows.size() > 1 ? " (all unchecked)" : " (unchecked)");
  return text + (any_unchecked && rows.size() > most_named ? " (some unchecked)" : "");
}

std::string by_objective(const Row& row) {
  return row.objective == Objective::time ? "" : " by " + word(row.objective);
}

std::string lead_of_search(const GroupAnalysis& group, const std::string& names) {
  const Leaders& leaders = group.leaders;
  const std::string by = by_objective(*leaders.best);
  const std::string best =
      "the best of " + tried_text(*group.search) + (by.empty() ? "" : ",") + by;
  if (!leaders.unclear.empty()) return "there is no clear winner among " + names + ", " + best;
  if (!leaders.tied.empty()) return names + " tie for " + best;
  if (!leaders.slower.empty()) return names + " is " + best;
  return names + " is the only case that worked of " + tried_text(*group.search);
}

std::string lead_of(const GroupAnalysis& group, const Sweeps& sweeps) {
  const Leaders& leaders = group.leaders;
  RowList front{leaders.best};
  front.insert(front.end(), leaders.tied.begin(), leaders.tied.end());
  front.insert(front.end(), leaders.unclear.begin(), leaders.unclear.end());
  const bool names_only_best = front.size() > 1 && long_named_best(group, sweeps) != nullptr;
  const std::string names =
      names_only_best ? fmt::format("{} and {} more", names_of({leaders.best}, group.rows, sweeps),
                                    front.size() - 1)
                      : names_of(front, group.rows, sweeps);
  if (group.search != nullptr) return lead_of_search(group, names);
  const Objective objective = leaders.best->objective;
  const bool by_time = objective == Objective::time;
  const std::string top = by_time ? "fastest" : "the highest " + word(objective);
  if (!leaders.unclear.empty())
    return "there is no clear winner" + by_objective(*leaders.best) + " among " + names;
  if (!leaders.tied.empty()) return names + " tie for " + top;
  if (!leaders.slower.empty()) return names + (by_time ? " is " : " has ") + top;
  return names + (group.rows.size() == 1 ? " is the only case" : " is the only case that worked");
}

// The gain over the baseline if there is one, and else the next case's loss.
void add_factor(Finding& finding, const GroupAnalysis& group, const Sweeps& sweeps, double margin) {
  const Leaders& leaders = group.leaders;
  if (leaders.slower.empty()) return;
  const auto baseline = std::ranges::find_if(leaders.slower, &Row::baseline);
  const bool gained = baseline != leaders.slower.end();
  const Row& loser = gained ? **baseline : *leaders.slower.front();
  const Row* lead = baseline_of(group.rows);
  if (gained ||
      std::ranges::count(leaders.tied, lead) + std::ranges::count(leaders.unclear, lead) == 0) {
    lead = leaders.best;
  }
  const Comparison comparison = compare_costs(loser, *lead, margin);
  if (!comparison.ratio || comparison.verdict != Verdict::slower) return;
  finding.factor = comparison.ratio;
  // On an unsteady machine the median of the rounds' ratios can be far from the ratio of the two
  // medians. The sentence then follows the times in the table.
  const double by_times =
      loser.time_us.value_or(0) / work_of(loser) / (lead->time_us.value_or(0) / work_of(*lead));
  const bool times_compare = loser.batch == lead->batch || is_far_ahead_of_baseline(1 / by_times);
  if (times_compare && loser.samples_us.size() >= lead->samples_us.size() && by_times > 1 &&
      std::isfinite(by_times) && std::abs(by_times / *comparison.ratio - 1) > drift_allowance) {
    finding.factor = by_times;
  }
  const std::string name = case_label(loser, sweeps);
  const bool is_long = long_named_best(group, sweeps) != nullptr;
  if (loser.objective != Objective::time) {
    const char* role = gained ? "the baseline, " : leaders.slower.size() > 1 ? "the next, " : "";
    finding.before = "; that is ";
    finding.after = " times the rate of " + (role + name);
    return;
  }
  finding.before = is_long  ? (gained ? "; the baseline takes " : "; the next takes ")
                   : gained ? "; the baseline, " + name + ", takes "
                   : leaders.slower.size() > 1 ? "; the next, " + name + ", takes "
                                               : "; " + name + " takes ";
  finding.after = " times as long";
}

std::string caveat_of(const GroupAnalysis& group, const Sweeps& sweeps, double margin) {
  const Row& best = *group.leaders.best;
  std::vector<std::string> wrong;
  for (const Row& row : group.rows) {
    if (row.status == Status::mismatch &&
        compare_costs(row, best, margin).verdict == Verdict::faster) {
      wrong.push_back(case_label(row, sweeps));
    }
  }
  std::string caveat;
  if (!wrong.empty()) {
    caveat = fmt::format("; {} {} {} but wrong", listed(wrong, most_named),
                         wrong.size() == 1 ? "is" : "are",
                         best.objective == Objective::time ? "faster" : "ahead");
  }
  const Row* baseline = baseline_of(group.rows);
  if (baseline != nullptr && baseline->status == Status::mismatch && best.check &&
      best.check->against == "baseline") {
    caveat += "; but it was checked only against a baseline that is itself a mismatch";
  }
  if (best.check && best.check->weak == true)
    caveat += "; but the check is weak, so a wrong case can pass (see the warning)";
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
  const Finding& finding = agreement.finding;
  std::string factor = format_figure(finding.factor);
  if (finding.factor && format_figure(agreement.highest) != factor) {
    factor += " to " + format_figure(agreement.highest);
  }
  return fmt::format("On {}: {}{}{}{}{}.", where, finding.lead, finding.before, factor,
                     finding.after, finding.caveat);
}

std::string device_sentences(const std::string& device, std::vector<Agreement> agreements) {
  if (agreements.size() == 1) return sentence(device, agreements[0]);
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
    sentences.push_back("The result differs at " + counted(others, "other point") + ".");
  return join(sentences, " ");
}

}  // namespace

Finding finding_of(const GroupAnalysis& group, double margin) {
  if (group.leaders.best == nullptr) {
    const bool any_right = std::ranges::count(group.rows, Status::ok, &Row::status) > 0;
    return {any_right ? "no case has a time, so nothing won" : "no case worked, so nothing won"};
  }
  const Sweeps sweeps = labelling_of(group);
  Finding finding{lead_of(group, sweeps)};
  add_factor(finding, group, sweeps, margin);
  finding.caveat = caveat_of(group, sweeps, margin);
  return finding;
}

std::string conclusion(const ExperimentAnalysis& analysis, const GroupNames& names) {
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
  if (analysis.groups.empty()) return "There are no results, so nothing won.";
  if (devices.empty()) return "Nothing ran on a device, so nothing won.";
  if (overall.all().size() == 1) return sentence(listed(devices, devices.size()), overall.all()[0]);
  std::vector<std::string> sentences;
  sentences.reserve(devices.size());
  for (const std::string& device : devices) {
    sentences.push_back(device_sentences(device, by_device[device].all()));
  }
  return join(sentences, " ");
}

}  // namespace xrun
