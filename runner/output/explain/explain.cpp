// Prints why two cases of a run differ.
#include "explain/explain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <utility>

#include "common/text.hpp"
#include "explain/diff.hpp"
#include "explain/difference.hpp"
#include "report/words.hpp"

namespace xrun {
namespace {

std::optional<std::array<Instructions, 2>> read_both(const Run& run, const CasePair& cases,
                                                     BuildFile kind,
                                                     const InstructionReader& read) {
  const auto read_one = [&](const Row& row) {
    const std::string text = read_build_files(run, row, kind).value_or("");
    return text.empty() ? std::nullopt : read(row, kind, text);
  };
  const auto a = read_one(*cases.a.row);
  const auto b = read_one(*cases.b.row);
  if (!a || !b) return std::nullopt;
  return std::array{*a, *b};
}

std::string why_no_assembly(const Run& run, const CasePair& cases) {
  // Where a compiler gave machine code, only the step that turns it into text is missing.
  if (cases.a.row->code_kind != "machine" || cases.b.row->code_kind != "machine")
    return "The device's driver gives none.";
  const std::string tool = "NVIDIA's needs nvdisasm (XRUN_NVDISASM).";
  return run.rows.size() > most_cases_disassembled
             ? fmt::format("A run of over {} cases keeps it only with --assembly, and {}",
                           most_cases_disassembled, tool)
             : tool;
}

void add_counter_notes(const Run& run, const CasePair& cases, std::vector<std::string>& notes) {
  for (const ChosenCase* chosen : {&cases.a, &cases.b}) {
    const Row& row = *chosen->row;
    for (const std::string& warning : row.warnings) notes.push_back(chosen->label + ": " + warning);
    if (row.counters && row.counters->report) {
      notes.push_back(fmt::format("Nsight Compute's report of {} is {}", chosen->label,
                                  (run.folder / *row.counters->report).string()));
    }
    if (is_one_case(cases)) break;
  }
  const Row& row = *cases.a.row;
  if (row.backend == "cuda" && row.time_us && !(row.counters && cases.b.row->counters))
    notes.emplace_back("For counters, run the spec again with --profile, --out and --resume.");
}

CaseDifference difference_of(const Run& run, const CasePair& cases, const InstructionReader& read,
                             std::vector<std::string>& notes) {
  const auto experiment =
      std::ranges::find(run.experiments, cases.a.row->experiment, &Experiment::name);
  CaseDifference difference{
      cases, experiment == run.experiments.end() ? Experiment().margin : experiment->margin};
  for (const ChosenCase* chosen : {&cases.a, &cases.b}) {
    if (!chosen->note.empty()) notes.emplace_back(trim(chosen->note));
  }
  add_counter_notes(run, cases, notes);
  if (!cases.a.row->code_digest || !cases.b.row->code_digest) return difference;
  difference.code = read_both(run, cases, BuildFile::assembly, read);
  if (!difference.code) {
    notes.push_back("The run has no machine assembly for these cases. " +
                    why_no_assembly(run, cases));
    difference.code = read_both(run, cases, BuildFile::ptx, read);
  }
  if (difference.code) {
    notes.emplace_back(
        "Instruction counts are static: they count the code, not how often it runs.");
    if (const std::string& caveat = difference.code->front().caveat; !caveat.empty())
      notes.push_back(caveat);
  }
  return difference;
}

doc::Document document_of(const CaseDifference& difference, const std::vector<std::string>& notes) {
  const auto& [a, b] = difference.cases;
  const std::string place = in_one_group(*a.row, *b.row)
                                ? fmt::format(" ({}, {})", a.row->experiment, group_title(*a.row))
                                : "";
  doc::Notes remarks;
  for (const std::string& finding : findings_of(difference))
    remarks.entries.push_back({{"finding"}, {finding}});
  for (const std::string& note : notes) remarks.entries.push_back({{"note"}, {note}});
  return {doc::Heading{
              (is_one_case(difference.cases) ? "" : b.label + " against ") + a.label + place, 2},
          difference_table(difference), remarks};
}

void print_diff(const std::string& diff, bool markdown, std::ostream& out) {
  std::string fence = "```";
  while (contains(diff, fence)) fence += '`';
  out << '\n' << (markdown ? fence + "diff\n" : "");
  for (const std::string_view line : split(diff, '\n')) out << printable(line) << '\n';
  if (markdown) out << fence << '\n';
}

}  // namespace

void print_explanation(const Run& run, const ExplainOptions& options, std::ostream& out) {
  const bool markdown = options.format == Format::markdown;
  const char* gap = "";
  for (const CasePair& cases : choose_pairs(run, options.a, options.b)) {
    std::vector<std::string> notes;
    const CaseDifference difference = difference_of(run, cases, options.read, notes);
    std::string diff;
    if (options.diff && difference.code && !is_one_case(cases)) {
      const auto& [a, b] = *difference.code;
      diff = unified_diff({cases.a.label, a.text}, {cases.b.label, b.text});
      if (diff.empty()) notes.push_back(fmt::format("The {} of both is the same.", a.language));
    }
    out << std::exchange(gap, "\n");
    if (markdown) {
      doc::print_markdown(document_of(difference, notes), out);
    } else {
      doc::print_terminal(document_of(difference, notes), false, out);
    }
    if (!diff.empty()) print_diff(diff, markdown, out);
  }
}

}  // namespace xrun
