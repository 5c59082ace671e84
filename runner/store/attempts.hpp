// What the commands and sources of a run's attempts say about finishing it.
#pragma once

#include <span>

#include "model/manifest.hpp"
#include "os/files.hpp"

namespace xrun {

// The first word of the command of an attempt that only hands the shards to a batch system.
constexpr const char* submit_word = "submit";

inline bool is_submission(const Manifest& manifest) {
  return !manifest.command.empty() && manifest.command.front() == submit_word;
}

// The arguments less these flags: those of `with_value` go with their values.
std::vector<std::string> without_flags(std::span<const std::string> arguments,
                                       const std::vector<std::string>& with_value,
                                       const std::vector<std::string>& alone);

// Runs what the shard lacks, from the present working folder. `origin` is the attempt's own working
// folder, as seen from the run's.
std::string resuming_command(const Manifest& manifest, const std::optional<std::string>& origin,
                             const Shard& shard, const fs::path& folder);
std::string resubmitting_command(const fs::path& folder);

// A spec, source or data file that both attempts read, and that differed between them.
std::optional<std::string> changed_file(const Manifest& one, const Manifest& other);
// Names what keeps two attempts from being parts of one run, if anything does.
std::optional<std::string> difference_between(const Manifest& one, const Manifest& other);

}  // namespace xrun
