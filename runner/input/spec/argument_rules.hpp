// Which keys of an argument go together.
#pragma once

#include "spec/axes.hpp"

namespace xrun::specs {

// Gives each value that has none that of the param or define of its name. Throws InputError.
void complete_argument(ArgumentSpec& argument, const Reader& reader);

}  // namespace xrun::specs
