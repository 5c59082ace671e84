// All that could change a case's result, in parts, so that a change can be named.
#pragma once

#include "coordinator/sources.hpp"
#include "plan/plan.hpp"

namespace xrun {

// Safe to call from several threads.
class Fingerprints {
 public:
  Fingerprints(const PlannedGroup& group, Sources& sources, const std::string& version);

  [[nodiscard]] std::string of(const Case& subject) const;
  [[nodiscard]] std::string source_digest(const Case& subject) const;

 private:
  [[nodiscard]] std::string own_parts(const Case& subject) const;

  Sources* sources_;
  std::string group_parts_;
};

// "its source", "the timing settings"...: the first part in which they differ.
std::string what_changed(const std::string& earlier, const std::string& now);

}  // namespace xrun
