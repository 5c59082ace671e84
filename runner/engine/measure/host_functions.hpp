// Finds out how a host function behaves, and so how it can be timed without leaving work out.
#pragma once

#include "measure/ready_case.hpp"

namespace xrun {

struct HostBehaviour {
  double call_us = 0;  // how long the call takes on the host
  // Why only the host's clock can time it, as in "waits for the device".
  std::optional<std::string> needs_host_clock;
  std::optional<std::string> problem;  // makes the case a mismatch
};

// The function has run before, so what it does only once is behind it.
HostBehaviour probe_host_function(Device& device, const Support& support, const ReadyCase& ready);

}  // namespace xrun
