// Lays out an analysed run as a document.
#pragma once

#include "report/analysis.hpp"
#include "report/document.hpp"

namespace xrun {

void compose(const Analysis& analysis, bool all_rows, doc::Document& document);

}  // namespace xrun
