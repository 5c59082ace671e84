// Prints what changed between two runs.
#include "compare/print.hpp"

#include <fmt/format.h>

#include "report/compose.hpp"
#include "report/json_array.hpp"
#include "report/label_columns.hpp"
#include "report/words.hpp"
#include "store/fields.hpp"

namespace xrun {
namespace {

using doc::Tone;

// Five such sections still fit in a review comment.
constexpr std::size_t most_changes = 25;

std::string value_text(const Change& change, const expr::Value& value) {
  if (value.is(expr::Value::Kind::unknown)) return change.field == "status" ? "-" : "unknown";
  return value.is(expr::Value::Kind::real) ? format_figure(value.as_real()) : value.to_string();
}

std::string times_text(const Change& change) {
  if (!change.times.ratio) return "";
  const std::string interval = format_interval(change.times.interval);
  return format_ratio(change.times.ratio) + (interval.empty() ? "" : " (" + interval + ")");
}

// Names cases by what tells them apart within either run.
class CaseNames {
 public:
  explicit CaseNames(const Changes& changes) {
    std::map<std::string, RowList> rows;
    for (const Run* run : {changes.old_run, changes.new_run}) {
      for (const Row& row : run->rows) rows[row.experiment].push_back(&row);
    }
    for (const auto& [experiment, own] : rows) sweeps_[experiment] = sweeps_of(own);
  }
  [[nodiscard]] const Sweeps& sweeps(const Row& row) const { return sweeps_.at(row.experiment); }

 private:
  std::map<std::string, Sweeps> sweeps_;
};

// The changes of one group, with each remark once below them.
void add_changes(doc::Document& document, std::span<const Change* const> changes,
                 const CaseNames& names) {
  const Row& first = *changes[0]->row;
  const Sweeps& sweeps = names.sweeps(first);
  doc::Table figures{{{"field"}, {"old", {}, true}, {"new", {}, true}, {"new / old"}}};
  RowList rows;
  std::map<std::string, RowList> remarks;
  for (const Change* change : changes) {
    rows.push_back(change->row);
    doc::add_row(figures, {change->field, value_text(*change, change->before),
                           value_text(*change, change->after), times_text(*change)});
    if (!change->remark.empty()) remarks[change->remark].push_back(change->row);
  }
  doc::remove_empty_columns(figures);
  doc::Table table{label_columns(rows, sweeps)};
  doc::add_columns(table, std::move(figures.columns));
  document.emplace_back(doc::Paragraph{{first.experiment + ": " + group_title(first)}});
  document.emplace_back(std::move(table));
  doc::Notes notes;
  const auto label_of = [&](const Row& row) { return short_label(row, sweeps); };
  for (const auto& [remark, cases] : remarks)
    notes.entries.push_back({{listed_cases(cases, label_of)}, {remark}});
  add_notes(document, std::move(notes));
}

void add_section(doc::Document& document, const Changes& changes, Effect effect,
                 const CaseNames& names, bool all_rows) {
  constexpr std::array titles{"Regressions", "Improvements", "Other changes", "Added cases",
                              "Removed cases"};
  std::vector<std::vector<const Change*>> groups;
  std::size_t count = 0;
  for (const Change& change : changes.list) {
    if (change.effect != effect || (++count > most_changes && !all_rows)) continue;
    if (groups.empty() || !in_one_group(*groups.back()[0]->row, *change.row)) groups.emplace_back();
    groups.back().push_back(&change);
  }
  if (count == 0) return;
  document.emplace_back(
      doc::Heading{fmt::format("{} ({})", titles.at(static_cast<std::size_t>(effect)), count), 2});
  for (const auto& group : groups) add_changes(document, group, names);
  if (count <= most_changes || all_rows) return;
  document.emplace_back(
      doc::Paragraph{{fmt::format("And {} more; --all shows them.", count - most_changes)}});
}

std::string outcome_sentence(const Changes& changes) {
  const std::size_t regressions = count_of(changes, Effect::regression);
  const std::string lead = regressions > 0            ? counted(regressions, "regression")
                           : changes.problems.empty() ? "No regression"
                                                      : "The comparison is incomplete";
  const std::string times =
      changes.timed == 0
          ? "no times"
          : fmt::format(
                "the times of {} (a case may be slower by up to {:g}% on a GPU, {:g}% on a CPU)",
                changes.timed, changes.thresholds.gpu * 100, changes.thresholds.cpu * 100);
  std::string text =
      fmt::format("{}. Compared: {}, and {}; {} added, {} removed.", lead,
                  counted(changes.joined, "case"), times, changes.added, changes.removed);
  if (changes.untried > 0)
    text += " Not compared: " + counted(changes.untried, "case") + " that only one run tried.";
  if (changes.worse_bests > 0)
    text += " The best got slower in " + counted(changes.worse_bests, "searched group") + ".";
  return text;
}

doc::Document changes_document(const Changes& changes, bool all_rows) {
  doc::Document document{doc::Paragraph{{outcome_sentence(changes), Tone::strong}}};
  doc::Notes notes{{{{"old", Tone::faint}, {changes.old_run->folder.string()}},
                    {{"new", Tone::faint}, {changes.new_run->folder.string()}}}};
  for (const auto& text : changes.problems)
    notes.entries.push_back({{"problem", Tone::bad}, {text}});
  for (const auto& text : changes.warnings) {
    notes.entries.push_back({{"warning", Tone::caution}, {text}});
  }
  document.emplace_back(std::move(notes));
  const CaseNames names(changes);
  for (const Effect effect :
       {Effect::regression, Effect::improvement, Effect::note, Effect::added, Effect::removed}) {
    add_section(document, changes, effect, names, all_rows);
  }
  return document;
}

Json change_json(const Change& change) {
  const Row& row = *change.row;
  return {{"id", row.id},
          {"experiment", row.experiment},
          {"variant", row.variant},
          {"params", row.params},
          {"defines", row.defines},
          {"backend", row.backend},
          {"device", row.device},
          {"target", row.target},
          {"effect", change.effect},
          {"field", change.field},
          {"old", change.before},
          {"new", change.after},
          {"ratio", change.times.ratio},
          {"ratio_ci", change.times.interval},
          {"message", change.remark.empty() ? Json() : Json(change.remark)}};
}

void print_changes_json(const Changes& changes, std::ostream& out) {
  std::string head =
      dump({{"format", results_format},
            {"passed", passes(changes)},
            {"joined", changes.joined},
            {"timed", changes.timed},
            {"untried", changes.untried},
            {"worse_bests", changes.worse_bests},
            {"threshold", {{"gpu", changes.thresholds.gpu}, {"cpu", changes.thresholds.cpu}}},
            {"problems", changes.problems},
            {"warnings", changes.warnings}});
  head.pop_back();  // the object goes on
  out << head;
  ArrayWriter list(out, "changes");
  for (const Change& change : changes.list) list.add(change_json(change));
  list.close();
  out << "}\n";
}

}  // namespace

void print_changes(const Changes& changes, const ReportOptions& options, std::ostream& out) {
  if (options.format == Format::json) {
    print_changes_json(changes, out);
  } else {
    print_document(changes_document(changes, options.all_rows), options, out);
  }
}

}  // namespace xrun
