// Counters and energy, which a few cases get once their group's times are final.
#include "store/later_figures.hpp"

#include "store/records.hpp"

namespace xrun {

void add_figure(const FigureRecord& record, Row& row) {
  if (record.counters) row.counters = record.counters;
  if (record.energy) add_energy(*record.energy, row);
  if (!record.problem) return;
  row.warnings.push_back(
      (record.kind == LaterFigure::energy ? "no energy figure: " : "no counters: ") +
      *record.problem);
}

std::set<FigureKey> read_saved_figures(const std::filesystem::path& folder) {
  std::set<FigureKey> saved;
  for (const auto& file : attempt_files(folder)) {
    read_records(file, [&](Record& record) {
      const auto* figure = std::get_if<FigureRecord>(&record);
      if (figure != nullptr && !figure->problem) saved.insert(figure_key_of(*figure));
      return true;
    });
  }
  return saved;
}

}  // namespace xrun
