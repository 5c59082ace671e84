// What the threads of one run share.
#pragma once

#include "api/backend.hpp"
#include "compile/builder.hpp"
#include "run/compiler_choice.hpp"
#include "run/progress.hpp"

namespace xrun {

struct RunContext {
  const Backends& backends;
  Workers& workers;
  Cores& cores;
  Sources& sources;
  Builder& builder;
  RunWriter& writer;
  Progress& progress;
  std::string version;
  bool disassemble = false;  // every build, not only those that a claim counts lines of
  ValueFolders values;
  CompilerChoices compilers;
  std::map<const Target*, std::optional<DeviceLimits>>
      limits;  // each is set by its device's thread
};

}  // namespace xrun
