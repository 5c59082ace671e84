// Reads from a PoCL program binary what some PoCL versions do not answer.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace xrun {

inline bool is_pocl_binary(std::string_view binary) { return binary.starts_with("poclbin"); }

// The size of the kernel's own __local variables. None if the binary does not show it.
std::optional<std::int64_t> pocl_local_bytes(std::string_view binary, std::string_view kernel,
                                             std::uint32_t arguments);

}  // namespace xrun
