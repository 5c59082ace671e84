// Lets a formula read buffers, and the fields of buffers of structs.
#pragma once

#include "data/fill.hpp"
#include "expr/expression.hpp"

namespace xrun {

// For a buffer of structs, the formula's constants hold the number of structs under its name.
expr::Expression bind_formula(const Formula& formula, const Arrays& arrays);

// Whether it has a whole buffer beside a `+` or a `*`, which join and repeat lists.
bool joins_buffers(const Formula& formula, const Arrays& arrays);

// Whether a value may take many steps, as with a sum, a slice or `sorted`.
bool has_loops(const Formula& formula);

}  // namespace xrun
