// Prints each group as a document of T4's results schema 1.0.0, with times in milliseconds.
#include "report/t4_results.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ostream>

#include "claims/fields.hpp"
#include "store/json.hpp"

namespace xrun {
namespace {

const char* t4_invalidity(Status status) {
  switch (status) {
    case Status::ok:
      return "correct";
    case Status::mismatch:
      return "correctness";
    case Status::build_failed:
      return "compile";
    case Status::timeout:
      return "timeout";
    case Status::skipped:
      return "constraints";
    default:
      return "runtime";
  }
}

Json t4_times(const Row& row) {
  Json times = Json::object();
  if (row.build_s) {
    // The schema has the first name, and Kernel Tuner writes the second.
    times["compilation_time"] = *row.build_s * 1e3;
    times["compilation"] = *row.build_s * 1e3;
  }
  times["runtimes"] = Json::array();
  for (const double sample : row.samples_us) times["runtimes"].push_back(sample / 1e3);
  return times;
}

Json t4_measurements(const Row& row) {
  Json list = Json::array();
  const auto add = [&](const std::string& name, double value, const std::string& unit) {
    const Json entry{{"name", name}, {"value", value}, {"unit", unit}};
    // Some readers take the first for the objective.
    list.insert(name == word(row.objective) ? list.begin() : list.end(), entry);
  };
  // A reader that ranks by these must not pick a wrong case.
  if (row.status != Status::ok || !row.time_us) return list;
  add("time", *row.time_us / 1e3, "ms");
  for (const auto rate : {Objective::items_per_s, Objective::bytes_per_s, Objective::flops_per_s}) {
    if (const auto value = rate_of(row, work_of(row.metrics, rate)))
      add(word(rate), *value, metric_of(rate) + "/s");
  }
  if (row.energy_mj) add("energy", *row.energy_mj / 1e3, "J");
  if (row.power_w) add("power", *row.power_w, "W");
  return list;
}

Json t4_result(const Row& row, const Experiment& experiment) {
  Json configuration = row.defines;
  if (experiment.variants.size() > 1)
    configuration[configuration.contains("variant") ? "xrun.variant" : "variant"] = row.variant;
  return {{"configuration", configuration},
          {"times", t4_times(row)},
          {"invalidity", t4_invalidity(row.status)},
          {"correctness", row.status == Status::ok ? 1 : 0},
          {"measurements", t4_measurements(row)},
          {"objectives", Json::array({word(row.objective)})}};
}

void print_t4_group(const Run& run, const Experiment& experiment, const GroupAnalysis& group,
                    std::ostream& out) {
  const Row& first = group.rows.front();
  const Json metadata{{"timeunit", "milliseconds"},
                      {"experiment", first.experiment},
                      {"backend", first.backend},
                      {"device", first.device.value_or("")},
                      {"params", first.params},
                      {"whole_space", !group.partial && search_of(run, first) == nullptr}};
  out << R"({"schema_version":"1.0.0","metadata":)" << dump(metadata) << R"(,"results":[)";
  for (const Row& row : group.rows)
    out << (&row == &first ? "" : ",") << dump(t4_result(row, experiment));
  out << "]}\n";
}

}  // namespace

std::vector<std::string> print_t4(std::span<const Analysis> analyses, std::ostream& out) {
  std::size_t printed = 0;
  std::size_t only_compiled = 0;
  for (const Analysis& analysis : analyses) {
    for (const ExperimentAnalysis& experiment : analysis.experiments) {
      for (const GroupAnalysis& group : experiment.groups) {
        const bool on_device = group.rows.front().device.has_value();
        if (on_device) print_t4_group(*analysis.run, *experiment.experiment, group, out);
        ++(on_device ? printed : only_compiled);
      }
    }
  }
  if (printed == 0) out << R"({"schema_version":"1.0.0","results":[]})" << '\n';
  std::vector<std::string> warnings;
  if (only_compiled > 0)
    warnings.emplace_back("T4 has no place for cases that were only compiled; they are left out");
  if (printed > 1) {
    warnings.push_back(fmt::format(
        "a T4 file holds one problem on one device, so these {} groups are one file on each line; "
        "`split -l 1` parts them",
        printed));
  }
  return warnings;
}

}  // namespace xrun
