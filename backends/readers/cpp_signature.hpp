// A C++ function's parameter types, read from the mangled name of a template that was given them.
#pragma once

#include <span>

#include "api/build.hpp"

namespace xrun {

std::string demangled(const std::string& name);  // one that is not mangled comes back as it is

// Of "xrun_signature<void (*)(float*, int)>". `sizes` has one entry for each parameter.
Signature read_cpp_signature(const std::string& mangled,
                             std::span<const std::optional<std::uint64_t>> sizes);
// Of "xrun_signature<void (*)(float*, int), 8ul, 4ul>", which holds the sizes too.
Signature read_cpp_signature(const std::string& mangled);

}  // namespace xrun
