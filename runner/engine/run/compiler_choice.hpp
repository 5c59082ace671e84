// Decides between NVRTC and nvcc, once for each CUDA file of an experiment.
//
// Two compilers give different code, so the cases of one file never mix them. The first and the
// last case of each variant decide, and so every shard and every resumed run decides alike.
#pragma once

#include <mutex>

#include "compile/builder.hpp"
#include "plan/plan.hpp"

namespace xrun {

struct FileCompiler {
  CompilerChoice choice = CompilerChoice::nvrtc;
  bool lacks_nvcc = false;  // NVRTC failed, and nvcc is not there to be tried
};

// Safe to call from several threads.
class CompilerChoices {
 public:
  // Builds the step on trial, with the compiler that it names.
  using Trial = std::function<Build(const Case&, const Step&)>;

  // `first` is the experiment's first group on the target.
  FileCompiler of(const PlannedGroup& first, const Case& subject, const Step& step,
                  const Trial& trial);

 private:
  struct Decision {
    std::mutex deciding;
    std::optional<FileCompiler> compiler;
    std::atomic<bool> known{false};
  };

  std::mutex mutex_;
  std::map<std::pair<const PlannedGroup*, std::string>, Decision> decisions_;
};

}  // namespace xrun
