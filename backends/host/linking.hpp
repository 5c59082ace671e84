// Makes a shared library of a user's host function, with nvcc or with the C++ compiler.
#pragma once

#include "host/compiler_process.hpp"

namespace xrun {

std::string wrapped_source(const BuildRequest& request);

// Both are for the C++ compiler, and nvcc passes them on. The file may be a whole program: what the
// function does not reach is dropped, and so need not be linked.
std::vector<std::string> host_code_options();
std::vector<std::string> linker_options(const BuildRequest& request);
std::vector<std::string> link_inputs(const BuildRequest& request);

// Runs the command, which makes `library`, and completes the build from that. False on failure.
bool build_library(const std::vector<std::string>& command, const fs::path& library,
                   const BuildRequest& request, Build& build);

// With the parameters that xrun fills by itself.
std::optional<Signature> whole_signature(std::string_view library);
// A stream, a queue or a cuBLAS handle.
bool is_filled_by_xrun(const Parameter& parameter);

}  // namespace xrun
