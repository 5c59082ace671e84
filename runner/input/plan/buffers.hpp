// Resolves the type and size of a buffer, and how views and tensor maps lie in one.
#pragma once

#include "plan/layout.hpp"

namespace xrun::planning {

std::size_t index_named(const Context& context, const std::string& name);

// All but its contents.
Argument resolve_buffer(const Context& context, const specs::ArgumentSpec& written);
// Both fail if they reach past the end of `buffer`.
Part resolve_view(const specs::OtherArgument& written, const Argument& view, const Argument& buffer,
                  const Names& names);
TensorMap resolve_tensor_map(const specs::TensorMapSpec& written, const Argument& buffer,
                             const Names& names);

}  // namespace xrun::planning
