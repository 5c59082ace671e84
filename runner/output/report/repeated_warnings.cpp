// The warnings that several groups of a run have in common, so that each is told only once.
#include "report/repeated_warnings.hpp"

#include <algorithm>

#include "report/remarks.hpp"
#include "report/words.hpp"

namespace xrun {
namespace {

struct WarnedPlaces {
  std::vector<std::string> names;  // one for each group
  std::size_t cases = 0;
};

void add_places(const GroupAnalysis& group, const std::string& name,
                std::map<std::string, WarnedPlaces>& places) {
  std::map<std::string, RowList> warned;
  for (const Row& row : group.rows) {
    for (const std::string& text : warnings_of(row)) {
      RowList& rows = warned[text];
      if (rows.empty() || rows.back() != &row) rows.push_back(&row);
    }
  }
  for (const auto& [text, rows] : warned) {
    const Sweeps sweeps = labelling_of(group);
    const auto label_of = [&](const Row& row) { return short_label(row, sweeps); };
    const bool everyone = rows.size() == group.rows.size();
    places[text].names.push_back((everyone ? "every case" : listed_cases(rows, label_of)) + name);
    places[text].cases += rows.size();
  }
}

}  // namespace

RepeatedWarnings repeated_warnings(const Analysis& analysis, bool all_rows) {
  std::map<std::string, WarnedPlaces> places;
  for (const ExperimentAnalysis& experiment : analysis.experiments) {
    GroupNames names;
    for (const GroupAnalysis& group : experiment.groups) names.add(group.rows[0]);
    const std::string of =
        analysis.experiments.size() > 1 ? " of " + experiment.experiment->name : "";
    for (const GroupAnalysis& group : experiment.groups)
      add_places(group, of + " on " + names.group(group.rows[0]), places);
  }
  constexpr std::size_t most_warnings = 8;
  constexpr std::size_t most_places = 4;
  RepeatedWarnings repeated;
  for (auto& [text, where] : places) {
    const std::size_t groups = where.names.size();
    if (groups < 2 || (repeated.texts.size() == most_warnings && !all_rows)) continue;
    if (groups > most_places && !all_rows) {
      where.names.resize(most_places - 1);
      where.names.push_back("cases of " + counted(groups - where.names.size(), "more group"));
    }
    const bool everyone = where.cases == analysis.run->rows.size();
    repeated.texts.insert(text);
    repeated.notes.entries.push_back(
        {{"warning", doc::Tone::caution},
         {(everyone ? "every case" : join(where.names, "; ")) + ": " + text}});
  }
  return repeated;
}

}  // namespace xrun
