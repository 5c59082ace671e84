// Lays out an analysed run as a document.
#include "report/compose.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/case_table.hpp"
#include "report/conclusion.hpp"
#include "report/remarks.hpp"
#include "report/test_section.hpp"

namespace xrun {
namespace {

using doc::Document;
using doc::Tone;

constexpr std::size_t most_blocks = 24;
constexpr std::size_t overview_lines = 40;

void add_hidden_note(doc::Notes& notes, const std::string& hidden, const RowList& rows) {
  const std::string failures = failure_counts(rows);
  std::string text = hidden + "; --all shows everything.";
  if (!failures.empty()) text += fmt::format(" Of all {} cases: {}.", rows.size(), failures);
  notes.entries.insert(notes.entries.begin(), doc::Notes::Entry{{"hidden", Tone::faint}, {text}});
}

void add_block(Document& document, const GroupAnalysis& group, bool all_rows) {
  const RowList rows = rows_of(group.rows);
  const RowList shown = shown_rows(group, all_rows);
  const Sweeps sweeps = labelling_of(group);
  document.emplace_back(doc::Heading{ranking_title(group.rows[0], group.search), 2});
  if (const Row* best = long_named_best(group, sweeps)) {
    document.emplace_back(doc::Paragraph{{"The first in rank is " + case_label(*best, sweeps) +
                                          ". Other cases show where they differ from it."}});
  }
  document.emplace_back(case_table(group, shown));
  auto notes = case_remarks(
      rows, [&](const Row& row) { return label_in_table(row, group, sweeps); }, all_rows);
  if (shown.size() < rows.size()) {
    add_hidden_note(notes, counted(rows.size() - shown.size(), "more case"), rows);
  }
  add_notes(document, std::move(notes));
}

void add_overview_line(doc::Table& table, const GroupAnalysis& group, const GroupNames& names) {
  const Leaders& leaders = group.leaders;
  std::array<std::string, 6> cells{names.group(group.rows[0]),
                                   "-",
                                   "-",
                                   "-",
                                   group.rows[0].device ? "none worked" : "not run",
                                   failure_counts(rows_of(group.rows))};
  if (const Row* best = leaders.best) {
    cells[1] = case_label(*best, labelling_of(group));
    const bool by_time = best->objective == Objective::time;
    cells[2] = format_figure(by_time ? best->time_us : rate_in_unit(*best, best->objective));
    cells[3] = format_ratio(by_time ? best->ratio : best->objective_ratio);
    cells[4] = !leaders.unclear.empty() ? "unclear"
               : !leaders.tied.empty()  ? "tie"
               : leaders.slower.empty() ? "only case"
                                        : "clear";
    if (!is_vouched_for(*best, group.rows)) cells[4] += ", unchecked";
    if (group.search != nullptr) cells[4] += ", of " + tried_text(*group.search);
  }
  for (std::size_t index = 0; index < cells.size(); ++index) {
    table.columns[index].cells.push_back({cells.at(index).empty() ? "-" : cells.at(index)});
  }
}

// One line for each group, spread evenly over the sweep if there are still too many.
void add_overview(Document& document, std::span<const GroupAnalysis> groups,
                  const GroupNames& names) {
  doc::Table table{
      {{"group"}, {"leader"}, {"time µs", {}, true}, {"ratio", {}, true}, {"lead"}, {"failures"}}};
  const Objective objective = groups[0].rows[0].objective;
  std::string ranking;
  if (objective != Objective::time) {
    table.columns[2].header = unit_of(objective).name;
    table.columns[3].header = "rate ratio";
    ranking = ", ranked by " + word(objective);
  }
  const std::size_t lines = std::min(groups.size(), overview_lines);
  for (std::size_t line = 0; line < lines; ++line) {
    add_overview_line(table, groups[line * (groups.size() - 1) / (lines - 1)], names);
  }
  RowList rows;
  std::set<std::string> devices;
  for (const GroupAnalysis& group : groups) {
    devices.insert(device_title(group.rows[0]));
    for (const Row& row : group.rows) rows.push_back(&row);
  }
  if (failure_counts(rows).empty()) table.columns.pop_back();
  document.emplace_back(doc::Heading{counted(groups.size(), "group") + ": " +
                                         listed({devices.begin(), devices.end()}, 8) + ranking,
                                     2});
  document.emplace_back(std::move(table));
  const Sweeps sweeps = sweeps_of(rows);
  auto notes = case_remarks(
      rows, [&](const Row& row) { return case_label(row, sweeps) + " on " + names.group(row); },
      false);
  const std::string left_out =
      lines < groups.size() ? counted(groups.size() - lines, "more group") + ", and " : "";
  add_hidden_note(notes, left_out + "each group's table", rows);
  add_notes(document, std::move(notes));
}

// Returns its closing sentences.
std::string add_experiment(Document& document, const ExperimentAnalysis& analysis, bool all_rows) {
  const Experiment& experiment = *analysis.experiment;
  GroupNames names;
  for (const GroupAnalysis& group : analysis.groups) names.add(group.rows[0]);
  document.emplace_back(
      doc::Heading{experiment.name + (experiment.question ? ": " + *experiment.question : "")});
  if (analysis.groups.size() > most_blocks && !all_rows) {
    add_overview(document, analysis.groups, names);
  } else {
    for (const GroupAnalysis& group : analysis.groups) add_block(document, group, all_rows);
  }
  add_notes(document, experiment_remarks(analysis));
  if (!experiment.claims.empty()) document.emplace_back(doc::Heading{"Claims", 2});
  const bool searched = std::ranges::any_of(analysis.groups, &GroupAnalysis::search);
  add_tests(document, experiment.claims, analysis.tests.claims, names, {all_rows, searched});
  if (!experiment.requirements.empty()) document.emplace_back(doc::Heading{"Requirements", 2});
  add_tests(document, experiment.requirements, analysis.tests.requirements, names,
            {all_rows, searched});
  return trouble_text(analysis.tally) + conclusion(analysis, names);
}

std::string gap_text(const Gap& gap) {
  std::string text = gap.shard.count > 1
                         ? fmt::format("Shard {}/{}", gap.shard.index, gap.shard.count)
                         : "The run";
  if (gap.searching) return text + " has not finished its search of " + join(gap.examples, "; ");
  text += gap.cases     ? " is missing " + counted(*gap.cases, "case")
          : gap.damaged ? " has a damaged plan, so cases may be missing"
                        : " has not started";
  if (gap.examples.empty()) return text;
  return text + (gap.cases ? ", starting with " : " its share of ") + join(gap.examples, "; ");
}

void add_gaps(Document& document, const Run& run, bool all_rows) {
  const std::size_t shown = all_rows ? run.gaps.size() : std::min(run.gaps.size(), most_blocks);
  const bool one_command = shown > 1 && run.gaps[0].command == run.gaps[1].command;
  for (const Gap& gap : std::span(run.gaps).first(shown)) {
    std::string text = gap_text(gap);
    if (!one_command) text += ". To finish it:";
    document.emplace_back(doc::Paragraph{{one_command ? text + "." : text, Tone::caution}});
    if (!one_command) document.emplace_back(doc::Command{gap.command});
  }
  if (one_command) {
    document.emplace_back(
        doc::Paragraph{{"To finish those that are no longer queued:", Tone::caution}});
    document.emplace_back(doc::Command{run.gaps[0].command});
  }
  if (shown == run.gaps.size()) return;
  document.emplace_back(doc::Paragraph{
      {"Also unfinished: " + counted(run.gaps.size() - shown, "more shard") + "; --all names them.",
       Tone::caution}});
}

// A whole run has an attempt or a gap for every shard.
std::string proviso_of(const Run& run) {
  if (!run.gaps.empty()) return "The run is unfinished, so this may change. ";
  if (run.attempts.empty()) return "";
  const Shard& last = run.attempts.back().shard;
  const auto is_sibling = [&](const Manifest& other) { return !overlaps(other.shard, last); };
  if (last.count == 1 || std::ranges::any_of(run.attempts, is_sibling)) return "";
  return fmt::format("This is shard {}/{} alone; xrun report judges the whole run. ", last.index,
                     last.count);
}

}  // namespace

void add_notes(Document& document, doc::Notes notes) {
  if (!notes.entries.empty()) document.emplace_back(std::move(notes));
}

std::string trouble_text(const Tally& tally) {
  std::string text;
  if (tally.failed > 0) {
    text += fmt::format("{} of {} failed. ", tally.failed, counted(tally.cases, "case"));
  }
  if (tally.unmet_requirements > 0) {
    text += counted(tally.unmet_requirements, "requirement check") + " did not hold. ";
  }
  return text;
}

void add_run_trouble(Document& document, const Run& run, bool all_rows) {
  doc::Notes damage;
  for (const auto& warning : run.warnings)
    damage.entries.push_back({{"warning", Tone::caution}, {warning}});
  add_gaps(document, run, all_rows);
  if (!damage.entries.empty()) document.emplace_back(doc::Heading{"Problems in the run folder", 2});
  add_notes(document, std::move(damage));
}

void compose(const Analysis& analysis, bool all_rows, Document& document) {
  const Run& run = *analysis.run;
  const std::string proviso = proviso_of(run);
  Document summary{doc::Heading{"Summary"}};
  for (const ExperimentAnalysis& experiment : analysis.experiments) {
    const std::string closing = proviso + add_experiment(document, experiment, all_rows);
    if (analysis.experiments.size() == 1) {
      summary = {doc::Paragraph{{closing, Tone::strong}}};
    } else {
      document.emplace_back(doc::Paragraph{{closing, Tone::strong}});
      summary.emplace_back(doc::Paragraph{{experiment.experiment->name + ": " + closing}});
    }
  }
  if (analysis.experiments.empty()) summary = {doc::Paragraph{{"There are no results yet."}}};
  add_run_trouble(document, run, all_rows);
  document.insert(document.end(), summary.begin(), summary.end());
}

void print_document(const doc::Document& document, const ReportOptions& options,
                    std::ostream& out) {
  if (options.format == Format::markdown) {
    doc::print_markdown(document, out);
  } else {
    doc::print_terminal(document, options.colour, out);
  }
}

}  // namespace xrun
