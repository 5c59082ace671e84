// Writes the lines of a first spec's `args`.
#pragma once

#include "draft/shape.hpp"

namespace xrun::scaffold {

// Adds a warning for each argument that the user must complete.
std::string argument_entries(std::span<const Slot> slots, const Shape& shape,
                             const Defines& defines, Words& warnings);

}  // namespace xrun::scaffold
