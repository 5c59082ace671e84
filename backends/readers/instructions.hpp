// Counts the instructions of SASS, PTX, and AMD's and Intel's assembly by what they do.
#pragma once

#include <optional>
#include <string_view>

#include "api/instructions.hpp"

namespace xrun {

// Of Build::assembly. None for a vendor whose assembly is not known.
std::optional<Instructions> read_machine_instructions(std::string_view vendor,
                                                      std::string_view assembly);
Instructions read_ptx_instructions(std::string_view ptx);

}  // namespace xrun
