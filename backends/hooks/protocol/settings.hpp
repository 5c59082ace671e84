// The environment that makes a program load the hooks.
#pragma once

#include <map>

#include "common/files.hpp"

namespace xrun::hooks {

using Environment = std::map<std::string, std::string>;

struct SaveRequest {
  fs::path folder;
  std::string kernel;
  std::uint64_t launch = 1;
  double timeout_s = 0;
  bool wants_source = true;
};

// Both prepare the folder that they are given, and throw MachineError.
Environment settings_for_listing(const fs::path& times_folder);
Environment settings_for_saving(const SaveRequest& request);  // in addition

}  // namespace xrun::hooks
