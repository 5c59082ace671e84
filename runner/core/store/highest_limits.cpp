// Each shard and each resumed attempt measures a device's limits anew, but shares must compare.
#include "store/highest_limits.hpp"

#include <algorithm>
#include <map>

#include "store/run.hpp"

namespace xrun {
namespace {

void rescale(std::optional<double>& share, std::optional<double> from, std::optional<double> to) {
  if (share && from && to) *share *= *from / *to;
}

}  // namespace

void use_highest_limits(std::span<Row> rows) {
  std::map<std::string, DeviceLimits> highest;
  for (const Row& row : rows) {
    if (!row.limits) continue;
    const DeviceLimits& own = *row.limits;
    DeviceLimits& top = highest.try_emplace(target_key_of(row), own).first->second;
    top.bytes_per_s = std::max(top.bytes_per_s, own.bytes_per_s);
    top.flops_per_s = std::max(top.flops_per_s, own.flops_per_s);
    top.f64_flops_per_s = std::max(top.f64_flops_per_s, own.f64_flops_per_s);
    top.disturbed = top.disturbed && own.disturbed;
  }
  for (Row& row : rows) {
    if (!row.limits) continue;
    DeviceLimits& own = *row.limits;
    const DeviceLimits& top = highest.at(target_key_of(row));
    const auto flops =
        row.flops_type == "f64" ? &DeviceLimits::f64_flops_per_s : &DeviceLimits::flops_per_s;
    rescale(row.bandwidth_share, own.bytes_per_s, top.bytes_per_s);
    rescale(row.flops_share, own.*flops, top.*flops);
    own = top;
  }
}

}  // namespace xrun
