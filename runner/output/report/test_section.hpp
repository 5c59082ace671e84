// The part of a report on claims or requirements.
#pragma once

#include "claims/claims.hpp"
#include "document/document.hpp"
#include "report/words.hpp"

namespace xrun {

doc::Text outcome_label(TestOutcome outcome);
// The figures that decided a result, in one line.
std::string evidence_text(const TestResult& result);

struct TestLayout {
  bool all_rows = false;
  bool searched = false;  // some of the experiment's groups were
};

// Each test with its outcome in each group.
void add_tests(doc::Document& document, std::span<const Test> tests,
               std::span<const TestResult> results, const GroupNames& names, TestLayout layout);

}  // namespace xrun
