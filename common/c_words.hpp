// Splits C and C++ source into words, well enough to find its declarations.
#pragma once

#include <string>
#include <string_view>

namespace xrun {

// The name, number, literal, operator, comment or blank that `text` starts with. `text` is not
// empty.
std::string_view first_c_word(std::string_view text);
bool is_blank_or_comment(std::string_view word);
bool is_name(std::string_view word);
bool is_one_of(std::string_view word, std::string_view spaced_choices);
// Whether the file that starts so is machine code rather than source.
inline bool is_compiled(std::string_view start) { return start.starts_with("\177ELF"); }
// A file that is only C++ raw strings, as CLBlast's kernels are, with their quotes as spaces. Any
// other comes back as it is.
std::string raw_string_content(std::string text);

}  // namespace xrun
