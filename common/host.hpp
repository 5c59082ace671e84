// What this process may use of the machine it runs on.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace xrun {

std::optional<std::string> environment(const char* name);  // none if unset or empty
std::string host_name();
std::filesystem::path own_executable();
unsigned allowed_cores();  // by the affinity mask
// The data caches of all levels that the allowed cores have, together.
std::optional<std::uint64_t> cpu_cache_bytes();
// What can be allocated before the kernel or the control group would kill the process.
std::optional<std::uint64_t> available_memory();

// Calls `work(begin, end)` for pieces of [0, count), of `piece` items each, on all allowed cores.
// If some throw, rethrows what the earliest piece threw.
void for_each_piece(std::uint64_t count, std::uint64_t piece,
                    const std::function<void(std::uint64_t, std::uint64_t)>& work);

}  // namespace xrun
