// The choices as tables and sentences.
#include <fmt/format.h>

#include <algorithm>

#include "best/print.hpp"
#include "join/joint_tables.hpp"
#include "report/compose.hpp"
#include "report/gain.hpp"
#include "report/label_columns.hpp"
#include "report/words.hpp"

namespace xrun::best {
namespace {

std::string lead_text(const Winner& winner) {
  if (winner.row == nullptr) return "none worked";
  const BestCases& best_cases = winner.group->contenders;
  std::vector<std::string> parts;
  if (!best_cases.tied.empty())
    parts.push_back(fmt::format("ties with {}", best_cases.tied.size()));
  if (!best_cases.unclear.empty())
    parts.push_back(fmt::format("{} close", best_cases.unclear.size()));
  if (parts.empty()) parts.emplace_back(best_cases.slower.empty() ? "only case" : "clear");
  if (!winner.checked) parts.emplace_back("unchecked");
  if (winner.group->partial) parts.emplace_back("unfinished");
  return join(parts, ", ");
}

std::string rate_text(const Row& row) {
  const auto rate = rate_in_unit(row, row.objective);
  return rate ? format_figure(rate) + " " + unit_of(row.objective).name : "";
}

doc::Table winner_table(const Choice& choice) {
  doc::Table table{{{.header = "group", .role = doc::Role::label}}};
  const bool by_energy = choice.winners[0].group->rows[0].objective == Objective::energy;
  doc::Table figures{{{by_energy ? "energy" : "rate", {}, true},
                      {"time µs", {}, true},
                      {.header = "vs baseline", .drop_order = 1},
                      {"lead"},
                      {"best of"},
                      {"loss of the overall choice", {}, true}}};
  RowList all;
  RowList rows;
  for (const Winner& winner : choice.winners) {
    const Row* row = winner.row;
    const Search* search = winner.group->search;
    const bool compared = choice.overall && choice.winners.size() > 1;
    doc::add_row(
        table,
        {std::string(trim(winner.site->name + " " + to_string(winner.group->rows[0].params)))});
    doc::add_row(
        figures,
        {row != nullptr ? rate_text(*row) : "", row != nullptr ? format_figure(row->time_us) : "",
         row != nullptr ? gain_cell(*row, *winner.group, row->objective).text : "",
         lead_text(winner),
         search != nullptr ? tried_text(*search) : counted(winner.group->rows.size(), "case"),
         compared ? format_ratio(choice.overall->losses[rows.size()]) : ""});
    rows.push_back(row);
    for (const Row& each : winner.group->rows) all.push_back(&each);
  }
  doc::remove_empty_columns(figures);
  doc::add_columns(table, label_columns(rows, sweeps_of(all)));
  doc::add_columns(table, std::move(figures.columns));
  return table;
}

std::string lone_group_text(const Winner& winner) {
  const Search* search = winner.group->search;
  const Objective objective = winner.row->objective;
  return fmt::format(
      "is the best of {}{}",
      search != nullptr ? tried_text(*search) : counted(winner.group->rows.size(), "case"),
      objective == Objective::time ? "" : ", by " + word(objective));
}

std::string loss_text(const Overall& overall) {
  if (overall.worst_loss == 1) return "it is the best, or level with it, in each";
  return "at worst it " + difference_clause(overall.rows[0]->objective, false, overall.worst_loss) +
         " than the best";
}

std::string many_groups_text(const Overall& overall, bool checked) {
  const std::size_t count = overall.rows.size();
  const std::string measured = fmt::format("measured{} in {} groups", checked ? ", and right," : "",
                                           count == 2 ? "both" : fmt::format("all {}", count));
  if (overall.candidates == 1) return "alone was " + measured + ": " + loss_text(overall);
  return fmt::format("is closest to the best everywhere, of the {} cases that were {}: {}",
                     overall.candidates, measured, loss_text(overall));
}

}  // namespace

std::string overall_sentence(const Choice& choice) {
  if (!choice.overall) return "There is no overall choice: " + choice.why_none + ".";
  const Overall& overall = *choice.overall;
  const bool unnamed = overall.rows[0]->variant == unnamed_variant && !overall.defines.empty();
  const std::string variant = unnamed ? "" : overall.rows[0]->variant;
  const bool checked = std::ranges::all_of(choice.winners, &Winner::checked);
  std::string text = fmt::format("{}{} {}.", trim(variant + " " + to_string(overall.defines)),
                                 checked ? "" : " (unchecked)",
                                 choice.winners.size() == 1 ? lone_group_text(choice.winners[0])
                                                            : many_groups_text(overall, checked));
  if (overall.ties > 0)
    text += " It is too close to tell from " + counted(overall.ties, "other case") + ".";
  return text;
}

doc::Document choices_document(std::span<const Choice> choices) {
  doc::Document document;
  for (const Choice& choice : choices) {
    std::string title = choice.experiment->name;
    if (!choice.winners.empty()) {
      const Objective objective = choice.winners[0].group->rows[0].objective;
      if (objective != Objective::time) title += ", ranked by " + word(objective);
    }
    document.emplace_back(doc::Heading{title});
    if (!choice.winners.empty()) document.emplace_back(winner_table(choice));
    add_notes(document, joint::warning_notes(choice.warnings));
    document.emplace_back(doc::Paragraph{{overall_sentence(choice), doc::Tone::strong}});
  }
  return document;
}

}  // namespace xrun::best
