// Sorts the options that a program gave its compiler into the keys of a spec.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "common/files.hpp"

namespace xrun::captured {

struct SortedOptions {
  std::vector<std::pair<std::string, std::string>> defines;
  std::vector<fs::path> include_folders;
  std::vector<std::string> others;
  std::string macro_lines;    // what every -D and -U does, as source
  std::string include_lines;  // the same for -include
};

// Relative folders start at `working_folder`.
SortedOptions sort_options(std::span<const std::string> options, const fs::path& working_folder);

}  // namespace xrun::captured
