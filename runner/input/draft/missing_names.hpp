// Finds the names that device code uses and nothing declares, which a spec must define.
#pragma once

#include "draft/twins.hpp"

namespace xrun::scaffold {

// Both in the order of first use. Without a compiler, only names that look like macros are found.
Words missing_by_errors(const Twin& twin, std::span<const CompilerError> errors);
Words missing_by_text(const Twin& twin);

// Such as OpenCV's convertToDT(x), which may be defined as nothing.
bool names_a_conversion(const std::string& name);
bool is_used_as_a_type(const Twin& twin, const std::string& name);
// False for an unknown name that only host code uses, or that xrun's builds supply.
bool stops_a_build(const Twin& twin, const CompilerError& error);

}  // namespace xrun::scaffold
