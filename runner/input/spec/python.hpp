// Reads a spec's `python` keys, and finds the user's files that their code names.
#pragma once

#include "spec/axes.hpp"

namespace xrun::specs {

// The spec's `python` key. Sets the reader's `python_files`.
void read_python_file(const Yaml* node, Reader& reader);
PythonPtr read_python(const Yaml& node, const Reader& reader);  // an expression

}  // namespace xrun::specs
