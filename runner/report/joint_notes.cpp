// The notes and sentences of a joined report.
#include <fmt/format.h>

#include <algorithm>

#include "report/conclusion.hpp"
#include "report/joint_tables.hpp"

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
  if (point.least_loss.empty()) {
    return "No case is right and measurable on every device, so none loses least.";
  }
  std::vector<std::string> labels;
  double worst = 1;
  for (const std::size_t index : point.least_loss) {
    labels.push_back(point.lines[index].label);
    worst = std::max(worst, *point.lines[index].worst_loss);
  }
  const auto rivals = static_cast<std::size_t>(std::ranges::count_if(
      point.lines, [](const Line& line) { return line.worst_loss.has_value(); }));
  const std::string among =
      rivals < point.lines.size() ? fmt::format(", of the {} that are right on all", rivals) : "";
  const bool differing =
      std::ranges::count(point.outputs, Outputs::differ, &OutputMatch::result) > 0;
  return fmt::format("Across devices{}, {} {}: at worst {} times the fastest there.{}",
                     rivals == 1 ? "" : among, listed(labels, 4),
                     rivals == 1         ? "is the only case that is right on all"
                     : labels.size() > 1 ? "lose least, in no clear order"
                                         : "loses least",
                     format_figure(worst),
                     differing ? " But the outputs differ, so some device is wrong." : "");
}

}  // namespace xrun::joint
