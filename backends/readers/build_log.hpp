// What any compiler's log says about a failure.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace xrun {

// A log can hold a NUL with more text after it.
std::string clean_log(std::string log);

// For a compiler that ignores #line in its messages. `text_of` gives the text that the compiler saw
// under a name, or nothing.
std::string with_marked_lines(std::string_view log,
                              const std::function<std::string(const std::string&)>& text_of);

// The first error, with its place written as "file:line".
std::string first_error(std::string_view log);

}  // namespace xrun
