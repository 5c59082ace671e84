// Reads each backend's source, and picks one kernel from it.
#pragma once

#include "draft/declarations.hpp"
#include "draft/source_compiler.hpp"
#include "draft/source_words.hpp"

namespace xrun::scaffold {

struct Twin {
  SourceFiles files;
  std::unique_ptr<SourceCompiler> compiler;  // null without one, or if it cannot read the source
  SourceWords source;
  Declarations declarations;

  Function kernel;
  Words heading;
  Words body;
  Words reach;             // the kernel with the functions that it calls
  Words template_defines;  // the define for each argument that the kernel's name is given
};

inline bool is_cuda(const Twin& twin) { return twin.files.backend == "cuda"; }
inline std::string full_name(const Function& function) { return function.scope + function.name; }

bool is_overloaded(const Twin& twin, const Function& kernel);
// The best choices first: those of the given files, and those that are not overloaded.
std::vector<const Function*> kernels_of(const Twin& twin);

// `wanted` names a kernel for each file, or for both, or none. Adds a define where only that
// makes the kernel's #if branch active. Throws InputError.
std::vector<Twin> read_twins(std::vector<SourceFiles> sources, const Words& wanted,
                             Defines& defines, Words& warnings);
// For when the defines may choose other #if branches. False, with no change, if the kernel is lost.
bool read_again(Twin& twin, const Defines& defines);

}  // namespace xrun::scaffold
