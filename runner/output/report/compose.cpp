// Lays out an analysed run as a document.
#include "report/compose.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "report/case_table.hpp"
#include "report/conclusion.hpp"
#include "report/gain.hpp"
#include "report/label_columns.hpp"
#include "report/overview.hpp"
#include "report/remarks.hpp"
#include "report/repeated_warnings.hpp"
#include "report/test_section.hpp"
#include "report/winner_remarks.hpp"

namespace xrun {
namespace {

using doc::Document;
using doc::Tone;

constexpr std::size_t most_blocks = 24;

void add_hidden_note(doc::Notes& notes, const std::string& hidden, const RowList& rows) {
  const std::string failures = failure_counts(rows);
  std::string text = hidden + "; --all shows everything.";
  if (!failures.empty()) text += fmt::format(" Of all {} cases: {}.", rows.size(), failures);
  notes.entries.insert(notes.entries.begin(), doc::Notes::Entry{{"hidden", Tone::faint}, {text}});
}

// What all parts of one run's report share.
struct Composition {
  Document& document;
  bool all_rows;
  RepeatedWarnings repeated;
  std::set<std::string> explained;   // the remarks that an earlier experiment had
  bool shows_stopped_early = false;  // a table of this experiment has that mark
};

void add_block(Composition& report, const GroupAnalysis& group) {
  const RowList rows = rows_of(group.rows);
  const RowList shown = shown_rows(group, report.all_rows);
  const Sweeps sweeps = labelling_of(group);
  report.document.emplace_back(doc::Heading{ranking_title(group.rows[0], group.search), 2});
  doc::Table table = case_table(group, shown, sweeps);
  for (const auto& column : table.columns) {
    for (const doc::Text& cell : column.cells)
      report.shows_stopped_early |= cell.text.starts_with(stopped_early_mark);
  }
  const std::string constants = take_constant_columns(table);
  report.document.emplace_back(std::move(table));
  auto notes = case_remarks(
      rows, [&](const Row& row) { return short_label(row, sweeps); }, report.all_rows,
      report.repeated.texts);
  if (shown.size() < rows.size()) {
    add_hidden_note(notes, counted(rows.size() - shown.size(), "more case"), rows);
  }
  if (!constants.empty())
    notes.entries.insert(notes.entries.begin(),
                         doc::Notes::Entry{{"every row", Tone::faint}, {constants}});
  add_notes(report.document, std::move(notes));
}

void add_overview(Composition& report, std::span<const GroupAnalysis> groups,
                  const GroupNames& names) {
  RowList rows;
  std::set<std::string> devices;
  for (const GroupAnalysis& group : groups) {
    devices.insert(device_title(group.rows[0]));
    for (const Row& row : group.rows) rows.push_back(&row);
  }
  const Objective objective = groups[0].rows[0].objective;
  report.document.emplace_back(
      doc::Heading{"The best case of each of " + counted(groups.size(), "group") + ": " +
                       listed({devices.begin(), devices.end()}, 8) +
                       (objective == Objective::time ? "" : ", ranked by " + word(objective)),
                   2});
  const Sweeps sweeps = sweeps_of(rows);
  doc::Table table = overview_table(groups, names, sweeps);
  const std::size_t hidden = groups.size() - table.columns[0].cells.size();
  report.document.emplace_back(std::move(table));
  auto notes = case_remarks(
      rows, [&](const Row& row) { return short_label(row, sweeps) + " on " + names.group(row); },
      false, report.repeated.texts);
  const std::string left_out = hidden > 0 ? counted(hidden, "more group") + ", and " : "";
  add_hidden_note(notes, left_out + "each group's table", rows);
  add_notes(report.document, std::move(notes));
}

// The remarks on a few winners close the experiment. More would bury its sentences.
bool has_few_groups(const ExperimentAnalysis& analysis) {
  return std::ranges::count_if(analysis.groups, [](const GroupAnalysis& group) {
           return group.rows[0].device.has_value();
         }) <= 2;
}

void add_groups(Composition& report, const ExperimentAnalysis& analysis, const GroupNames& names) {
  if (analysis.groups.size() > most_blocks && !report.all_rows) {
    add_overview(report, analysis.groups, names);
    return;
  }
  const bool at_the_end = has_few_groups(analysis);
  for (const GroupAnalysis& group : analysis.groups) {
    add_block(report, group);
    if (!at_the_end) add_notes(report.document, winner_remarks(group, *analysis.experiment));
  }
}

void add_experiment(Composition& report, const ExperimentAnalysis& analysis,
                    const GroupNames& names) {
  const Experiment& experiment = *analysis.experiment;
  Document& document = report.document;
  document.emplace_back(
      doc::Heading{experiment.name + (experiment.question ? ": " + *experiment.question : "")});
  report.shows_stopped_early = false;
  add_groups(report, analysis, names);
  doc::Notes remarks = experiment_remarks(analysis);
  std::erase_if(remarks.entries, [&](const doc::Notes::Entry& entry) {
    if (entry.label.text == stopped_early_mark) return !report.shows_stopped_early;
    const bool is_general = entry.label.text == "time" || entry.label.text == "limits";
    return is_general && !report.explained.insert(entry.body.text).second;
  });
  add_notes(document, std::move(remarks));
  const TestLayout layout{report.all_rows,
                          std::ranges::any_of(analysis.groups, &GroupAnalysis::search)};
  if (!experiment.claims.empty()) document.emplace_back(doc::Heading{"Claims", 2});
  add_tests(document, experiment.claims, analysis.tests.claims, names, layout);
  if (!experiment.requirements.empty()) document.emplace_back(doc::Heading{"Requirements", 2});
  add_tests(document, experiment.requirements, analysis.tests.requirements, names, layout);
}

// `opening` goes before the first sentence.
Document closing_lines(const ExperimentAnalysis& analysis, const GroupNames& names,
                       std::string opening) {
  Document lines;
  const auto say = [&](const std::string& sentence) {
    lines.emplace_back(doc::Paragraph{{std::exchange(opening, "") + sentence, Tone::strong}});
  };
  std::vector<std::pair<const GroupAnalysis*, doc::Notes>> remarks;
  if (has_few_groups(analysis)) {
    for (const GroupAnalysis& group : analysis.groups) {
      if (group.rows[0].device)
        remarks.emplace_back(&group, winner_remarks(group, *analysis.experiment));
    }
  }
  if (std::ranges::all_of(remarks, [](const auto& one) { return one.second.entries.empty(); })) {
    std::ranges::for_each(closing_sentences(analysis, names), say);
    return lines;
  }
  for (auto& [group, notes] : remarks) {
    say(fmt::format("On {}: {}.", names.group(group->rows[0]),
                    finding_text(finding_of(*group, analysis.experiment->margin))));
    add_notes(lines, std::move(notes));
  }
  return lines;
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

void compose(const Analysis& analysis, bool all_rows, Document& document) {
  const Run& run = *analysis.run;
  Composition report{document, all_rows, repeated_warnings(analysis, all_rows)};
  const bool several = analysis.experiments.size() > 1;
  Document ending{doc::Paragraph{{"There are no results yet."}}};
  if (several) ending = {doc::Heading{"Summary"}};
  for (const ExperimentAnalysis& experiment : analysis.experiments) {
    GroupNames names;
    for (const GroupAnalysis& group : experiment.groups) names.add(group.rows[0]);
    add_experiment(report, experiment, names);
    const std::string opening = proviso_of(run) + trouble_text(experiment.tally);
    const Document closing = closing_lines(experiment, names, opening);
    if (several) {
      document.insert(document.end(), closing.begin(), closing.end());
      ending.emplace_back(doc::Paragraph{
          {experiment.experiment->name + ": " + opening + conclusion(experiment, names)}});
    } else {
      ending = closing;
    }
  }
  if (!report.repeated.texts.empty())
    document.emplace_back(doc::Heading{"Warnings for several tables", several ? 1 : 2});
  add_notes(document, std::move(report.repeated.notes));
  add_run_trouble(document, run, all_rows);
  document.insert(document.end(), ending.begin(), ending.end());
}

void print_document(const doc::Document& document, const ReportOptions& options,
                    std::ostream& out) {
  if (options.format == Format::markdown) {
    doc::print_markdown(document, out);
  } else {
    doc::print_terminal(document, options.colour, out, options.width);
  }
}

}  // namespace xrun
