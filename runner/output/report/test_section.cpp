// The part of a report on claims or requirements.
#include "report/test_section.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace xrun {
namespace {

using doc::Tone;

std::string figure_text(const expr::Value& value) {
  if (!value.is(expr::Value::Kind::real)) return value.to_string();
  const std::string rough = format_figure(value.as_real());
  return rough.empty() ? "unknown" : fmt::format("{:.6g}", value.as_real());
}

std::string comparison_text(const std::string& name, const Comparison& comparison) {
  const std::string ratio = format_ratio(comparison.ratio);
  const std::string interval = format_interval(comparison.interval);
  return fmt::format("{}{} ({}{})", name, ratio.empty() ? "" : " = " + ratio,
                     interval.empty() ? "" : interval + ", ", word(comparison.verdict));
}

std::string figures_text(const TestResult& result) {
  const Evidence& evidence = result.evidence;
  std::vector<std::string> parts;
  parts.reserve(evidence.comparisons.size() + evidence.figures.size() + 1);
  for (const auto& [name, comparison] : evidence.comparisons) {
    parts.push_back(comparison_text(name, comparison));
  }
  for (const auto& [name, value] : evidence.figures)
    parts.push_back(name + " = " + figure_text(value));
  if (evidence.problem) parts.push_back(*evidence.problem);
  std::string text = join(parts, ", ");
  if (!evidence.defines.empty())
    text += (text.empty() ? "at " : " at ") + to_string(evidence.defines);
  if (result.pairings < 2) return text;
  if (result.agreeing == result.pairings) {
    return fmt::format("in all {} comparisons; first: {}", result.pairings, text);
  }
  return fmt::format("in {} of {} comparisons; first: {}", result.agreeing, result.pairings, text);
}

// Keeps the first few of each outcome, and counts the rest.
doc::Notes result_notes(const std::vector<const TestResult*>& results, const GroupNames& names,
                        TestLayout layout) {
  constexpr std::size_t most_listed = 12;
  constexpr std::size_t examples = 3;
  const bool whole = layout.all_rows || results.size() <= most_listed;
  doc::Notes notes;
  std::map<TestOutcome, std::size_t> counts;
  for (const TestResult* result : results) {
    if (++counts[result->outcome] > examples && !whole) continue;
    const std::string figures = evidence_text(*result);
    notes.entries.push_back(
        {outcome_label(result->outcome),
         {names.group(result->group[0]) + (figures.empty() ? "" : ": ") + figures}});
  }
  for (const auto& [outcome, count] : counts) {
    if (whole || count <= examples) continue;
    notes.entries.push_back(
        {outcome_label(outcome),
         {"in " + counted(count - examples, "more group") + "; --all shows them"}});
  }
  if (results.empty()) {
    notes.entries.push_back({{"not tested", Tone::faint},
                             {layout.searched ? "it applies to none of the cases tried"
                                              : "it applies to no group of this run"}});
  }
  return notes;
}

}  // namespace

doc::Text outcome_label(TestOutcome outcome) {
  constexpr std::array tones{Tone::good, Tone::caution, Tone::bad};
  return {word(outcome), tones.at(static_cast<std::size_t>(outcome))};
}

std::string evidence_text(const TestResult& result) {
  std::string text = figures_text(result);
  if (!result.tried) return text;
  return fmt::format("among the {} tried{}{}", counted(*result.tried, "case"),
                     text.empty() ? "" : ", ", text);
}

void add_tests(doc::Document& document, std::span<const Test> tests,
               std::span<const TestResult> results, const GroupNames& names, TestLayout layout) {
  for (const Test& test : tests) {
    std::vector<const TestResult*> own;
    for (const TestResult& result : results) {
      if (result.test == &test) own.push_back(&result);
    }
    document.emplace_back(doc::Paragraph{{test.says}});
    document.emplace_back(result_notes(own, names, layout));
  }
}

}  // namespace xrun
