// Prints runs as one JSON object.
#include <nlohmann/json.hpp>
#include <ostream>
#include <utility>

#include "report/records.hpp"
#include "store/json.hpp"

namespace xrun {
namespace {

// Writes `, "name": [...]` with one item on each line, holding none of them.
class ArrayWriter {
 public:
  ArrayWriter(std::ostream& out, std::string_view name) : out_(&out) {
    out << ",\n\"" << name << "\": [";
  }
  void add(const Json& item) {
    *out_ << (std::exchange(empty_, false) ? "\n" : ",\n") << dump(item);
  }
  void close() { *out_ << (empty_ ? "]" : "\n]"); }

 private:
  std::ostream* out_;
  bool empty_ = true;
};

template <typename Type>
Json value_or_null(const std::optional<Type>& value) {
  return value ? Json(*value) : Json();
}

Json settings_json(const Settings& settings) {
  Json json;
  to_json(json, settings);
  return json;
}

Json evidence_json(const Evidence& evidence) {
  Json values = settings_json(evidence.figures);
  for (const auto& [name, comparison] : evidence.comparisons) {
    values[name] = {{"ratio", value_or_null(comparison.ratio)},
                    {"ratio_ci", value_or_null(comparison.interval)},
                    {"verdict", word(comparison.verdict)}};
  }
  if (!evidence.defines.empty()) values["defines"] = settings_json(evidence.defines);
  return values;
}

Json result_json(const TestResult& result) {
  const Row& row = result.group[0];
  return {{"experiment", row.experiment},
          {"says", result.test->says},
          {"test", result.test->test},
          {"device", value_or_null(row.device)},
          {"backend", row.backend},
          {"target", value_or_null(row.target)},
          {"params", settings_json(row.params)},
          {"result", word(result.outcome)},
          {"values", evidence_json(result.evidence)},
          {"pairings", result.pairings},
          {"pairings_with_result", result.agreeing},
          {"message", value_or_null(result.evidence.problem)}};
}

void write_results(std::span<const Analysis> analyses, std::string_view name,
                   std::vector<TestResult> TestResults::* kind, std::ostream& out) {
  ArrayWriter results(out, name);
  for (const Analysis& analysis : analyses) {
    for (const ExperimentAnalysis& experiment : analysis.experiments) {
      for (const TestResult& result : experiment.tests.*kind) results.add(result_json(result));
    }
  }
  results.close();
}

void write_gaps(std::span<const Analysis> analyses, std::ostream& out) {
  std::optional<ArrayWriter> missing;
  for (const Analysis& analysis : analyses) {
    for (const Gap& gap : analysis.run->gaps) {
      if (!missing) missing.emplace(out, "missing");
      missing->add({{"shard", gap.shard.index},
                    {"shards", gap.shard.count},
                    {"cases", value_or_null(gap.cases)},
                    {"examples", gap.examples},
                    {"command", gap.command}});
    }
  }
  if (missing) missing->close();
}

}  // namespace

void print_json(std::span<const Analysis> analyses, std::ostream& out) {
  out << "{\"format\": " << results_format;
  ArrayWriter cases(out, "cases");
  for (const Analysis& analysis : analyses) {
    for (const Row& row : analysis.run->rows) cases.add(Json(row));
  }
  cases.close();
  write_results(analyses, "claims", &TestResults::claims, out);
  write_results(analyses, "requirements", &TestResults::requirements, out);
  write_gaps(analyses, out);
  out << "}\n";
}

}  // namespace xrun
