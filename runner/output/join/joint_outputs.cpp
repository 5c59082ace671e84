// Tells whether two devices computed the same.
#include <algorithm>

#include "join/joint.hpp"

namespace xrun::joint {
namespace {

const Row* row_with_outputs(const Column& column) {
  const Row* baseline = baseline_of(column.group->rows);
  return baseline != nullptr && !baseline->outputs.empty() ? baseline : nullptr;
}

// Within a run every value was compared, which says more than a sample can.
std::optional<bool> twin_verdict(const Column& own, const Column& other) {
  const auto& check = row_with_outputs(own)->check;
  if (own.site->run != other.site->run || !check || !check->twin) return std::nullopt;
  const bool named = check->twin->starts_with(other.first().backend) &&
                     check->twin->ends_with(*other.first().device);
  return named ? check->twin_agrees : std::nullopt;
}

OutputsMatch match_columns(const Problem& problem, const Column& own, const Column& other) {
  if (!std::ranges::is_permutation(own_params(problem, own), own_params(problem, other))) {
    return {Likeness::not_comparable, "the params differ"};
  }
  if (row_with_outputs(own) == nullptr || row_with_outputs(other) == nullptr) {
    return {Likeness::not_comparable, "a baseline failed or was not checked"};
  }
  OutputsMatch match = xrun::match_outputs(*row_with_outputs(own), *row_with_outputs(other));
  const auto agrees = twin_verdict(own, other);
  if (!agrees || match.first == Likeness::identical) return match;
  return *agrees ? OutputsMatch{Likeness::agree, "the run compared every value"}
                 : OutputsMatch{Likeness::differ, "the run compared every value"};
}

}  // namespace

std::vector<OutputMatch> match_outputs(const Problem& problem) {
  std::vector<OutputMatch> matches;
  std::vector<const Column*> earlier;
  for (const Column& column : problem.columns) {
    if (!column.timed()) continue;
    std::optional<OutputMatch> found;
    for (const Column* other : earlier) {
      auto [result, reason] = match_columns(problem, column, *other);
      if (!found || result != Likeness::not_comparable) {
        found = {column.site, other->site, result, std::move(reason)};
      }
      if (result != Likeness::not_comparable) break;
    }
    if (found) matches.push_back(std::move(*found));
    earlier.push_back(&column);
  }
  return matches;
}

bool outputs_differ(const Problem& problem) {
  return std::ranges::count(problem.outputs, Likeness::differ, &OutputMatch::result) > 0;
}

}  // namespace xrun::joint
