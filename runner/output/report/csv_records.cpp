// Prints the cases of runs as one table of RFC 4180.
#include "report/csv_records.hpp"

#include <algorithm>
#include <cmath>
#include <ostream>

#include "claims/fields.hpp"

namespace xrun {
namespace {

std::string csv_text(std::string_view raw) {
  std::string text = printable(raw);
  // A spreadsheet runs a cell that starts like a formula, quoted or not.
  if (trim(text).find_first_of("=+-@") == 0) text.insert(0, "'");
  if (text.find_first_of(",\";") == std::string::npos) return text;
  return '"' + replace_all(text, "\"", "\"\"") + '"';
}

std::string csv_cell(const expr::Value& value) {
  if (value.is(expr::Value::Kind::text)) return csv_text(value.as_text());
  return value.is_number() && std::isfinite(value.as_real()) ? value.to_string() : "";
}

// In order of first appearance.
std::vector<std::string> setting_columns(std::span<const Analysis> analyses, Settings Row::* kind) {
  std::vector<std::string> names;
  for (const Analysis& analysis : analyses) {
    for (const Row& row : analysis.run->rows) {
      for (const Setting& setting : row.*kind) {
        if (std::ranges::find(names, setting.name) == names.end()) names.push_back(setting.name);
      }
    }
  }
  return names;
}

void add_setting_cells(std::vector<std::string>& cells, const Settings& settings,
                       const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    const expr::Value* value = find_setting(settings, name);
    cells.push_back(value != nullptr ? csv_cell(*value) : "");
  }
}

// These and the later fields come after `run`, so that every earlier column keeps its place.
constexpr std::array ranking_columns{
    "rank", "objective", "objective_ratio", "objective_verdict", "stopped_early", "build_s"};

void add_ranking_cells(std::vector<std::string>& cells, const Row& row, std::optional<Rank> rank) {
  const auto number = [](std::optional<double> value) {
    return value ? csv_cell(expr::Value::real(*value)) : "";
  };
  cells.insert(cells.end(),
               {rank ? word(*rank) : "", word(row.objective), number(row.objective_ratio),
                row.objective_verdict ? word(*row.objective_verdict) : "",
                row.stopped_early ? csv_cell(expr::Value::boolean(*row.stopped_early)) : "",
                number(row.build_s)});
}

std::vector<std::string> identity_cells(const Row& row) {
  return {csv_text(row.id),
          csv_text(row.experiment),
          csv_text(row.variant),
          csv_text(row.backend),
          csv_text(row.vendor),
          csv_text(row.device.value_or("")),
          csv_text(row.target.value_or(""))};
}

}  // namespace

void print_csv(std::span<const Analysis> analyses, std::ostream& out) {
  const auto params = setting_columns(analyses, &Row::params);
  const auto defines = setting_columns(analyses, &Row::defines);
  std::vector<std::string> cells{"id",     "experiment", "variant", "backend",
                                 "vendor", "device",     "target"};
  // The prefixes keep a param named `status` apart from the result.
  for (const std::string& name : params) cells.push_back(csv_text("params." + name));
  for (const std::string& name : defines) cells.push_back(csv_text("defines." + name));
  const std::span fields(row_fields().begin(), std::ranges::find_if(row_fields(), is_later_field));
  const std::span later_fields = row_fields().subspan(fields.size());
  for (const Field& field : fields) cells.emplace_back(field.name);
  if (analyses.size() > 1) cells.emplace_back("run");
  cells.insert(cells.end(), ranking_columns.begin(), ranking_columns.end());
  for (const Field& field : later_fields) cells.emplace_back(field.name);
  out << join(cells, ",") << "\r\n";
  for (const Analysis& analysis : analyses) {
    for (const GroupAnalysis* group : groups_of(analysis)) {
      for (const Row& row : group->rows) {
        cells = identity_cells(row);
        add_setting_cells(cells, row.params, params);
        add_setting_cells(cells, row.defines, defines);
        for (const Field& field : fields) cells.push_back(csv_cell(field.read(row)));
        if (analyses.size() > 1) cells.push_back(std::to_string(&analysis - analyses.data() + 1));
        add_ranking_cells(cells, row, group->rank_of(row));
        for (const Field& field : later_fields) cells.push_back(csv_cell(field.read(row)));
        out << join(cells, ",") << "\r\n";
      }
    }
  }
}

}  // namespace xrun
