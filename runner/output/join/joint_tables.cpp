// The tables of a joined report.
#include "join/joint_tables.hpp"

#include <algorithm>
#include <deque>

#include "report/case_table.hpp"
#include "report/gain.hpp"
#include "report/label_columns.hpp"
#include "report/test_section.hpp"
#include "report/words.hpp"

namespace xrun::joint {
namespace {

using doc::Text;
using doc::Tone;

Text ratio_cell(const Column& column, const Row* row) {
  if (row == nullptr) return {"-", Tone::faint};
  const Standing standing = column.standing(*row);
  const Tone trouble = ended_as_expected(*row) ? Tone::caution : Tone::bad;
  if (standing == Standing::untimed) return {word(row->status), trouble};
  Text gain = gain_cell(*row, *column.group, row->objective);
  if (gain.text.empty()) return {word(standing), is_right(standing) ? Tone::plain : trouble};
  if (standing == Standing::wrong) return gain;
  if (standing == Standing::behind || standing == Standing::alone) return {gain.text};
  const Tone tone = standing == Standing::close ? Tone::plain
                    : is_in_front(standing)     ? Tone::good
                                                : trouble;
  return {gain.text + ", " + word(standing), tone};
}

// A define that a variant does not sweep may differ between the devices of one line.
std::vector<doc::Column> line_labels(const Problem& problem, std::span<const Line* const> lines) {
  std::deque<Row> cases;
  RowList rows;
  for (const Line* line : lines) {
    const Row& row = line->any_row();
    rows.push_back(&cases.emplace_back(
        Row{.variant = row.variant, .defines = swept_defines(row, problem.sweeps)}));
  }
  return label_columns(rows, problem.sweeps);
}

Text outcomes_cell(const std::map<TestOutcome, std::size_t>& counts) {
  if (counts.empty()) return {"-", Tone::faint};
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [outcome, count] : counts) {
    parts.push_back(word(outcome) + (counts.size() > 1 ? " in " + std::to_string(count) : ""));
  }
  return {join(parts, ", "), outcome_label(counts.rbegin()->first).tone};
}

std::optional<doc::Table> vendor_table(const Problem& problem, std::span<const Line* const> lines,
                                       const std::string& vendor) {
  const GroupAnalysis* group = nullptr;
  RowList rows;
  doc::Column targets{.header = "target", .role = doc::Role::label};
  for (std::size_t index = 0; index < problem.columns.size(); ++index) {
    const Column& column = problem.columns[index];
    if (column.timed() || column.first().vendor != vendor) continue;
    group = column.group;
    for (const Line* line : lines) {
      if (line->rows[index] == nullptr) continue;
      rows.push_back(line->rows[index]);
      targets.cells.push_back({column.site->name});
    }
  }
  if (rows.empty()) return std::nullopt;
  doc::Table table = case_table(*group, rows, problem.sweeps);
  table.columns.insert(std::ranges::find(table.columns, doc::Role::figure, &doc::Column::role),
                       std::move(targets));
  return table;
}

std::string test_header(const Site& site) {
  const bool searched = std::ranges::any_of(site.analysis->groups, [&](const auto& group) {
    return group.search != nullptr && device_title(group.rows[0]) == device_title(*site.row);
  });
  return site.name + (searched ? ", cases tried" : "");
}

}  // namespace

std::vector<const Line*> shown_lines(const Problem& problem, bool all_rows) {
  constexpr std::size_t most_whole = 24;
  constexpr std::size_t from_each = 4;
  const bool whole = all_rows || problem.lines.size() <= most_whole;
  std::set<const Row*> wanted;
  for (const Column& column : problem.columns) {
    RowList order = column.timed() ? ranked(rows_of(column.group->rows)) : RowList();
    std::erase_if(order, [&](const Row* row) { return !is_right(column.standing(*row)); });
    if (order.empty() && (column.timed() || timed_columns(problem) == 0)) {
      order = rows_of(column.group->rows);
    }
    order.resize(std::min(order.size(), from_each));
    wanted.insert(order.begin(), order.end());
    wanted.insert(baseline_of(column.group->rows));
  }
  wanted.erase(nullptr);
  const auto steady =
      std::span(problem.least_loss).first(std::min(problem.least_loss.size(), from_each));
  std::vector<const Line*> lines;
  for (std::size_t index = 0; index < problem.lines.size(); ++index) {
    const Line& line = problem.lines[index];
    if (whole || std::ranges::count(steady, index) > 0 ||
        std::ranges::any_of(line.rows, [&](const Row* row) { return wanted.contains(row); })) {
      lines.push_back(&line);
    }
  }
  return lines;
}

doc::Table ratio_table(const Problem& problem, std::span<const Line* const> lines) {
  doc::Table table{line_labels(problem, lines)};
  doc::Column losses{"worst loss", {}, true};
  for (const Line* line : lines) {
    losses.cells.push_back(line->worst_loss ? Text{format_ratio(line->worst_loss)}
                                            : Text{"-", Tone::faint});
  }
  for (std::size_t index = 0; index < problem.columns.size(); ++index) {
    const Column& column = problem.columns[index];
    if (!column.timed()) continue;
    doc::Column cells{column.site->name};
    for (const Line* line : lines) cells.cells.push_back(ratio_cell(column, line->rows[index]));
    table.columns.push_back(std::move(cells));
  }
  if (timed_columns(problem) > 1) table.columns.push_back(std::move(losses));
  return table;
}

std::map<std::string, doc::Table> vendor_tables(const Problem& problem,
                                                std::span<const Line* const> lines) {
  std::map<std::string, doc::Table> tables;
  for (const Column& column : problem.columns) {
    const std::string& vendor = column.first().vendor;
    if (tables.contains(vendor)) continue;
    if (auto table = vendor_table(problem, lines, vendor)) tables[vendor] = std::move(*table);
  }
  return tables;
}

doc::Table test_table(const Study& study, bool requirements) {
  using Identity = std::pair<std::string, std::string>;  // runs may give one wording two tests
  doc::Table table{{{requirements ? "requirement" : "claim"}}};
  std::vector<Identity> tests;
  for (const auto& site : study.sites) {
    const Experiment& experiment = *site->analysis->experiment;
    for (const Test& test : requirements ? experiment.requirements : experiment.claims) {
      if (std::ranges::count(tests, Identity(test.says, test.test)) > 0) continue;
      tests.emplace_back(test.says, test.test);
      table.columns[0].cells.push_back({test.says});
    }
  }
  for (const auto& site : study.sites) {
    std::map<Identity, std::map<TestOutcome, std::size_t>> counts;
    const TestResults& results = site->analysis->tests;
    for (const TestResult& result : requirements ? results.requirements : results.claims) {
      if (device_title(result.group[0]) != device_title(*site->row)) continue;
      ++counts[{result.test->says, result.test->test}][result.outcome];
    }
    if (counts.empty() && !site->row->device) continue;
    doc::Column& column = table.columns.emplace_back(doc::Column{test_header(*site)});
    for (const Identity& test : tests) column.cells.push_back(outcomes_cell(counts[test]));
  }
  return table;
}

doc::Table run_table(std::span<const Analysis> analyses) {
  doc::Table table{{{"run"}, {"folder"}, {"host"}, {"started"}, {"xrun"}, {"cases", {}, true}}};
  for (std::size_t index = 0; index < analyses.size(); ++index) {
    const Run& run = *analyses[index].run;
    const Manifest& manifest = run.attempts.back();
    doc::add_row(table, {std::to_string(index + 1), run.folder.string(), manifest.host,
                         manifest.started, manifest.version, std::to_string(run.rows.size())});
  }
  return table;
}

}  // namespace xrun::joint
