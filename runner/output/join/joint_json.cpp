// One problem of a joined report, for programs to read.
#include "join/joint.hpp"
#include "store/fields.hpp"

namespace xrun::joint {
namespace {

Json device_json(const Problem& problem, std::size_t index) {
  const Column& column = problem.columns[index];
  Json front = Json::array();
  for (const Line& line : problem.lines) {
    const Row* row = line.rows[index];
    if (row != nullptr && is_in_front(column.standing(*row))) front.push_back(line.label);
  }
  const Row& row = column.first();
  return {{"name", column.site->name}, {"run", column.site->run + 1},
          {"backend", row.backend},    {"vendor", row.vendor},
          {"device", row.device},      {"target", row.target},
          {"params", row.params},      {"best", front},
          {"objective", row.objective}};
}

Json line_json(const Problem& problem, const Line& line) {
  Json cells = Json::array();
  for (std::size_t index = 0; index < line.rows.size(); ++index) {
    const Row* row = line.rows[index];
    cells.push_back(row == nullptr ? Json()
                                   : Json{{"id", row->id},
                                          {"status", row->status},
                                          {"standing", problem.columns[index].standing(*row)},
                                          {"ratio", row->ratio},
                                          {"ratio_ci", row->ratio_ci},
                                          {"objective_ratio", row->objective_ratio}});
  }
  return {{"label", line.label}, {"worst_loss", line.worst_loss}, {"on", cells}};
}

}  // namespace

Json problem_json(const Study& study, const Problem& problem) {
  Json json{{"experiment", study.experiment->name}, {"params", problem.params}};
  for (const char* list : {"devices", "cases", "least_loss", "outputs"}) json[list] = Json::array();
  for (std::size_t index = 0; index < problem.columns.size(); ++index) {
    json["devices"].push_back(device_json(problem, index));
  }
  for (const Line& line : problem.lines) json["cases"].push_back(line_json(problem, line));
  for (const std::size_t line : problem.least_loss) {
    json["least_loss"].push_back(problem.lines[line].label);
  }
  for (const OutputMatch& match : problem.outputs) {
    json["outputs"].push_back({{"device", match.site->name},
                               {"against", match.other->name},
                               {"result", match.result},
                               {"message", match.reason}});
  }
  json["warnings"] = study.warnings;
  for (const std::string& warning : problem.warnings) json["warnings"].push_back(warning);
  return json;
}

}  // namespace xrun::joint
