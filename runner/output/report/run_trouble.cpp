// What a run lacks, and what is damaged in its folder.
#include <fmt/format.h>

#include <algorithm>

#include "report/compose.hpp"

namespace xrun {
namespace {

using doc::Document;
using doc::Tone;

constexpr std::size_t most_gaps = 24;

std::string gap_text(const Gap& gap) {
  std::string text = gap.shard.count > 1
                         ? fmt::format("Shard {}/{}", gap.shard.index, gap.shard.count)
                         : "The run";
  if (gap.searching) return text + " has not finished its search of " + join(gap.examples, "; ");
  text += gap.cases     ? " is missing " + counted(*gap.cases, "case")
          : gap.damaged ? " has a damaged plan, so cases may be missing"
                        : " has not started";
  if (gap.examples.empty()) return text;
  return text + (gap.cases ? ", starting with " : " its share of ") + join(gap.examples, "; ");
}

void add_gaps(Document& document, const Run& run, bool all_rows) {
  const std::size_t shown = all_rows ? run.gaps.size() : std::min(run.gaps.size(), most_gaps);
  const bool one_command = shown > 1 && run.gaps[0].command == run.gaps[1].command;
  for (const Gap& gap : std::span(run.gaps).first(shown)) {
    std::string text = gap_text(gap);
    if (!one_command) text += ". To finish it:";
    document.emplace_back(doc::Paragraph{{one_command ? text + "." : text, Tone::caution}});
    if (!one_command) document.emplace_back(doc::Command{gap.command});
  }
  if (one_command) {
    document.emplace_back(
        doc::Paragraph{{"To finish those that are no longer queued:", Tone::caution}});
    document.emplace_back(doc::Command{run.gaps[0].command});
  }
  if (shown == run.gaps.size()) return;
  document.emplace_back(doc::Paragraph{
      {"Also unfinished: " + counted(run.gaps.size() - shown, "more shard") + "; --all names them.",
       Tone::caution}});
}

}  // namespace

void add_run_trouble(Document& document, const Run& run, bool all_rows) {
  doc::Notes damage;
  for (const auto& warning : run.warnings)
    damage.entries.push_back({{"warning", Tone::caution}, {warning}});
  add_gaps(document, run, all_rows);
  if (!damage.entries.empty()) document.emplace_back(doc::Heading{"Problems in the run folder", 2});
  add_notes(document, std::move(damage));
}

}  // namespace xrun
