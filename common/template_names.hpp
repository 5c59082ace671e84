// Tells whether a name in C++ source is a template's parameter, and so cannot be a macro.
#pragma once

#include <string_view>
#include <vector>

namespace xrun {

// Where it stands as a whole name.
std::vector<std::size_t> places_of_word(std::string_view text, std::string_view word);

// True where the source has `template <int NAME>` or the like, and no preprocessor line mentions
// the name.
bool is_template_parameter(std::string_view source, std::string_view name);

}  // namespace xrun
