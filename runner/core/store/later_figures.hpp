// Counters and energy, which a few cases get once their group's times are final.
#pragma once

#include <filesystem>
#include <set>

#include "stats/energy.hpp"

namespace xrun {

enum class LaterFigure : std::uint8_t { counters, energy };
constexpr auto words_of(LaterFigure /*kind*/) { return std::array{"counters", "energy"}; }

// It holds for every row of the case with this fingerprint, and replaces an earlier one of its
// kind.
struct FigureRecord {
  std::string id;
  std::string fingerprint;
  LaterFigure kind = LaterFigure::counters;
  // One of these three is set.
  std::optional<Counters> counters;
  std::optional<EnergyReading> energy;
  std::optional<std::string> problem;
};

using FigureKey = std::tuple<std::string, std::string, LaterFigure>;
inline FigureKey figure_key_of(const FigureRecord& record) {
  return {record.id, record.fingerprint, record.kind};
}

void add_figure(const FigureRecord& record, Row& row);

// Those that the run has, and so need not be measured again.
std::set<FigureKey> read_saved_figures(const std::filesystem::path& folder);

}  // namespace xrun
