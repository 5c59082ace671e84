// The columns that say which case a row is, and what to do with columns that say nothing.
#pragma once

#include "document/document.hpp"
#include "stats/groups.hpp"

namespace xrun {

// The variant, and then one for each define that any of these rows sweeps. A row may be null. The
// variant is left out if all have the name "default", and the defines tell them apart.
std::vector<doc::Column> label_columns(const RowList& rows, const Sweeps& sweeps);

// Takes out the columns that may go and have one value in all of two or more rows. Returns what
// they said, as in "PAD=0, check ok, stack 0", or an empty text.
std::string take_constant_columns(doc::Table& table);

}  // namespace xrun
