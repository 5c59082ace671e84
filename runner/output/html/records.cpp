// The page's data: lines of JSON, which page/records.js describes and reads.
#include "html/records.hpp"

#include <fmt/format.h>

#include <ostream>
#include <unordered_map>

#include "html/cases.hpp"
#include "html/listings.hpp"
#include "html/selection.hpp"
#include "html/summaries.hpp"
#include "join/joint_tables.hpp"
#include "report/compose.hpp"
#include "report/remarks.hpp"
#include "report/test_section.hpp"
#include "report/winner_remarks.hpp"
#include "report/words.hpp"
#include "store/fields.hpp"

namespace xrun::html {
namespace {

Json text_json(const doc::Text& text) {
  constexpr std::array tones{"", "strong", "faint", "good", "caution", "bad"};
  if (text.tone == doc::Tone::plain) return text.text;
  return Json::array({text.text, tones.at(static_cast<std::size_t>(text.tone))});
}

Json notes_json(const doc::Notes& notes) {
  Json json = Json::array();
  for (const auto& [label, body] : notes.entries) {
    json.push_back({{"label", text_json(label)}, {"body", body.text}});
  }
  return json;
}

Json headers_json(const doc::Table& table) {
  Json json = Json::array();
  for (const doc::Column& column : table.columns) {
    json.push_back({{"text", column.header}, {"numeric", column.numeric}});
  }
  return json;
}

Json cells_json(const doc::Table& table, std::size_t row) {
  Json json = Json::array();
  for (const doc::Column& column : table.columns) json.push_back(text_json(column.cells[row]));
  return json;
}

Json table_json(const doc::Table& table) {
  Json rows = Json::array();
  for (std::size_t row = 0; row < table.columns[0].cells.size(); ++row) {
    rows.push_back(cells_json(table, row));
  }
  return {{"headers", headers_json(table)}, {"rows", rows}};
}

Json trouble_json(std::span<const Analysis> analyses) {
  doc::Notes notes;
  for (const Analysis& analysis : analyses) {
    const Run& run = *analysis.run;
    if (!run.gaps.empty()) {
      notes.entries.push_back(
          {{"unfinished", doc::Tone::bad},
           {fmt::format("{}, so all of this may change. Go on with: {}",
                        run.gaps[0].searching ? "A search has not ended" : "Cases are missing",
                        run.gaps[0].command)}});
    }
    for (auto& entry : joint::warning_notes(run.warnings).entries) notes.entries.push_back(entry);
    for (const ExperimentAnalysis& experiment : analysis.experiments)
      add_pairing_remarks(experiment, notes);
  }
  const std::string failed = trouble_text(tally_of(analyses));
  if (!failed.empty()) notes.entries.push_back({{"failed", doc::Tone::bad}, {failed}});
  return notes_json(notes);
}

Json compiled_json(const joint::Problem& problem) {
  Json json = Json::array();
  for (const auto& [vendor, table] :
       joint::vendor_tables(problem, joint::shown_lines(problem, false))) {
    json.push_back({{"vendor", vendor}, {"table", table_json(table)}});
  }
  return json;
}

using GroupResults = std::map<const Row*, std::vector<const TestResult*>>;  // by first row

GroupResults results_by_group(std::span<const Analysis> analyses) {
  GroupResults by_group;
  for (const Analysis& analysis : analyses) {
    for (const ExperimentAnalysis& experiment : analysis.experiments) {
      for (const auto* results : {&experiment.tests.claims, &experiment.tests.requirements}) {
        for (const TestResult& result : *results) by_group[result.group.data()].push_back(&result);
      }
    }
  }
  return by_group;
}

Json evidence_json(const std::vector<const TestResult*>& results) {
  doc::Notes notes;
  for (const TestResult* result : results) {
    notes.entries.push_back(
        {outcome_label(result->outcome), {result->test->says + ": " + evidence_text(*result)}});
  }
  return notes_json(notes);
}

// All rows of one device that have them have the same.
Json limits_json(Group group) {
  const auto row =
      std::ranges::find_if(group, [](const Row& one) { return one.limits.has_value(); });
  if (row == group.end()) return {};
  const DeviceLimits limits = row->limits.value_or(DeviceLimits{});
  const auto giga = [](std::optional<double> rate) { return rate ? Json(*rate / 1e9) : Json(); };
  return {{"bandwidth", giga(limits.bytes_per_s)},
          {"f32", giga(limits.flops_per_s)},
          {"f64", giga(limits.f64_flops_per_s)},
          {"disturbed", limits.disturbed},
          {"highestShare", highest_plain_share}};
}

Json group_json(const joint::Problem& problem, const joint::Column& column, std::size_t map_cells) {
  const GroupAnalysis& group = *column.group;
  const Objective objective = column.first().objective;
  return {{"site", column.site->name},
          {"title", ranking_title(column.first(), group.search)},
          {"objective", objective},
          {"unit", objective == Objective::time ? Json() : Json(unit_of(objective).name)},
          {"tried", group.search != nullptr ? Json(tried_text(*group.search)) : Json()},
          {"timed", column.timed()},
          {"params", column.first().params},
          {"ownParams", to_string(joint::own_params(problem, column))},
          {"caseCount", group.rows.size()},
          {"frontCount", std::ranges::count_if(column.standings, is_in_front)},
          {"limits", limits_json(group.rows)},
          {"effects", effects_json(column)},
          {"neverWorked", never_worked_text(group, *column.site->analysis->experiment)},
          {"heat", heat_maps_json(column, map_cells)},
          {"progress", progress_json(column)}};
}

class RecordPrinter {
 public:
  RecordPrinter(std::span<const Analysis> analyses, Allowance allowance, std::ostream& out)
      : analyses_(analyses),
        results_(results_by_group(analyses)),
        allowance_(allowance),
        out_(&out) {}

  void print(const char* kind, const Json& record) const {
    *out_ << "[\"" << kind << "\"," << replace_all(dump(record), "<", "\\u003c") << "]\n";
  }

  void print_study(const joint::Study& study) {
    const Experiment& experiment = *study.experiment;
    print("study", {{"name", experiment.name},
                    {"question", experiment.question},
                    {"spec", experiment.spec_text},
                    {"problemCount", study.problems.size()},
                    {"notes", notes_json(joint::warning_notes(study.warnings))},
                    {"remarks", notes_json(joint::failure_notes(study))},
                    {"claims", table_json(joint::test_table(study, false))},
                    {"requirements", table_json(joint::test_table(study, true))}});
    for (std::size_t index = 0; index < study.problems.size(); index += allowance_.problem_step) {
      const joint::Problem& problem = study.problems[index];
      print("problem", {{"title", to_string(problem.params)},
                        {"summary", joint::least_loss_sentence(problem)},
                        {"compiled", compiled_json(problem)},
                        {"winners", notes_json(joint::winner_notes(problem))},
                        {"notes", notes_json(joint::problem_notes(problem))}});
      for (std::size_t column = 0; column < problem.columns.size(); ++column) {
        print_group(problem, column);
      }
    }
  }

  void print_listings() {
    read_listings(std::move(wishes_), [&](const EmbeddedListing& listing) {
      print("listing", {{"key", listing.key},
                        {"kind", listing.kind},
                        {"text", listing.text},
                        {"cut", listing.cut}});
    });
  }

 private:
  void print_group(const joint::Problem& problem, std::size_t index) {
    const joint::Column& column = problem.columns[index];
    Json group = group_json(problem, column, allowance_.map_cells);
    group["evidence"] = evidence_json(results_[&column.first()]);
    print("group", group);
    std::unordered_map<const Row*, std::size_t> lines;
    for (const std::size_t line : chosen_lines(problem, index, allowance_.cases))
      lines[problem.lines[line].rows[index]] = line;
    for (const Row* row : rows_by_merit(column)) {
      const auto line = lines.find(row);
      if (line != lines.end()) print_case(column, *row, problem, line->second);
    }
  }

  void print_case(const joint::Column& column, const Row& row, const joint::Problem& problem,
                  std::size_t line) {
    const Run& run = *analyses_[column.site->run].run;
    wishes_.push_back({&run, &row, row.baseline || is_in_front(column.standing(row))});
    Json json = case_json(column, row);
    json["line"] = line;
    json["label"] = problem.lines[line].label;
    json["samples"] = quantiles_of(row, allowance_.quantiles);
    json["builds"] = Json::array();
    for (const std::string& build : row.builds) json["builds"].push_back(listing_key(run, build));
    print("case", json);
  }

  std::span<const Analysis> analyses_;
  GroupResults results_;
  Allowance allowance_;
  std::ostream* out_;
  std::vector<ListingWish> wishes_;
};

}  // namespace

void print_records(std::span<const Analysis> analyses, bool all_rows, std::ostream& out) {
  const auto studies = joint::join_runs(analyses);
  RecordPrinter printer(analyses, allowance_for(studies, all_rows), out);
  printer.print("report", {{"runs", table_json(joint::run_table(analyses))},
                           {"notes", trouble_json(analyses)}});
  for (const joint::Study& study : studies) printer.print_study(study);
  printer.print_listings();
}

}  // namespace xrun::html
