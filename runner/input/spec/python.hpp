// Reads a spec's Python far enough to know which names and files it may use. It runs none of it.
#pragma once

#include "spec/axes.hpp"

namespace xrun::specs {

// The spec's `python` key. Sets the reader's `python_files`.
void read_python_file(const Yaml* node, Reader& reader);
PythonPtr read_python(const Yaml& node, const Reader& reader);  // an expression

// Whether the name ends as those of data files do.
bool is_data_file_name(std::string_view name);

}  // namespace xrun::specs
