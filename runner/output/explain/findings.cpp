// Plain sentences on how two cases differ.
#include <fmt/format.h>

#include "explain/difference.hpp"
#include "report/gain.hpp"
#include "report/words.hpp"
#include "stats/ranking.hpp"

namespace xrun {
namespace {

using Findings = std::vector<std::string>;

void add_failure(const ChosenCase& chosen, Findings& findings) {
  const Row& row = *chosen.row;
  if (row.status == Status::ok && !row.check)
    findings.push_back(chosen.label + " is unchecked, so it may be wrong.");
  if (row.status == Status::ok || row.status == Status::compiled) return;
  findings.push_back(
      fmt::format("{} ended as {}: {}", chosen.label, word(row.status), row.message.value_or("")));
}

// ", by 2.4× (99% interval 2.37–2.42)"
std::string factor_text(const Comparison& result, const Row& row, const Row& other) {
  if (result.ratio.value_or(0) <= 0) return "";
  const bool faster = result.verdict == Verdict::faster;
  const double measured = result.ratio.value_or(1);
  const double ratio =
      row.objective == Objective::time ? cautious_ratio(measured, row, other) : measured;
  std::string text = ", by " + format_factor(faster ? 1 / ratio : ratio) + "×";
  const auto [low, high] = result.interval.value_or(Interval{});
  if (low <= 0 || ratio < low || ratio > high) return text;
  return text + " (99% interval " +
         format_interval(faster ? Interval{1 / high, 1 / low} : Interval{low, high}) + ")";
}

void add_time(const CaseDifference& difference, Findings& findings) {
  const auto& [a, b] = difference.cases;
  if (!a.row->time_us || !b.row->time_us) return;
  const auto compare_rows = in_one_group(*a.row, *b.row) ? compare : compare_unpaired;
  const Comparison result = compare_rows(*b.row, *a.row, difference.margin);
  if (result.verdict == Verdict::faster || result.verdict == Verdict::slower) {
    findings.push_back(fmt::format("{} is {} than {}{}.", b.label, word(result.verdict), a.label,
                                   factor_text(result, *b.row, *a.row)));
  } else {
    findings.emplace_back(result.verdict == Verdict::same
                              ? "Both take the same time, within the margin."
                              : "The samples do not tell which is faster.");
  }
}

void add_energy_ratio(const CaseDifference& difference, Findings& findings) {
  const auto& [a, b] = difference.cases;
  const Comparison result = compare_energies(*b.row, *a.row, difference.margin);
  if (result.verdict != Verdict::faster && result.verdict != Verdict::slower) return;
  const bool less = result.verdict == Verdict::faster;
  const double ratio = result.ratio.value_or(1);
  findings.push_back(
      fmt::format("{} {} than {}.", b.label,
                  difference_clause(Objective::energy, less, less ? 1 / ratio : ratio), a.label));
}

void add_stack(const CasePair& cases, Findings& findings) {
  const auto before = cases.a.row->resources.stack_bytes;
  const auto after = cases.b.row->resources.stack_bytes;
  if (!before || !after || before == after) return;
  if (*before == 0 || *after == 0) {
    findings.push_back(fmt::format("In {}, {} bytes of each thread moved {} local memory.",
                                   cases.b.label, *before + *after, *after == 0 ? "out of" : "to"));
  } else {
    findings.push_back(fmt::format("Each thread has {} bytes of local memory in {}, and {} in {}.",
                                   *after, cases.b.label, *before, cases.a.label));
  }
}

void add_spills(const CasePair& cases, Findings& findings) {
  for (const auto& [one, rest] : {std::tie(cases.a, cases.b), std::tie(cases.b, cases.a)}) {
    const Resources& used = one.row->resources;
    if (used.spills != true) continue;
    findings.push_back(
        fmt::format("{} spills registers{}{}.", one.label,
                    used.spill_bytes ? fmt::format(" ({} bytes of stores)", *used.spill_bytes) : "",
                    rest.row->resources.spills == false ? "; " + rest.label + " does not" : ""));
  }
}

bool has_changed(const Figure& figure) { return figure.a && figure.b && figure.a != figure.b; }

void add_resources(const CasePair& cases, Findings& findings) {
  for (const Figure& figure : resource_figures(*cases.a.row, *cases.b.row)) {
    if (figure.noun.empty() || !has_changed(figure)) continue;
    findings.push_back(fmt::format("In {0}, the {1} {2} from {3}{5} to {4}{5}.", cases.b.label,
                                   figure.noun, figure.b > figure.a ? "rises" : "falls",
                                   figure.a.value_or(0), figure.b.value_or(0), figure.unit));
  }
}

void add_instructions(const CaseDifference& difference, Findings& findings) {
  if (!difference.code) return;
  const auto& [a, b] = *difference.code;
  std::vector<std::string> changes;
  for (const Figure& figure : instruction_figures(a, b)) {
    if (!has_changed(figure)) continue;
    changes.push_back(
        fmt::format("{} from {} to {}", figure.noun, figure.a.value_or(0), figure.b.value_or(0)));
  }
  if (changes.empty()) return;
  findings.push_back(fmt::format("In the {} of {}, by static count: {}.", a.language,
                                 difference.cases.b.label, listed(changes, changes.size())));
}

}  // namespace

std::vector<std::string> findings_of(const CaseDifference& difference) {
  const CasePair& cases = difference.cases;
  Findings findings;
  add_failure(cases.a, findings);
  if (is_one_case(cases)) {
    std::ranges::copy(limit_findings(cases), std::back_inserter(findings));
    return findings;
  }
  add_failure(cases.b, findings);
  add_time(difference, findings);
  add_energy_ratio(difference, findings);
  if (!cases.a.row->code_digest || !cases.b.row->code_digest) return findings;
  if (same_code(*cases.a.row, *cases.b.row) == true) {
    findings.emplace_back("Both have the same code, constants, launch and arguments.");
    return findings;
  }
  std::ranges::copy(limit_findings(cases), std::back_inserter(findings));
  const std::size_t before = findings.size();
  add_stack(cases, findings);
  add_spills(cases, findings);
  add_resources(cases, findings);
  add_instructions(difference, findings);
  if (findings.size() == before && !(cases.a.row->counters && cases.b.row->counters))
    findings.emplace_back("No known resource or count sets the two apart.");
  return findings;
}

}  // namespace xrun
