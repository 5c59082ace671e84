// Reads the power that a device draws while it runs one case again and again.
#pragma once

#include "measure/ready_case.hpp"
#include "stats/energy.hpp"

namespace xrun {

// `before_waiting` is called before each stretch of launches: about 20 ms, or one launch. Throws
// LimitError if the device has no energy counter that works.
EnergyReading read_power(Device& device, const ReadyCase& ready,
                         const std::function<void()>& before_waiting);

}  // namespace xrun
