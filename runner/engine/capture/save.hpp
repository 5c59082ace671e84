// Saves one launch of a program as a spec, and replays it.
#pragma once

#include "capture/listing.hpp"

namespace xrun {

struct SaveOptions {
  std::vector<std::string> command;
  std::string kernel;
  std::uint64_t launch = 1;
  fs::path folder;
  std::optional<fs::path> source;
  std::vector<std::string> source_options;  // -I and -D
  double timeout_s = 30;
};

enum class SaveOutcome : std::uint8_t {
  exact,      // the replay gave the program's own outputs
  close,      // within the default bound
  unchecked,  // the kernel has no outputs
  unverified,
  refused,
};

struct SaveResult {
  int exit_code = 0;  // the program's
  SaveOutcome outcome = SaveOutcome::refused;
  std::string symbol;
  std::optional<fs::path> spec;
  std::string reason;  // why it is unverified or refused
  std::optional<double> max_abs;
  std::optional<bool> source_agrees;  // the variant beside a binary
  std::vector<std::string> warnings;
};

// Leaves nothing behind unless it gives a spec. Throws InputError if the program has no such
// launch, and MachineError.
SaveResult save_launch(const SaveOptions& options);

}  // namespace xrun
