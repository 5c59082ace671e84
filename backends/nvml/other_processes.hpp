// Tells which of the processes that have a GPU open are other programs.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <set>

namespace xrun {

// `pids` come from NVML, and are `complete` if it gave every list. Never 0 where a process may have
// gone unseen.
std::optional<std::int64_t> count_other_processes(const std::set<pid_t>& pids, bool complete);

}  // namespace xrun
