// Runs a capture's spec as the user will, to see whether it gives the program's own outputs.
#pragma once

#include "common/files.hpp"
#include "protocol/saved_launch.hpp"

namespace xrun {

struct ReplayedCase {
  std::string status;  // as in results; empty if the spec did not run
  std::string message;
  std::vector<std::string> weaknesses;  // why a wrong variant might pass too
  bool compared = false;
  std::optional<double> max_abs;
};

struct Replay {
  ReplayedCase original;
  std::optional<ReplayedCase> source;
};

class Replayer {
 public:
  // Its runs go to `scratch`, since they hold samples of the outputs.
  Replayer(const SavedLaunch& launch, fs::path scratch, double timeout_s);

  [[nodiscard]] Replay replay(const fs::path& spec) const;  // throws Interrupted

 private:
  std::string selector_;
  fs::path scratch_;
  double timeout_s_;
};

}  // namespace xrun
