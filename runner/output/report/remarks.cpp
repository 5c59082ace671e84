// The notes around tables: why cases failed, warnings, and how to read the figures.
#include "report/remarks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/case_table.hpp"
#include "report/gain.hpp"
#include "report/limits.hpp"

namespace xrun {
namespace {

using doc::Text;
using doc::Tone;

class RemarkList {
 public:
  void add(Text label, const std::string& text, const Row& row) {
    const auto [place, fresh] = places_.try_emplace({label.text, text}, remarks_.size());
    if (fresh) remarks_.push_back({std::move(label), text});
    RowList& rows = remarks_[place->second].rows;
    if (rows.empty() || rows.back() != &row) rows.push_back(&row);
  }

  // Failures come first, so that they are the last to be cut.
  void write(doc::Notes& notes, std::size_t of_rows, const Labeller& label_of, bool all_rows) {
    constexpr std::size_t most_remarks = 8;
    std::ranges::stable_partition(remarks_,
                                  [](const auto& r) { return r.label.tone == Tone::bad; });
    const std::size_t shown = all_rows ? remarks_.size() : std::min(remarks_.size(), most_remarks);
    for (const Remark& remark : std::span(remarks_).first(shown)) {
      const bool everyone = remark.rows.size() == of_rows && of_rows > 1;
      notes.entries.push_back(
          {remark.label,
           {(everyone ? "every case" : listed_cases(remark.rows, label_of)) + ": " + remark.text}});
    }
    if (shown == remarks_.size()) return;
    notes.entries.push_back(
        {{"more", Tone::faint},
         {counted(remarks_.size() - shown, "other message") + "; --all shows them"}});
  }

 private:
  struct Remark {
    Text label;
    std::string text;
    RowList rows;
  };

  std::vector<Remark> remarks_;
  std::map<std::pair<std::string, std::string>, std::size_t> places_;
};

// What the rows of an experiment have between them.
struct Survey {
  bool net = false;
  bool native = false;
  bool partial = false;
  bool by_rate = false;
  bool by_energy = false;
  bool stopped_early = false;
  std::set<std::string> same_code_kinds;
  std::set<std::string> references;
  std::set<std::string> backends;
  std::map<std::string, std::set<std::string>> nvcc_variants;  // by its version
  std::map<std::pair<std::string, std::string>, bool> twins;   // whether they agree in all groups
};

void survey_row(Survey& survey, const Row& row) {
  survey.net = survey.net || (row.time_us && is_net_of_floor(row));
  survey.by_rate = survey.by_rate || (row.time_us && is_rate(row.objective));
  survey.by_energy = survey.by_energy || (row.time_us && row.objective == Objective::energy);
  survey.native = survey.native || row.precision == Precision::native;
  if (row.compiler && row.compiler->starts_with("nvcc"))
    survey.nvcc_variants[*row.compiler].insert(row.variant);
  if (row.time_us) survey.backends.insert(row.backend);
  if (has_same_code_mark(row) && row.verdict) {
    survey.same_code_kinds.insert(row.code_kind == "machine" ? "machine code"
                                  : row.code_kind == "ptx"   ? "PTX"
                                                             : "source");
  }
  if (is_bare_reference(row)) survey.references.insert(row.variant);
  if (row.check && row.check->twin && row.check->twin_agrees) {
    const std::pair devices(row.backend + " " + row.device.value_or(""), *row.check->twin);
    bool& agrees = survey.twins.try_emplace(devices, true).first->second;
    agrees = agrees && *row.check->twin_agrees;
  }
}

void add_twin_remarks(const Survey& survey, doc::Notes& notes) {
  for (const auto& [devices, agrees] : survey.twins) {
    notes.entries.push_back(
        {{"twins", agrees ? Tone::good : Tone::bad},
         {fmt::format("{}: the baseline's output on {} {} that on {}.",
                      agrees ? "They are equivalent" : "They differ, so their times do not compare",
                      devices.first, agrees ? "matches" : "does not match", devices.second)}});
  }
  if (survey.backends.size() < 2) return;
  if (survey.twins.empty() && !survey.partial) {
    notes.entries.push_back(
        {{"twins", Tone::caution}, {"The backends' outputs were not checked against each other."}});
  }
  if (survey.native) {
    notes.entries.push_back({{"warning", Tone::caution},
                             {"With precision: native each compiler rounds in its own way, so the "
                              "backends may not do the same work."}});
  }
}

}  // namespace

std::vector<std::string> warnings_of(const Row& row) {
  std::vector<std::string> warnings = row.warnings;
  std::ranges::move(share_cautions(row), std::back_inserter(warnings));
  return warnings;
}

doc::Notes case_remarks(const RowList& rows, const Labeller& label_of, bool all_rows,
                        const std::set<std::string>& told_elsewhere) {
  RemarkList remarks;
  for (const Row* row : rows) {
    const bool ran = row->status == Status::ok || row->status == Status::compiled;
    const Text label =
        ran ? Text{"note", Tone::faint}
            : Text{word(row->status), ended_as_expected(*row) ? Tone::caution : Tone::bad};
    if (row->message) remarks.add(label, *row->message, *row);
    if (!ended_as_expected(*row) && row->expect != Status::ok) {
      remarks.add({"unexpected", Tone::bad},
                  "the spec expects " + word(row->expect) + ", but it is " + word(row->status),
                  *row);
    }
    for (const std::string& warning : warnings_of(*row)) {
      if (!told_elsewhere.contains(warning)) remarks.add({"warning", Tone::caution}, warning, *row);
    }
  }
  doc::Notes notes;
  remarks.write(notes, rows.size(), label_of, all_rows);
  return notes;
}

std::string failure_counts(const RowList& rows) {
  std::map<Status, std::size_t> counts;
  for (const Row* row : rows) {
    if (row->status != Status::ok && row->status != Status::compiled) ++counts[row->status];
  }
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [status, count] : counts)
    parts.push_back(fmt::format("{} {}", count, word(status)));
  return listed(parts, parts.size());
}

void add_pairing_remarks(const ExperimentAnalysis& analysis, doc::Notes& notes) {
  const auto remark = [&](const char* label, const char* text, const auto& applies) {
    if (std::ranges::any_of(analysis.groups, applies))
      notes.entries.push_back({{label, Tone::caution}, {analysis.experiment->name + ": " + text}});
  };
  remark("baseline", "speed-ups are against a baseline whose own row is in another shard.",
         [](const GroupAnalysis& group) {
           return group.partial && baseline_of(group.rows) == nullptr &&
                  std::ranges::any_of(group.rows,
                                      [](const Row& row) { return row.ratio.has_value(); });
         });
  remark("baseline",
         "cases were measured against different baselines, so their speed-ups do not compare and "
         "they are ranked by time. Resume each shard to correct that.",
         [](const GroupAnalysis& group) { return !share_a_baseline(rows_of(group.rows)); });
  remark(
      "timing",
      "the best cases of different batches or shards have not been timed together, so a small lead "
      "may be chance. To time them, run the spec again with --out FOLDER --leaders.",
      [](const GroupAnalysis& group) {
        return !group.partial && !group.best_cases.timed_together;
      });
}

doc::Notes experiment_remarks(const ExperimentAnalysis& analysis) {
  Survey survey;
  RowList rows;
  for (const GroupAnalysis& group : analysis.groups) {
    survey.partial = survey.partial || group.partial;
    for (const Row& row : group.rows) {
      survey_row(survey, row);
      rows.push_back(&row);
    }
    if (group.search != nullptr && std::ranges::count(group.rows, true, &Row::stopped_early) > 0)
      survey.stopped_early = true;
  }
  doc::Notes notes;
  const auto explain = [&](const char* label, const std::string& text) {
    notes.entries.push_back({{label, Tone::faint}, {text, Tone::faint}});
  };
  if (survey.net)
    explain("time",
            "The time of an empty kernel, which is the timer's own cost, is subtracted from GPU "
            "times.");
  for (const auto& [compiler, variants] : survey.nvcc_variants)
    explain("compiler", compiler + " was used for " +
                            listed(std::vector(variants.begin(), variants.end()), 4) + ".");
  if (!survey.same_code_kinds.empty()) {
    const std::vector kinds(survey.same_code_kinds.begin(), survey.same_code_kinds.end());
    explain("*", "It has the same " + listed(kinds, kinds.size()) + " as the baseline.");
  }
  if (survey.by_rate) {
    explain("rate",
            "Ranks follow the rate, where higher is better. The speed-up and its interval are "
            "about the time of one launch.");
  }
  if (survey.by_energy) {
    explain("energy",
            "Ranks follow the energy of one launch, where less is better. The speed-up and its "
            "interval are about its time.");
  }
  if (survey.stopped_early) {
    explain(stopped_early_mark,
            "The case was wrong or far behind the best, so the search took only a few samples. "
            "Its figures are rough.");
  }
  if (!survey.references.empty()) {
    explain("reference", "The baseline's own output is not checked. Add `expected` to check it.");
  }
  add_limit_remarks(rows, notes);
  add_twin_remarks(survey, notes);
  add_pairing_remarks(analysis, notes);
  return notes;
}

}  // namespace xrun
