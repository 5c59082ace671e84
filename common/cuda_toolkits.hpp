// Where CUDA Toolkits may be installed on this machine.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/files.hpp"

namespace xrun {

// The folders that may hold a toolkit's bin, include and lib, the preferred first. pip's CUDA 12
// gives several, one for each package. An empty one stands for the system's own search paths.
std::vector<fs::path> cuda_toolkit_roots();

// The files whose names start with `prefix` in the toolkits' library folders, in the same order.
// For the system's own search paths, it gives the prefix followed by each of `endings`.
std::vector<std::string> cuda_library_candidates(const std::string& prefix,
                                                 const std::vector<std::string>& endings);

// The program that the environment variable `setting` names; else each `name` on PATH, in
// `preferred`, and in the toolkits.
std::vector<fs::path> toolkit_programs(const char* setting, const std::string& name,
                                       std::vector<fs::path> preferred = {});
std::optional<fs::path> find_toolkit_program(const char* setting,
                                             const std::string& name);  // the first

}  // namespace xrun
