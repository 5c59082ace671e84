// Reads Python far enough to know which names and files it may use. A name or a file too many only
// costs time.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace xrun::specs {

struct PythonWords {
  std::set<std::string> names;     // but for attributes and keyword arguments
  std::set<std::string> imported;  // the names in statements that import
  std::set<std::string> data_files;
};

PythonWords scan_python(std::string_view code);
// Whether the name ends as those of data files do.
bool is_data_file_name(std::string_view name);

}  // namespace xrun::specs
