// Lays out joined runs as a document.
#include <fmt/format.h>

#include <utility>

#include "join/joint_tables.hpp"
#include "report/compose.hpp"
#include "report/words.hpp"

namespace xrun {
namespace joint {
namespace {

constexpr std::size_t most_problems = 12;

struct Layout {
  bool all_rows = false;
  bool stands_alone = false;  // the runs' own reports do not come before it
  bool explained_loss = false;
};

std::string figure_name(const Problem& problem) {
  const auto objective = objective_of(problem);
  if (!objective) return "Each objective";
  if (is_rate(*objective)) return "Rate (" + word(*objective) + ")";
  return objective == Objective::time ? "Speed" : "Energy";
}

void add_problem(doc::Document& document, const Problem& problem, Layout& layout) {
  const auto lines = shown_lines(problem, layout.all_rows);
  const std::string where = problem.params.empty() ? "" : ", " + to_string(problem.params);
  if (layout.stands_alone) {
    for (auto& [vendor, table] : vendor_tables(problem, lines)) {
      document.emplace_back(doc::Heading{"Compiled for " + vendor + ", not run" + where, 2});
      document.emplace_back(std::move(table));
    }
  }
  if (timed_columns(problem) > 0) {
    document.emplace_back(
        doc::Heading{figure_name(problem) + " against each device's own baseline" + where, 2});
    document.emplace_back(ratio_table(problem, lines));
  }
  doc::Notes notes = problem_notes(problem);
  if (timed_columns(problem) > 1 && !std::exchange(layout.explained_loss, true)) {
    notes.entries.push_back({{"worst loss", doc::Tone::faint},
                             {"How far a case is behind on its worst device. 1.2 means 20% worse "
                              "than the best there.",
                              doc::Tone::faint}});
  }
  if (lines.size() < problem.lines.size()) {
    notes.entries.push_back({{"hidden", doc::Tone::faint},
                             {counted(problem.lines.size() - lines.size(), "more line") +
                              "; --all shows everything."}});
  }
  add_notes(document, std::move(notes));
  if (layout.stands_alone) add_notes(document, winner_notes(problem));
  const std::string sentence = least_loss_sentence(problem);
  if (!sentence.empty()) document.emplace_back(doc::Paragraph{{sentence, doc::Tone::strong}});
}

// A problem may be left out, but never what is wrong with it.
void add_hidden_problems(doc::Document& document, std::span<const Problem> problems) {
  if (problems.empty()) return;
  std::size_t warned = 0;
  std::size_t differing = 0;
  for (const Problem& problem : problems) {
    warned += problem.warnings.empty() ? 0 : 1;
    differing += outputs_differ(problem) ? 1 : 0;
  }
  document.emplace_back(doc::Paragraph{
      {fmt::format("{} of the params: {} with warnings, {} where outputs differ; --all shows them.",
                   counted(problems.size(), "more problem"), warned, differing),
       differing > 0 ? doc::Tone::bad : doc::Tone::plain}});
}

doc::Notes site_notes(const Study& study) {
  doc::Notes notes;
  for (const auto& site : study.sites) {
    if (!site->row->device) continue;
    notes.entries.push_back({{site->name, doc::Tone::faint},
                             {fmt::format("run {}, {}", site->run + 1, device_title(*site->row))}});
  }
  return notes;
}

void add_study(doc::Document& document, const Study& study, Layout& layout) {
  const Experiment& experiment = *study.experiment;
  const std::string title =
      layout.stands_alone ? experiment.question.value_or("") : "across devices";
  document.emplace_back(doc::Heading{experiment.name + (title.empty() ? "" : ": " + title)});
  add_notes(document, site_notes(study));
  add_notes(document, warning_notes(study.warnings));
  const std::span problems(study.problems);
  const std::size_t shown =
      layout.all_rows ? problems.size() : std::min(problems.size(), most_problems);
  for (const Problem& problem : problems.first(shown)) add_problem(document, problem, layout);
  add_hidden_problems(document, problems.subspan(shown));
  if (!layout.stands_alone) return;
  for (const bool requirements : {false, true}) {
    doc::Table table = test_table(study, requirements);
    if (table.columns[0].cells.empty()) continue;
    document.emplace_back(doc::Heading{requirements ? "Requirements" : "Claims", 2});
    document.emplace_back(std::move(table));
  }
  doc::Notes failures = failure_notes(study);
  if (!failures.entries.empty()) document.emplace_back(doc::Heading{"Failures and notes", 2});
  add_notes(document, std::move(failures));
}

}  // namespace
}  // namespace joint

void compose_joined(std::span<const Analysis> analyses, bool all_rows, doc::Document& document) {
  joint::Layout layout{all_rows, analyses.size() > 1};
  if (layout.stands_alone) {
    document.emplace_back(doc::Heading{"Runs"});
    document.emplace_back(joint::run_table(analyses));
  }
  for (const joint::Study& study : joint::join_runs(analyses)) {
    if (layout.stands_alone || study.sites.size() > 1) joint::add_study(document, study, layout);
  }
  if (!layout.stands_alone) return;
  for (const Analysis& analysis : analyses) add_run_trouble(document, *analysis.run, all_rows);
  const std::string trouble = trouble_text(tally_of(analyses));
  if (!trouble.empty()) document.emplace_back(doc::Paragraph{{trouble, doc::Tone::bad}});
}

}  // namespace xrun
