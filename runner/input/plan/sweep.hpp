// Counts, visits and finds again the configurations of a list of params or defines.
#pragma once

#include <functional>
#include <unordered_map>

#include "plan/names.hpp"
#include "spec/limits.hpp"

namespace xrun::planning {

using AxisSpan = std::span<const specs::AxisPtr>;

// A configuration as a number in mixed radix, the first axis least significant. In that order it
// can be read back even where the length of an axis depends on the values before it.
struct Choice {
  std::uint64_t number = 0;
  std::uint64_t stride = 1;
  // Sorts the configurations as they are walked. Each axis splits the width that is left among its
  // values.
  std::uint64_t order = 0;
  std::uint64_t width = specs::most_searched_configs;
};

// With one more axis, of `size` values.
Choice after(const Choice& start, std::uint64_t index, std::uint64_t size);

using ValueIndices = std::unordered_map<std::string, std::uint32_t>;  // by the value as text

// The values of one axis under the names bound before it, each worked out only when asked for.
class AxisValues {
 public:
  AxisValues(const specs::Axis& axis, const Names& names);

  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] Binding at(std::uint64_t index) const;
  [[nodiscard]] ValueIndices indices() const;  // throws InputError if a value comes twice

 private:
  struct Run {
    std::size_t item = 0;
    expr::Value values;
  };

  const specs::Axis* axis_;
  const Names* names_;
  std::uint64_t size_;
  std::vector<Run> runs_;
};

// Evaluates as little as it can, and stops soon after passing most_points.
std::uint64_t count_configs(AxisSpan axes, Names& names);
// Calls `visit` with each configuration bound in `names`; the last axis changes fastest.
void walk(AxisSpan axes, Names& names, Choice start, const std::function<void(Choice)>& visit);
void bind_config(AxisSpan axes, Names& names, std::uint64_t choice);
// For the defines of a backend or a step, which must not sweep.
void bind_single(AxisSpan axes, Names& names);

[[noreturn]] void refuse_large_sweep(const Place& place, const std::string& remedy);

}  // namespace xrun::planning
