// Decides when to look at the samples, and which cases need more.
#pragma once

#include "stats/statistics.hpp"

namespace xrun {

// 8, 12, 18, 27... Few looks keep the intervals' error rate near their nominal one. None after the
// last.
std::optional<std::size_t> next_look(std::size_t rounds);

// Those of the `active` cases that still lack a verdict: against the baseline, against the fastest
// case, or against their partner in `pairs`. Cases that have stopped cannot start again, since
// samples pair by round. With `pin_times`, a case also goes on until its own time is known to the
// margin.
std::vector<std::size_t> still_undecided(std::span<const Series> cases,
                                         std::span<const std::size_t> active,
                                         std::optional<std::size_t> baseline,
                                         std::span<const std::pair<std::size_t, std::size_t>> pairs,
                                         double margin, bool pin_times = false);

// For a search: the `active` cases without the wrong ones, and without those whose every sample
// costs 3 times as much as the best so far, or 1.5 times once they have four. The baseline stays.
std::vector<std::size_t> may_still_lead(std::span<const Series> cases,
                                        std::span<const std::size_t> active,
                                        std::optional<std::size_t> baseline,
                                        std::optional<double> cost_to_beat);
// Whether even its fastest sample costs more than this, by what the timer can tell.
bool is_always_above(const Series& series, double cost);

// Whether the machine's speed has changed by over 20% since some case stopped, so that its time no
// longer compares with those of the `active` ones, of which there is at least one.
bool stopped_too_early(std::span<const Series> cases, std::span<const std::size_t> active,
                       std::optional<std::size_t> baseline);

// Whether the latest burst of warm-up launches took as long as the one before.
bool is_steady(std::span<const double> earlier_us, std::span<const double> latest_us);

}  // namespace xrun
