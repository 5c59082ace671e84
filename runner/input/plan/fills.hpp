// Resolves what a buffer is filled with, what is expected of it, and how it is judged.
#pragma once

#include "plan/context.hpp"

namespace xrun::planning {

// `argument` is number `index` of the variant's, with its type and count known. A buffer of structs
// gets its `fields`. Returns the indices of the buffers that its values are made from.
std::vector<std::size_t> resolve_contents(const Context& context, std::size_t index,
                                          Argument& argument, std::vector<Argument>& fields,
                                          bool with_checks = true);

}  // namespace xrun::planning
