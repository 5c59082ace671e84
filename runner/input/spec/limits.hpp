// How large a spec may be. docs/spec.md lists these.
#pragma once

#include <cstdint>

namespace xrun::specs {

constexpr std::size_t most_spec_bytes = 1U << 20U;
constexpr std::size_t most_nesting = 32;
constexpr std::size_t most_yaml_values = 200'000;  // with every alias written out
constexpr std::size_t most_settings = 256;         // in one map of params or defines
constexpr std::size_t most_arguments = 256;
constexpr std::size_t most_steps = 64;
constexpr std::size_t most_launches = 100'000;  // of one case, with its repeats written out
constexpr std::size_t most_struct_bytes = 1U << 20U;
constexpr std::size_t most_variants = 1024;
constexpr std::size_t most_text_bytes = 65'536;    // one value, once each $name is filled in
constexpr std::uint64_t most_configs = 4'000'000;  // that `where` leaves, in a sweep
constexpr std::uint64_t most_searched_configs = 1ULL << 63U;  // of a variant, before `where`
constexpr std::uint64_t most_repeated_values = 1'000'000;

}  // namespace xrun::specs
