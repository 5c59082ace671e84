// The notes and sentences of a joined report.
#include <fmt/format.h>

#include <algorithm>

#include "join/joint_tables.hpp"
#include "report/conclusion.hpp"
#include "report/remarks.hpp"

namespace xrun::joint {

using doc::Tone;

doc::Notes warning_notes(const std::vector<std::string>& warnings) {
  doc::Notes notes;
  for (const std::string& text : warnings) {
    notes.entries.push_back({{"warning", Tone::caution}, {text}});
  }
  return notes;
}

doc::Notes point_notes(const Point& point) {
  constexpr std::array tones{Tone::good, Tone::good, Tone::caution, Tone::bad, Tone::faint};
  doc::Notes notes = warning_notes(point.warnings);
  for (const OutputMatch& match : point.outputs) {
    notes.entries.push_back({{"outputs", tones.at(static_cast<std::size_t>(match.result))},
                             {fmt::format("{} against {}: {} ({}).", match.site->name,
                                          match.other->name, word(match.result), match.reason)}});
  }
  return notes;
}

doc::Notes failure_notes(const Study& study) {
  RowList rows;
  std::map<const Row*, std::pair<const Line*, const Site*>> places;
  for (const Point& point : study.points) {
    for (const Line& line : point.lines) {
      for (std::size_t column = 0; column < line.rows.size(); ++column) {
        if (line.rows[column] == nullptr) continue;
        rows.push_back(line.rows[column]);
        places[rows.back()] = {&line, point.columns[column].site};
      }
    }
  }
  const auto label_of = [&](const Row& row) {
    const auto [line, site] = places.at(&row);
    return line->label + " on " + site->name;
  };
  return case_remarks(rows, label_of, false);
}

doc::Notes winner_notes(const Point& point) {
  doc::Notes notes;
  for (const Column& column : point.columns) {
    if (!column.timed()) continue;
    const Finding found = finding_of(*column.group, column.site->analysis->experiment->margin);
    notes.entries.push_back(
        {{column.site->name, Tone::strong},
         {found.lead + found.before + format_figure(found.factor) + found.after + found.caveat}});
  }
  return notes;
}

std::string least_loss_sentence(const Point& point) {
  if (timed_columns(point) < 2) return "";
  if (!objective_of(point)) return "The objectives differ, so no case loses least.";
  const bool searched = std::ranges::any_of(
      point.columns, [](const Column& column) { return column.group->search != nullptr; });
  const std::string right = searched ? "tried and right" : "right";
  if (point.least_loss.empty()) {
    return searched
               ? "No case was tried, right and measurable on every device, so none loses least."
               : "No case is right and measurable on every device, so none loses least.";
  }
  std::vector<std::string> labels;
  double worst = 1;
  for (const std::size_t index : point.least_loss) {
    labels.push_back(point.lines[index].label);
    worst = std::max(worst, *point.lines[index].worst_loss);
  }
  const auto rivals = static_cast<std::size_t>(std::ranges::count_if(
      point.lines, [](const Line& line) { return line.worst_loss.has_value(); }));
  const std::string names = listed(labels, 4);
  const bool by_rate = is_by_rate(point);
  const std::string loss =
      fmt::format("at worst {} times the {}{} there", format_figure(by_rate ? 1 / worst : worst),
                  by_rate ? "highest rate" : "fastest", searched ? " tried" : "");
  const std::string unbeaten =
      fmt::format("no other {}{} on any device.", searched ? "that was tried " : "",
                  by_rate ? "has a clearly higher rate" : "is clearly faster");
  std::string text = "Across devices, ";
  if (rivals > 1 && rivals < point.lines.size()) {
    text += fmt::format("of the {} cases that are {} on all, ", rivals, right);
  }
  text += rivals == 1         ? names + " alone is " + right + " on all."
          : labels.size() > 1 ? names + " lose least, in no clear order: " + loss + "."
          : worst == 1        ? names + " loses least: " + unbeaten
                              : names + " loses least: " + loss + ".";
  return text + (outputs_differ(point) ? " But the outputs differ between devices." : "");
}

}  // namespace xrun::joint
