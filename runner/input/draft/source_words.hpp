// A source as one list of words, from the preprocessor's output or else from the text.
#pragma once

#include "draft/define.hpp"
#include "draft/source_files.hpp"

namespace xrun::scaffold {

struct MacroUse {
  std::size_t at;  // the first word of the line that uses it, itself or through another macro
  std::string name;
};

struct SourceWords {
  // Macros are written out, except for the defaults and the spec's defines, which may be swept.
  Words words;
  std::vector<bool> in_header;                  // for each word
  std::map<std::string, Words> macros;          // those that the source fixes
  std::map<std::string, std::string> defaults;  // those that it defines only if nobody else has
  std::vector<MacroUse> macro_uses;
  Words missing_headers;
  bool preprocessed = false;
};

SourceWords read_preprocessed(std::string_view output, const SourceFiles& files,
                              const Defines& defines);
// Takes every branch but `#if 0`, and writes out only macros without parameters.
SourceWords read_unprocessed(const SourceFiles& files, const Defines& defines);

}  // namespace xrun::scaffold
