// The page's data: lines of JSON, which page/records.js describes and reads.
#include "html/records.hpp"

#include <fmt/format.h>

#include <ostream>

#include "html/listings.hpp"
#include "html/selection.hpp"
#include "join/joint_tables.hpp"
#include "report/case_table.hpp"
#include "report/compose.hpp"
#include "report/remarks.hpp"
#include "report/test_section.hpp"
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

Json study_notes(const joint::Study& study) {
  doc::Notes notes = joint::warning_notes(study.warnings);
  for (auto& entry : joint::failure_notes(study).entries) {
    if (entry.label.tone == doc::Tone::bad) notes.entries.push_back(std::move(entry));
  }
  return notes_json(notes);
}

Json compiled_json(const joint::Point& point) {
  Json json = Json::array();
  for (const auto& [vendor, table] :
       joint::vendor_tables(point, joint::shown_lines(point, false))) {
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

void add_rate(Json& json, const Row& row) {
  if (const auto rate = rate_in_unit(row, row.objective)) json["rate"] = *rate;
  if (!row.objective_ratio) return;
  json["rateRatio"] = *row.objective_ratio;
  if (!row.ratio || !row.ratio_ci || (*row.ratio_ci)[0] <= 0) return;
  const double work_ratio = *row.objective_ratio * *row.ratio;
  json["rateInterval"] = Interval{work_ratio / (*row.ratio_ci)[1], work_ratio / (*row.ratio_ci)[0]};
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
                    {"pointCount", study.points.size()},
                    {"notes", study_notes(study)},
                    {"claims", table_json(joint::test_table(study, false))},
                    {"requirements", table_json(joint::test_table(study, true))}});
    for (std::size_t index = 0; index < study.points.size(); index += allowance_.point_step) {
      const joint::Point& point = study.points[index];
      print("point",
            {{"title", to_string(point.params)},
             {"objective", joint::is_by_rate(point) ? Json(joint::objective_of(point)) : Json()},
             {"summary", joint::least_loss_sentence(point)},
             {"compiled", compiled_json(point)},
             {"winners", notes_json(joint::winner_notes(point))},
             {"notes", notes_json(joint::point_notes(point))}});
      for (std::size_t column = 0; column < point.columns.size(); ++column) {
        print_group(point, column);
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
  void print_group(const joint::Point& point, std::size_t index) {
    const joint::Column& column = point.columns[index];
    const auto lines = chosen_lines(point, index, allowance_.cases);
    RowList rows;
    for (const std::size_t line : lines) rows.push_back(point.lines[line].rows[index]);
    doc::Table table = case_table(*column.group, rows);
    const Objective objective = column.first().objective;
    // The page makes its own columns of labels and ranks.
    table.columns.erase(table.columns.begin());
    std::erase_if(table.columns, [](const doc::Column& each) { return each.header == "rank"; });
    print("group", {{"site", column.site->name},
                    {"title", ranking_title(column.first(), column.group->search)},
                    {"unit", objective == Objective::time ? Json() : Json(unit_of(objective).name)},
                    {"searched", column.group->search != nullptr},
                    {"timed", column.timed()},
                    {"params", column.first().params},
                    {"ownParams", to_string(joint::own_params(point, column))},
                    {"caseCount", column.group->rows.size()},
                    {"headers", headers_json(table)},
                    {"evidence", evidence_json(results_[&column.first()])}});
    for (std::size_t place = 0; place < rows.size(); ++place) {
      Json record = case_json(column, *rows[place]);
      record["line"] = lines[place];
      record["label"] = point.lines[lines[place]].label;
      record["cells"] = cells_json(table, place);
      print("case", record);
    }
  }

  // What is unknown or false is left out.
  Json case_json(const joint::Column& column, const Row& row) {
    const Run& run = *analyses_[column.site->run].run;
    const Standing standing = column.standing(row);
    wishes_.push_back({&run, &row, row.baseline || is_in_front(standing)});
    Json json{{"variant", row.variant},
              {"defines", row.defines},
              {"status", row.status},
              {"standing", standing},
              {"samples", quantiles_of(row, allowance_.quantiles)},
              {"builds", Json::array()}};
    for (const std::string& build : row.builds) json["builds"].push_back(listing_key(run, build));
    if (row.baseline) json["baseline"] = true;
    if (!ended_as_expected(row)) json["failed"] = true;
    if (row.time_us) json["time"] = *row.time_us;
    if (row.ratio) json["ratio"] = *row.ratio;
    if (row.ratio_ci) json["interval"] = *row.ratio_ci;
    if (const auto rank = column.group->rank_of(row)) json["rank"] = *rank;
    add_rate(json, row);
    if (row.resources.registers) json["registers"] = *row.resources.registers;
    if (row.check && row.check->max_rel) json["error"] = *row.check->max_rel;
    if (row.message) json["messages"].push_back(*row.message);
    for (const std::string& warning : row.warnings) json["messages"].push_back(warning);
    return json;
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
