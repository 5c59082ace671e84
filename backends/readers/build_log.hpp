// What any compiler's log says about a failure.
#pragma once

#include <string>
#include <string_view>

namespace xrun {

// A log can hold a NUL with more text after it.
std::string clean_log(std::string log);

// The first error, with its place written as "file:line".
std::string first_error(std::string_view log);

}  // namespace xrun
