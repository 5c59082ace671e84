// Prints runs as one JSON object.
#include <nlohmann/json.hpp>

#include "join/joint.hpp"
#include "join/print.hpp"
#include "report/json_array.hpp"

namespace xrun {
namespace {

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
          {"message", value_or_null(result.evidence.problem)},
          {"tried", value_or_null(result.tried)}};
}

Json search_json(const GroupAnalysis& group) {
  const Row& row = group.rows[0];
  const SearchState& state = group.search->state;
  const bool estimated = !state.space && state.space_estimate > 0;
  const Row* best = group.contenders.best;
  return {{"experiment", row.experiment},
          {"backend", row.backend},
          {"device", value_or_null(row.device)},
          {"target", value_or_null(row.target)},
          {"params", settings_json(row.params)},
          {"space", value_or_null(state.space)},
          {"space_estimate", estimated ? Json(state.space_estimate) : Json()},
          {"tried", group.search->tried},
          {"budget",
           {{"cases", value_or_null(state.budget.cases)},
            {"seconds", value_or_null(state.budget.seconds)}}},
          {"strategy", word(state.strategy)},
          {"seed", state.seed},
          {"seconds", state.seconds},
          {"finished", state.finished},
          {"best", best != nullptr ? Json(best->id) : Json()}};
}

// A case may be in several of the runs, so each record then says whose it is.
Json with_run(Json record, std::span<const Analysis> analyses, const Analysis& own) {
  if (analyses.size() > 1) record["run"] = &own - analyses.data() + 1;
  return record;
}

void write_cases(std::span<const Analysis> analyses, std::ostream& out) {
  ArrayWriter cases(out, "cases");
  for (const Analysis& analysis : analyses) {
    for (const GroupAnalysis* group : groups_of(analysis)) {
      for (const Row& row : group->rows) {
        Json record = row;
        const auto rank = group->rank_of(row);
        record["rank"] = rank ? Json(word(*rank)) : Json();
        cases.add(with_run(std::move(record), analyses, analysis));
      }
    }
  }
  cases.close();
}

void write_searches(std::span<const Analysis> analyses, std::ostream& out) {
  ArrayWriter searches(out, "searches");
  for (const Analysis& analysis : analyses) {
    for (const GroupAnalysis* group : groups_of(analysis)) {
      if (group->search != nullptr) searches.add(with_run(search_json(*group), analyses, analysis));
    }
  }
  searches.close();
}

void write_runs(std::span<const Analysis> analyses, std::ostream& out) {
  ArrayWriter runs(out, "runs");
  for (const Analysis& analysis : analyses) {
    const Manifest& manifest = analysis.run->attempts.back();
    runs.add({{"run", &analysis - analyses.data() + 1},
              {"folder", analysis.run->folder.string()},
              {"host", manifest.host},
              {"started", manifest.started}});
  }
  runs.close();
}

void write_joined(std::span<const Analysis> analyses, std::ostream& out) {
  if (analyses.size() > 1) write_runs(analyses, out);
  ArrayWriter problems(out, "joined");
  for (const joint::Study& study : joint::join_runs(analyses)) {
    for (const joint::Problem& problem : study.problems)
      problems.add(joint::problem_json(study, problem));
  }
  problems.close();
}

void write_results(std::span<const Analysis> analyses, std::string_view name,
                   std::vector<TestResult> TestResults::* kind, std::ostream& out) {
  ArrayWriter results(out, name);
  for (const Analysis& analysis : analyses) {
    for (const ExperimentAnalysis& experiment : analysis.experiments) {
      for (const TestResult& result : experiment.tests.*kind) {
        results.add(with_run(result_json(result), analyses, analysis));
      }
    }
  }
  results.close();
}

void write_gaps(std::span<const Analysis> analyses, std::ostream& out) {
  std::optional<ArrayWriter> missing;
  for (const Analysis& analysis : analyses) {
    for (const Gap& gap : analysis.run->gaps) {
      if (!missing) missing.emplace(out, "missing");
      Json record{{"shard", gap.shard.index},
                  {"shards", gap.shard.count},
                  {"cases", value_or_null(gap.cases)},
                  {"examples", gap.examples},
                  {"command", gap.command}};
      if (gap.searching) record["searching"] = true;
      missing->add(with_run(std::move(record), analyses, analysis));
    }
  }
  if (missing) missing->close();
}

void write_warnings(std::span<const Analysis> analyses, std::ostream& out) {
  std::optional<ArrayWriter> warnings;
  for (const Analysis& analysis : analyses) {
    for (const std::string& warning : analysis.run->warnings) {
      if (!warnings) warnings.emplace(out, "warnings");
      warnings->add(with_run({{"message", warning}}, analyses, analysis));
    }
  }
  if (warnings) warnings->close();
}

}  // namespace

void print_json(std::span<const Analysis> analyses, std::ostream& out) {
  out << "{\"format\": " << results_format;
  write_cases(analyses, out);
  write_results(analyses, "claims", &TestResults::claims, out);
  write_results(analyses, "requirements", &TestResults::requirements, out);
  write_searches(analyses, out);
  write_gaps(analyses, out);
  write_warnings(analyses, out);
  if (joint::is_worth_joining(analyses)) write_joined(analyses, out);
  out << "}\n";
}

}  // namespace xrun
