// Bounds that turn a runaway expression into an error instead of a crash or a hang.
#pragma once

#include <cstddef>
#include <cstdint>

namespace xrun::expr {

constexpr std::size_t longest_expression = 65536;
constexpr std::size_t deepest_nesting = 100;
constexpr std::size_t tallest_tree = 500;
constexpr std::size_t longest_list = std::size_t{1} << 20U;
constexpr std::size_t longest_sort = std::size_t{1} << 30U;  // of numbers, at 4 or 8 bytes each
constexpr std::size_t longest_text = std::size_t{1} << 20U;
constexpr std::uint64_t longest_loop = std::uint64_t{1} << 34U;

}  // namespace xrun::expr
