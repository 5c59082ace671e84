// Reads a YAML spec into checked types.
#pragma once

#include <filesystem>

#include "spec/spec.hpp"

namespace xrun {

// One --set NAME=V1,V2.
struct Override {
  std::string name;
  std::string values;  // split at the commas outside brackets and quotes
};

struct LoadOptions {
  std::vector<std::string> backends;  // the keys that `kernel` and `only` may use
  std::vector<Override> overrides;    // those that name nothing in this spec are passed over
  std::optional<std::uint64_t> samples;
  std::optional<double> timeout_s;
  std::optional<Budget> budget;
};

// "200" for cases, or a time such as "90s", "10m" or "2h". Throws InputError with the remedy.
Budget parse_budget(std::string_view text);

// Both throw InputError.
Spec load_spec(const std::filesystem::path& file, const LoadOptions& options);
Spec parse_spec(std::string bytes, const std::filesystem::path& file, const LoadOptions& options);

}  // namespace xrun
