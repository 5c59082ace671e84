// Makes a batch's slow inputs and references before it takes the device's lock.
#pragma once

#include <set>

#include "data/values.hpp"
#include "measure/batch.hpp"

namespace xrun {

class SlowValues {
 public:
  explicit SlowValues(Values& values) : values_(&values) {}

  // An error is left for the case's own check to meet again, and to report.
  void make(const Batch& batch);

 private:
  Values* values_;
  std::string group_;
  std::set<std::string> made_;  // for that group
};

}  // namespace xrun
