// Writes a first spec for a kernel, or for its twins.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/files.hpp"

namespace xrun {

struct DraftRequest {
  std::vector<fs::path> files;
  std::vector<std::string> kernels;  // picks by name where a file has several
  std::vector<fs::path> include_folders;
  std::map<std::string, std::string> defines;
  fs::path folder;  // paths are written as seen from here
};

struct Draft {
  std::string spec;
  std::vector<std::string> warnings;  // what must be mended before it runs
};

Draft draft_spec(const DraftRequest& request);  // throws InputError

}  // namespace xrun
