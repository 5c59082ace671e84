// The coordinator's own use of data: sizes that planning needs, and a first try of each spec's
// Python.
#pragma once

#include "data/values.hpp"
#include "run/group_plan.hpp"
#include "run/progress.hpp"

namespace xrun {

class PlanningValues {
 public:
  explicit PlanningValues(ValueFolders folders) : folders_(std::move(folders)) {}

  void serve(Spec& spec);  // it must not outlive this object
  // Evaluates the Python of each spec's first group, so that a mistake in it throws InputError
  // before anything runs. The workers then find the values in the cache.
  void try_python(std::span<const GroupPlan> plans);

 private:
  void with_values(const std::function<void(Values&)>& work);

  ValueFolders folders_;
  std::mutex mutex_;
  std::optional<Values> values_;
  Progress* progress_ = nullptr;
  std::map<std::string, Shape> shapes_;
};

}  // namespace xrun
