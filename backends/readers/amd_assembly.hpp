// Picks one kernel out of the assembly that clang writes for an AMD chip.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace xrun {

struct AmdListing {
  std::string text;  // the instructions of the kernel and of the functions that it reaches
  // Those, the data they reach and the kernel's settings, with symbols numbered as they appear.
  std::string canonical;
  std::vector<std::string> functions;  // the kernel and its callees; empty if it is not there
  bool spills = false;                 // whether the compiler marked a spill in any of them
};

AmdListing read_amd_listing(std::string_view assembly, std::string_view entry);

}  // namespace xrun
