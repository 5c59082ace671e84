// The warnings that several groups of a run have in common, so that each is told only once.
#pragma once

#include "document/document.hpp"
#include "report/analysis.hpp"

namespace xrun {

struct RepeatedWarnings {
  std::set<std::string> texts;
  doc::Notes notes;  // one for each text, with the places that have it
};

RepeatedWarnings repeated_warnings(const Analysis& analysis, bool all_rows);

}  // namespace xrun
