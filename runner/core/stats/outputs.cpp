// Tells from stored digests and samples whether two baselines computed the same.
#include "stats/outputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace xrun {
namespace {

std::string sampled_text(const std::optional<double>& value) {
  return value ? fmt::format("{}", *value) : "unwritten or not finite";
}

double tolerance_at(const OutputSample& sample, std::size_t index) {
  return index < sample.tolerances.size() ? sample.tolerances[index] : 0;
}

}  // namespace

OutputsMatch match_samples(const OutputSample& own, const OutputSample& other) {
  if (own.count != other.count || own.values.size() != other.values.size()) {
    return {Likeness::differ,
            fmt::format("{} has {} values against {}", own.name, own.count, other.count)};
  }
  if (!own.digest.empty() && own.digest == other.digest)
    return {Likeness::identical, "bit for bit"};
  bool tolerant = false;
  for (std::size_t index = 0; index < own.values.size(); ++index) {
    const auto& a = own.values[index];
    const auto& b = other.values[index];
    const double tolerance = std::max(tolerance_at(own, index), tolerance_at(other, index));
    if (a && b ? std::abs(*a - *b) > tolerance : a != b) {
      return {Likeness::differ, fmt::format("a value of {} is {} against {}", own.name,
                                            sampled_text(a), sampled_text(b))};
    }
    tolerant = tolerant || tolerance > 0;
  }
  for (std::size_t index = 0; index < std::min({own.sums.size(), own.sum_tolerances.size(),
                                                other.sums.size(), other.sum_tolerances.size()});
       ++index) {
    const double tolerance = own.sum_tolerances[index] + other.sum_tolerances[index];
    if (own.allow > 0 || std::abs(own.sums[index] - other.sums[index]) <= tolerance) continue;
    return {Likeness::differ,
            fmt::format("the values from {}[{}] on add up to {:g} against {:g}", own.name,
                        index * own.count / own.sums.size(), own.sums[index], other.sums[index])};
  }
  constexpr std::array kinds{"NaN", "at infinity", "at minus infinity", "unwritten"};
  for (std::size_t kind = 0;
       kind < std::min({kinds.size(), own.not_finite.size(), other.not_finite.size()}); ++kind) {
    if (own.allow > 0 || own.not_finite[kind] == other.not_finite[kind]) continue;
    return {Likeness::differ, fmt::format("{} has {} {} against {}", own.name, own.not_finite[kind],
                                          kinds.at(kind), other.not_finite[kind])};
  }
  if (tolerant) return {Likeness::agree, "the stored samples are within the check's bounds"};
  return {Likeness::unclear, own.name + " should be exact, and differs outside the stored samples"};
}

OutputsMatch match_outputs(const Row& own, const Row& other) {
  std::optional<OutputsMatch> worst;
  for (const OutputSample& sample : own.outputs) {
    const auto twin = std::ranges::find(other.outputs, sample.name, &OutputSample::name);
    if (twin == other.outputs.end()) continue;
    OutputsMatch match = match_samples(sample, *twin);
    if (!worst || match.first > worst->first) worst = std::move(match);
  }
  return worst.value_or(
      OutputsMatch{Likeness::not_comparable, "their outputs have different names"});
}

}  // namespace xrun
