// Joins two runs by id, and judges each case's status and resources.
#include "compare/changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "claims/fields.hpp"
#include "compare/times.hpp"
#include "report/analysis.hpp"
#include "stats/groups.hpp"
#include "stats/outputs.hpp"

namespace xrun {
namespace {

bool worked(const Row& row) { return row.status == Status::ok || row.status == Status::compiled; }
expr::Value status_value(const Row& row) { return expr::Value::text(word(row.status)); }

void judge_status(const Row& before, const Row& after, std::vector<Change>& list) {
  const bool failed = !ended_as_expected(before);
  const bool fails = !ended_as_expected(after);
  if (before.status == after.status && !failed && !fails) return;
  Change change{&after,
                Effect::note,
                "status",
                status_value(before),
                status_value(after),
                after.message.value_or("")};
  // A case that has grown past a limit of the device is as lost as one that fails.
  if ((fails && !failed) || (worked(before) && after.status == Status::skipped)) {
    change.effect = Effect::regression;
  } else if (fails) {
    change.remark = "it failed before, too";
  } else if (worked(after)) {
    change.effect = Effect::improvement;
  }
  list.push_back(std::move(change));
}

// Where `gates`, more of it is a regression. Returns whether both figures are known.
bool judge_figure(const Row& before, const Row& after, const char* name, bool gates,
                  std::vector<Change>& list) {
  const auto read = find_field(name)->read;
  Change change{&after, Effect::note, name, read(before), read(after)};
  const auto size = [](const expr::Value& value) {
    return value.is(expr::Value::Kind::boolean) ? (value.as_truth() ? 1.0 : 0.0) : value.as_real();
  };
  const bool known =
      !change.before.is(expr::Value::Kind::unknown) && !change.after.is(expr::Value::Kind::unknown);
  if (change.before == change.after) return known;
  if (gates && known) {
    change.effect =
        size(change.after) > size(change.before) ? Effect::regression : Effect::improvement;
  }
  list.push_back(std::move(change));
  return known;
}

void judge_resources(const Row& before, const Row& after, std::vector<Change>& list) {
  // A case that was not built has no figures, which its status already explains.
  if (!before.code_digest || !after.code_digest) return;
  judge_figure(before, after, "stack_bytes", true, list);
  const bool sized = judge_figure(before, after, "spill_bytes", true, list);
  if (!sized || before.resources.spill_bytes == after.resources.spill_bytes) {
    judge_figure(before, after, "spills", true, list);
  }
  for (const char* name : {"registers", "shared_bytes", "occupancy"}) {
    judge_figure(before, after, name, false, list);
  }
}

void judge_checking(const Row& before, const Row& after, std::vector<Change>& list) {
  const auto add = [&](const char* field, const std::string& was, const std::string& is) {
    list.push_back({&after, Effect::note, field, expr::Value::text(was), expr::Value::text(is)});
  };
  if (after.status == Status::ok && before.check && !after.check) add("check", "on", "off");
  if (before.precision != after.precision) {
    add("precision", word(before.precision), word(after.precision));
  }
}

// Rows of xrun 1.0 have no input digest, only the part of the fingerprint that also has the launch.
bool has_same_inputs(const Row& before, const Row& after) {
  if (before.input_digest && after.input_digest) return before.input_digest == after.input_digest;
  return before.fingerprint.size() > 24 && after.fingerprint.size() > 24 &&
         before.fingerprint.substr(16, 8) == after.fingerprint.substr(16, 8);
}

// Without `expected`, a run compares its cases only with each other, so a mistake in code that they
// all share shows only here.
void judge_outputs(const Row& before, const Row& after, std::vector<Change>& list) {
  if (before.status != Status::ok || after.status != Status::ok) return;
  for (const OutputSample& now : after.outputs) {
    const auto earlier = std::ranges::find(before.outputs, now.name, &OutputSample::name);
    if (earlier == before.outputs.end()) continue;
    const auto [likeness, reason] = match_samples(now, *earlier);
    const bool same_sources = before.source_digest == after.source_digest;
    if (likeness == Likeness::identical || (likeness == Likeness::agree && same_sources)) continue;
    const auto named = [](const OutputSample& sample) {
      return expr::Value::text(sample.name + " #" + sample.digest.substr(0, 6));
    };
    Change change{&after,          Effect::note, "outputs",
                  named(*earlier), named(now),   "new against old: " + reason};
    if (!has_same_inputs(before, after)) {
      change.remark = "the inputs changed too";
    } else if (now.expected) {
      change.remark = now.name + " still matches `expected`";
    } else if (likeness == Likeness::agree || now.allow > 0) {
      change.remark += "; add `expected` to check every value";
    } else {
      change.effect = Effect::regression;
    }
    list.push_back(std::move(change));
  }
}

Change addition(const Row& row) {
  const bool fails = !ended_as_expected(row);
  return {&row,
          fails ? Effect::regression : Effect::added,
          "status",
          {},
          status_value(row),
          fails ? "a new case: " + row.message.value_or("not as the spec expects") : ""};
}

// Whether it worked before is unknown if the old run's search did not try it.
void judge_new_case(const Row& row, bool old_searched, Changes& changes) {
  Change change = addition(row);
  ++(old_searched ? changes.untried : changes.added);
  if (old_searched) {
    if (ended_as_expected(row)) return;
    change.effect = Effect::note;
    change.remark = "the old run did not try it: " + row.message.value_or(word(row.status));
  }
  changes.list.push_back(std::move(change));
}

void compare_bests(Group after, std::span<const RowPair> pairs, std::span<const Group> old_groups,
                   Changes& changes) {
  const auto before = std::ranges::find_if(
      old_groups, [&](Group group) { return in_one_group(group[0], after[0]); });
  if (before == old_groups.end()) return;
  // The margin has no say in which case is first.
  const RowPair best{analyse_group(*changes.old_run, *before, 0).contenders.best,
                     analyse_group(*changes.new_run, after, 0).contenders.best};
  if (best.before != nullptr && best.after != nullptr) judge_best(best, pairs, changes);
}

void add_missing_cases(std::span<const Group> old_groups,
                       const std::unordered_map<std::string_view, const Row*>& unmet,
                       Changes& changes) {
  for (const Group group : old_groups) {
    const bool searched = search_of(*changes.new_run, group[0]) != nullptr;
    for (const Row& row : group) {
      if (!unmet.contains(row.id)) continue;
      ++(searched ? changes.untried : changes.removed);
      if (!searched) changes.list.push_back({&row, Effect::removed, "status", status_value(row)});
    }
  }
}

void review_run(const Run& run, const char* name, Changes& changes) {
  if (!run.gaps.empty()) {
    changes.problems.push_back(
        fmt::format("The {} run is unfinished; go on with: {}", name, run.gaps[0].command));
  }
  changes.warnings.insert(changes.warnings.end(), run.warnings.begin(), run.warnings.end());
}

std::map<std::string, std::string> toolchains_of(const Run& run) {
  std::map<std::string, std::string> toolchains;
  for (const Manifest& manifest : run.attempts) {
    for (const Target& target : manifest.targets) {
      toolchains[target_key(target)] =
          target.compiler + (target.device ? ", driver " + target.device->driver : "");
    }
  }
  return toolchains;
}

void review_runs(Changes& changes) {
  review_run(*changes.old_run, "old", changes);
  review_run(*changes.new_run, "new", changes);
  if (changes.joined == 0) {
    changes.problems.emplace_back(
        "No case is in both runs, so nothing was compared. Cases join by experiment, variant, "
        "params, defines, backend and device model: give both runs the same of these.");
  }
  const auto earlier = toolchains_of(*changes.old_run);
  for (const auto& [target, toolchain] : toolchains_of(*changes.new_run)) {
    const auto found = earlier.find(target);
    if (found == earlier.end() || found->second == toolchain) continue;
    changes.warnings.push_back(
        fmt::format("The tools for {} changed from {} to {}.", target, found->second, toolchain));
  }
}

}  // namespace

Changes changes_between(const Run& old_run, const Run& new_run, const Thresholds& thresholds) {
  Changes changes{&old_run, &new_run, thresholds};
  std::unordered_map<std::string_view, const Row*> unmet;
  for (const Row& row : old_run.rows) unmet[row.id] = &row;
  std::size_t unjudged = 0;
  const std::vector<Group> old_groups = split_groups(old_run.rows);
  for (const Group group : split_groups(new_run.rows)) {
    const bool old_searched = search_of(old_run, group[0]) != nullptr;
    std::vector<RowPair> pairs;
    for (const Row& after : group) {
      const auto found = unmet.extract(after.id);
      if (!found) {
        judge_new_case(after, old_searched, changes);
        continue;
      }
      const Row& before = *found.mapped();
      pairs.push_back({&before, &after});
      judge_status(before, after, changes.list);
      judge_resources(before, after, changes.list);
      judge_checking(before, after, changes.list);
      judge_outputs(before, after, changes.list);
    }
    changes.joined += pairs.size();
    unjudged += judge_times(pairs, changes);
    if (old_searched || search_of(new_run, group[0]) != nullptr)
      compare_bests(group, pairs, old_groups, changes);
  }
  add_missing_cases(old_groups, unmet, changes);
  review_runs(changes);
  if (unjudged > 0) {
    changes.warnings.push_back(
        fmt::format("The times of {} were not judged: that needs {} samples in each run, and one "
                    "cache setting.",
                    counted(unjudged, "case"), fewest_samples_for_verdict));
  }
  return changes;
}

std::size_t count_of(const Changes& changes, Effect effect) {
  return static_cast<std::size_t>(std::ranges::count(changes.list, effect, &Change::effect));
}

}  // namespace xrun
