// The choices as tables and sentences.
#include <fmt/format.h>

#include <algorithm>

#include "best/print.hpp"
#include "join/joint_tables.hpp"
#include "report/compose.hpp"
#include "report/words.hpp"

namespace xrun::best {
namespace {

std::string lead_text(const Winner& winner) {
  if (winner.row == nullptr) return "none worked";
  const Leaders& leaders = winner.group->contenders;
  std::vector<std::string> parts;
  if (!leaders.tied.empty()) parts.push_back(fmt::format("ties with {}", leaders.tied.size()));
  if (!leaders.unclear.empty()) parts.push_back(fmt::format("{} close", leaders.unclear.size()));
  if (parts.empty()) parts.emplace_back(leaders.slower.empty() ? "only case" : "clear");
  if (!winner.checked) parts.emplace_back("unchecked");
  if (winner.group->partial) parts.emplace_back("unfinished");
  return join(parts, ", ");
}

std::string rate_text(const Row& row) {
  const auto rate = rate_in_unit(row, row.objective);
  return rate ? format_figure(rate) + " " + unit_of(row.objective).name : "";
}

doc::Table winner_table(const Choice& choice) {
  doc::Table table{{{"group"},
                    {.header = "best", .whole = true},
                    {"rate", {}, true},
                    {"time µs", {}, true},
                    {"lead"},
                    {"best of"},
                    {"overall's loss", {}, true}}};
  RowList all;
  for (const Winner& winner : choice.winners) {
    for (const Row& row : winner.group->rows) all.push_back(&row);
  }
  const Sweeps sweeps = sweeps_of(all);
  for (std::size_t index = 0; index < choice.winners.size(); ++index) {
    const Winner& winner = choice.winners[index];
    const Row* row = winner.row;
    const Search* search = winner.group->search;
    const bool compared = choice.overall && choice.winners.size() > 1;
    doc::add_row(
        table,
        {std::string(trim(winner.site->name + " " + to_string(winner.group->rows[0].params))),
         row != nullptr ? case_label(*row, sweeps) : "-", row != nullptr ? rate_text(*row) : "",
         row != nullptr ? format_figure(row->time_us) : "", lead_text(winner),
         search != nullptr ? tried_text(*search) : std::to_string(winner.group->rows.size()),
         compared ? format_ratio(choice.overall->losses[index]) : ""});
  }
  std::erase_if(table.columns, [](const doc::Column& column) {
    return std::ranges::all_of(column.cells, &std::string::empty, &doc::Text::text);
  });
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
  if (overall.rows[0]->objective == Objective::time)
    return "at worst it takes " + format_ratio(overall.worst_loss) + " times as long as the best";
  if (overall.rows[0]->objective == Objective::energy)
    return "at worst it uses " + format_ratio(overall.worst_loss) + " times the energy of the best";
  return "at worst it has " + format_ratio(1 / overall.worst_loss) + " times the rate of the best";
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
  const std::string variant = overall.rows[0]->variant;
  const bool checked = std::ranges::all_of(choice.winners, &Winner::checked);
  std::string text = fmt::format("{}{} {}.", trim(variant + " " + to_string(overall.defines)),
                                 checked ? "" : " (unchecked)",
                                 choice.winners.size() == 1 ? lone_group_text(choice.winners[0])
                                                            : many_groups_text(overall, checked));
  if (overall.ties > 0)
    text += " The samples cannot tell it from " + counted(overall.ties, "other case") + ".";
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
