// The text of the progress line.
#pragma once

#include "data/values.hpp"
#include "model/row.hpp"

namespace xrun {

std::string rough_duration(double seconds);                      // "12 s", "3 min"
std::string time_left_of(const HostWork& work, double spent_s);  // empty if unknown
std::string best_so_far(const Row& row);

// Narrower than `width`, so that it never wraps. The last parts are left out if they do not fit.
std::string progress_bar(double share, std::span<const std::string> parts, std::size_t width);

}  // namespace xrun
