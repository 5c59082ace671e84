// From a device's energy counter to the energy of one launch.
#pragma once

#include <span>

#include "model/row.hpp"

namespace xrun {

// The counter just after it moved.
struct CounterStep {
  double at_s = 0;
  double energy_mj = 0;
};

struct Power {
  double watts = 0;
  double spread = 0;  // how far off it may be: 0.01 is 1% either way
};

Power power_of(std::span<const CounterStep> steps);  // three or more

// How far off their median may be: half its 99% interval, or of a few times their whole range.
std::optional<double> doubt_about_median(std::span<const double> times_us);

// What was seen while a case was launched again and again.
struct EnergyReading {
  Power power;
  double pass_us = 0;               // from one launch to the next
  std::optional<double> launch_us;  // by the device's timer, with that timer's own cost
  bool shared = false;              // another process had the device open
  double doubt_us = 0;              // about `launch_us`
};

// Gives a timed row its energy, and a warning for each reason to doubt it.
void add_energy(const EnergyReading& reading, Row& row);

}  // namespace xrun
