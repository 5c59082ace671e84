// What a user should know before relying on a choice.
#include "best/warnings.hpp"

#include <algorithm>

#include "report/words.hpp"

namespace xrun::best {
namespace {

// The winners, and the overall choice in each group.
RowList chosen_rows(const Choice& choice) {
  RowList rows = choice.overall ? choice.overall->rows : RowList();
  for (const Winner& winner : choice.winners) {
    if (winner.row != nullptr) rows.push_back(winner.row);
  }
  return rows;
}

bool lacks_spelling(const Row* row) {
  return !row->define_texts && std::ranges::any_of(row->defines, [](const Setting& define) {
    return define.value.is(expr::Value::Kind::real);
  });
}

bool sources_differ(const RowList& rows) {
  std::map<std::string, std::string> digests;
  return std::ranges::any_of(rows, [&](const Row* row) {
    return digests.try_emplace(row->backend, row->source_digest).first->second !=
           row->source_digest;
  });
}

void add_overall_warnings(const Overall& overall, std::vector<std::string>& warnings) {
  std::vector<std::string> varying;
  for (const Setting& define : overall.rows[0]->defines) {
    if (find_setting(overall.defines, define.name) == nullptr) varying.push_back(define.name);
  }
  if (!varying.empty()) {
    warnings.push_back("The overall choice leaves out " + listed(varying, varying.size()) +
                       ", which the spec computes anew for each group.");
  }
  const auto untried = static_cast<std::size_t>(std::ranges::count_if(
      overall.rows, [](const Row* row) { return !row->unseen_inputs.has_value(); }));
  if (untried > 0) {
    warnings.push_back("The overall choice was never tried on unseen inputs" +
                       (untried < overall.rows.size() ? " in " + counted(untried, "group") : "") +
                       "; to check it, run it with --set.");
  }
  if (sources_differ(overall.rows))
    warnings.emplace_back("The overall choice was not built from the same sources in all groups.");
}

}  // namespace

std::vector<std::string> warnings_for(const Choice& choice, const joint::Study& study) {
  std::vector<std::string> warnings = study.warnings;
  const auto warn_if = [&](const auto& items, const auto& applies, const char* text) {
    if (std::ranges::any_of(items, applies)) warnings.emplace_back(text);
  };
  const RowList rows = chosen_rows(choice);
  warn_if(
      choice.winners, [](const Winner& one) { return one.row != nullptr && !one.checked; },
      "A winner is unchecked, so it may be wrong.");
  warn_if(
      choice.winners, [](const Winner& one) { return one.row != one.group->best_cases.best; },
      "An unchecked case is ahead of a winner, but was passed over, since it may be wrong.");
  warn_if(
      rows, [](const Row* row) { return row->check && row->check->weak == true; },
      "The check is weak, so a wrong case can pass; xrun report says why.");
  warn_if(
      rows, [](const Row* row) { return row->sanitized == false; },
      "A winner could not be sanitized; xrun report says why.");
  warn_if(
      rows, [&](const Row* row) { return row->objective != rows[0]->objective; },
      "The objectives differ, and each group's best follows its own.");
  warn_if(
      choice.winners,
      [](const Winner& one) { return std::ranges::any_of(one.group->rows, lacks_its_energy); },
      "A case that worked has no energy reading, so it could not win; xrun report says why.");
  warn_if(study.problems, joint::outputs_differ, "The outputs differ between devices.");
  warn_if(
      choice.winners,
      [](const Winner& one) {
        return !one.group->partial && !one.group->contenders.timed_together;
      },
      "The best cases of a group were not timed together, so a small lead may be chance.");
  warn_if(rows, lacks_spelling,
          "An earlier xrun stored the defines' values without their spelling, so 0.5f reads 0.5.");
  if (choice.overall) add_overall_warnings(*choice.overall, warnings);
  return warnings;
}

}  // namespace xrun::best
