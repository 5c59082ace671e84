// The names that people use for a symbol of a GPU binary.
#pragma once

#include <string>
#include <string_view>

namespace xrun {

// As in the source, with no result or parameters: "ns::scale<float, 4>".
std::string source_name(std::string_view symbol);
// The same where it is short. Else its namespaces and template arguments give way to a hash of the
// whole symbol: "scale<...>#1f0c3a".
std::string short_name(std::string_view symbol);
// Without its template arguments: "ns::scale".
std::string template_name(std::string_view name);

// Whether `name` is the symbol or one of those names, with or without its namespaces.
bool names_kernel(std::string_view name, std::string_view symbol);

}  // namespace xrun
