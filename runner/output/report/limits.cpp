// What reports say of the device's measured limits, and of a case's share of them.
#include "report/limits.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "report/words.hpp"

namespace xrun {
namespace {

bool passes_limit(std::optional<double> share) { return share > highest_plain_share; }

bool has_disturbed_limits(const Row& row) { return row.limits && row.limits->disturbed; }

// Nobody has looked into its code, as for a call of a library.
bool may_use_matrix_units(const Row& row) { return !row.matrix_units && row.vendor != "cpu"; }

std::string why_past_memory_limit(const Row& row) {
  if (row.cache == CacheMode::warm) return "with `cache: warm`, the cache can serve its data";
  const std::uint64_t cache_bytes = row.limits ? row.limits->cache_bytes : 0;
  if (row.metrics.bytes && *row.metrics.bytes <= 4 * static_cast<double>(cache_bytes)) {
    return "its data is small enough for the cache, of " + format_bytes(cache_bytes) +
           ", to serve part of it";
  }
  return std::string(has_disturbed_limits(row) ? "the limit was measured too low, or " : "") +
         "`metrics` probably counts more bytes than the kernel moves to and from memory";
}

std::string why_past_compute_limit(const Row& row) {
  return std::string(has_disturbed_limits(row) ? "the limit was measured too low, or " : "") +
         (may_use_matrix_units(row) ? "it may use the matrix units, which that limit leaves out; "
                                      "if not, "
                                    : "") +
         "`metrics` probably counts more operations than the kernel does in " +
         row.flops_type.value_or("f32");
}

std::string limits_text(const Row& row, const DeviceLimits& limits) {
  std::vector<std::string> parts;
  if (limits.bytes_per_s)
    parts.push_back(format_figure(*limits.bytes_per_s / 1e9) + " GB/s to and from memory");
  const std::string type = row.flops_type.value_or("f32");
  if (const auto flops = type == "f64" ? limits.f64_flops_per_s : limits.flops_per_s)
    parts.push_back(format_figure(*flops / 1e9) + " GFLOP/s in " + type);
  if (parts.empty()) return "";
  return fmt::format(
      "{} through {}, as measured: {}.{}", row.device.value_or(""), row.backend, listed(parts, 2),
      limits.disturbed ? " Other programs were using the device, so these may be too low, and the "
                         "shares of them too high."
                       : "");
}

}  // namespace

std::string flops_share_text(const Row& row) {
  return row.flops_share && row.matrix_units == true ? "matrix" : format_percent(row.flops_share);
}

std::vector<std::string> share_cautions(const Row& row) {
  std::vector<std::string> cautions;
  if (row.status != Status::ok) return cautions;
  if (passes_limit(row.bandwidth_share))
    cautions.push_back("it passes the memory limit: " + why_past_memory_limit(row));
  if (row.flops_share && row.matrix_units == true) {
    cautions.push_back(
        std::string(passes_limit(row.flops_share) ? "it passes the compute limit, since " : "") +
        "it uses the matrix units. Their limit is not measured, so no share is shown");
  } else if (passes_limit(row.flops_share)) {
    cautions.push_back("it passes the compute limit: " + why_past_compute_limit(row));
  }
  return cautions;
}

std::string share_clause(const Row& row) {
  const bool on_matrix_units = row.flops_share && row.matrix_units == true;
  std::vector<std::string> shares;
  const auto add = [&](std::optional<double> share, const char* limit, const char* proviso) {
    if (!share) return;
    shares.push_back(fmt::format("{} of the {} limit{}", format_percent(share), limit,
                                 passes_limit(share) ? " (see the note on why)" : proviso));
  };
  add(row.bandwidth_share, "memory", "");
  if (!on_matrix_units) {
    add(row.flops_share, "compute",
        may_use_matrix_units(row) ? " (the matrix units, which it may use, have a higher one)"
                                  : "");
  }
  std::vector<std::string> clauses;
  if (!shares.empty()) clauses.push_back("reaches " + listed(shares, 2));
  if (on_matrix_units) clauses.emplace_back("uses the matrix units, whose limit is not measured");
  const bool doubtful = !shares.empty() && has_disturbed_limits(row);
  return join(clauses, ", and ") + (doubtful ? "; but the measured limits may be too low" : "");
}

void add_limit_remarks(const RowList& rows, doc::Notes& notes) {
  std::set<std::string> told;
  for (const Row* row : rows) {
    const std::string text = row->limits ? limits_text(*row, *row->limits) : "";
    if (text.empty() || !told.insert(text).second) continue;
    const auto tone = has_disturbed_limits(*row) ? doc::Tone::caution : doc::Tone::faint;
    notes.entries.push_back({{"limits", tone}, {text, tone}});
  }
}

}  // namespace xrun
