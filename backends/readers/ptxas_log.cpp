// Reads one kernel's resource usage from what `ptxas -v` prints.
#include "readers/ptxas_log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "common/text.hpp"

namespace xrun {
namespace {

struct Frame {
  std::int64_t stack_bytes = 0;
  std::int64_t spill_stores = 0;
  std::int64_t spill_loads = 0;
};

// The figure before `unit`. Old versions write a sum, as in "28+16 bytes smem".
std::optional<std::int64_t> figure_before(std::string_view line, std::string_view unit) {
  const auto end = line.find(unit);
  if (end == std::string_view::npos) return std::nullopt;
  const std::string_view before = line.substr(0, end);
  std::optional<std::int64_t> sum;
  for (const std::string_view term : split(before.substr(before.rfind(' ') + 1), '+')) {
    const auto number = leading_number(term);
    if (!number || *number > std::uint64_t{1} << 40U) return std::nullopt;
    sum = sum.value_or(0) + static_cast<std::int64_t>(*number);
  }
  return sum;
}

std::optional<std::string_view> text_after(std::string_view line, std::string_view label) {
  const auto at = line.find(label);
  if (at == std::string_view::npos) return std::nullopt;
  return trim(line.substr(at + label.size()));
}

std::optional<Frame> read_frame(std::string_view line) {
  const auto stack = figure_before(line, " bytes stack frame");
  const auto stores = figure_before(line, " bytes spill stores");
  const auto loads = figure_before(line, " bytes spill loads");
  if (!stack || !stores || !loads) return std::nullopt;
  return Frame{*stack, *stores, *loads};
}

// Bank 0 holds the kernel's arguments and the driver's own values, so it is kept apart.
void read_constant_banks(std::string_view line, Resources& resources) {
  for (const std::string_view part : split(line, ',')) {
    const auto bytes = figure_before(part, " bytes cmem[");
    if (!bytes) continue;
    const bool arguments = contains(part, "cmem[0]");
    if (arguments) resources.vendor["cmem0_bytes"] = *bytes;
    resources.constant_bytes = resources.constant_bytes.value_or(0) + (arguments ? 0 : *bytes);
  }
}

void read_usage(std::string_view line, Resources& resources) {
  resources.registers = figure_before(line, " registers");
  resources.barriers = figure_before(line, " barriers");
  resources.shared_bytes = figure_before(line, " bytes smem").value_or(0);
  resources.stack_bytes = std::max(figure_before(line, " bytes cumulative stack size"),
                                   figure_before(line, " bytes lmem"));
  read_constant_banks(line, resources);
}

void add_frames(const Frame& own, const std::map<std::string_view, Frame>& callees,
                Resources& resources) {
  Frame total = own;
  std::int64_t deepest_callee = 0;
  for (const auto& [name, frame] : callees) {
    total.spill_stores += frame.spill_stores;
    total.spill_loads += frame.spill_loads;
    deepest_callee = std::max(deepest_callee, frame.stack_bytes);
  }
  resources.stack_bytes =
      std::max(resources.stack_bytes.value_or(own.stack_bytes + deepest_callee), own.stack_bytes);
  resources.spill_bytes = total.spill_stores;
  resources.spills = total.spill_stores > 0 || total.spill_loads > 0;
  resources.vendor["stack_frame_bytes"] = own.stack_bytes;
  resources.vendor["spill_load_bytes"] = total.spill_loads;
}

std::uint64_t hexadecimal_after(std::string_view line, std::string_view label) {
  const std::string_view digits = text_after(line, label).value_or("");
  std::uint64_t number = 0;
  std::from_chars(digits.begin(), digits.end(), number, 16);
  return number;
}

}  // namespace

Resources read_ptxas_log(std::string_view log, std::string_view entry,
                         std::span<const std::string> callees) {
  Resources resources;
  std::optional<Frame> own;
  std::map<std::string_view, Frame> callee_frames;
  bool in_entry = false;
  std::string_view function;
  for (const std::string_view line : split(log, '\n')) {
    if (const auto compiled = text_after(line, "Compiling entry function '")) {
      in_entry = compiled->substr(0, compiled->find('\'')) == entry;
    } else if (const auto name = text_after(line, "Function properties for ")) {
      function = *name;
    } else if (const auto frame = read_frame(line)) {
      if (function == entry) own = frame;
      // A helper may be compiled once for each kernel that calls it: prefer this kernel's copy.
      if (std::ranges::count(callees, function) > 0 &&
          (in_entry || !callee_frames.contains(function))) {
        callee_frames[function] = *frame;
      }
    } else if (in_entry && contains(line, ": Used ")) {
      read_usage(line, resources);
    } else if (contains(line, " bytes gmem")) {
      read_constant_banks(line, resources);
    }
  }
  if (!resources.registers) return {};
  if (own) add_frames(*own, callee_frames, resources);
  return resources;
}

std::optional<std::string> ptxas_limit_message(std::string_view log) {
  for (const std::string_view line : split(log, '\n')) {
    const auto excess = text_after(line, "uses too much ");
    if (!excess || !contains(line, "ptxas")) continue;
    const std::uint64_t needed = hexadecimal_after(line, "(0x");
    const std::uint64_t limit = hexadecimal_after(line, ", 0x");
    if (needed == 0 || limit == 0) return std::string(trim(line));
    const std::string what = excess->starts_with("shared")
                                 ? "static shared memory"
                                 : std::string(trim(excess->substr(0, excess->find('('))));
    return fmt::format("needs {} bytes of {}; the limit is {} bytes ({})", needed, what, limit,
                       format_bytes(limit));
  }
  return std::nullopt;
}

}  // namespace xrun
