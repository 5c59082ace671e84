// Writes a kernel's source into the capture's folder, with every header that it includes.
#pragma once

#include "captured/options.hpp"
#include "protocol/saved_launch.hpp"

namespace xrun::captured {

struct SourceCopy {
  std::string file;       // in the folder
  SortedOptions options;  // its include folders start at the folder too
  // Where the header of an `#include MACRO` may be. Empty if the source has no such line.
  std::vector<fs::path> uncopied_folders;
  fs::path changed_header;  // one that is newer than the build, if any
};

// Throws InputError or MachineError.
SourceCopy copy_source(const SavedSource& source, const SavedLaunch& launch,
                       const fs::path& folder);

// What the program gave NVRTC to get the launch's kernel, if the log of its compiles has that.
std::optional<SavedSource> source_from_compiles(std::string_view log, const SavedLaunch& launch);

}  // namespace xrun::captured
