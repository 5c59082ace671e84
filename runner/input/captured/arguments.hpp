// Writes the `args` of a saved launch's spec, and the files that they name.
#pragma once

#include "captured/buffers.hpp"

namespace xrun::captured {

constexpr const char* data_folder = "data";

struct WrittenArguments {
  std::string text;
  std::vector<std::string> warnings;
  bool has_unfilled_output = false;
  // Buffers that the kernel may write, but that held the same before and after the launch.
  std::vector<std::string> unchanged;
};

// Replaces the data of an earlier arrangement. Throws MachineError.
WrittenArguments write_arguments(const Capture& capture, const Arrangement& arrangement,
                                 const fs::path& folder);

}  // namespace xrun::captured
