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

doc::Notes problem_notes(const Problem& problem) {
  constexpr std::array tones{Tone::good, Tone::good, Tone::caution, Tone::bad, Tone::faint};
  doc::Notes notes = warning_notes(problem.warnings);
  for (const OutputMatch& match : problem.outputs) {
    notes.entries.push_back({{"outputs", tones.at(static_cast<std::size_t>(match.result))},
                             {fmt::format("{} against {}: {} ({}).", match.site->name,
                                          match.other->name, word(match.result), match.reason)}});
  }
  return notes;
}

doc::Notes failure_notes(const Study& study) {
  RowList rows;
  std::map<const Row*, std::pair<const Problem*, const Site*>> places;
  for (const Problem& problem : study.problems) {
    for (const Line& line : problem.lines) {
      for (std::size_t column = 0; column < line.rows.size(); ++column) {
        if (line.rows[column] == nullptr) continue;
        rows.push_back(line.rows[column]);
        places[rows.back()] = {&problem, problem.columns[column].site};
      }
    }
  }
  const auto label_of = [&](const Row& row) {
    const auto [problem, site] = places.at(&row);
    return short_label(row, problem->sweeps) + " on " + site->name;
  };
  return case_remarks(rows, label_of, false);
}

doc::Notes winner_notes(const Problem& problem) {
  doc::Notes notes;
  for (const Column& column : problem.columns) {
    if (!column.timed()) continue;
    const Finding found = finding_of(*column.group, column.site->analysis->experiment->margin);
    notes.entries.push_back({{column.site->name, Tone::strong}, {finding_text(found)}});
  }
  return notes;
}

}  // namespace xrun::joint
