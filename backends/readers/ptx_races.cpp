// Rewrites PTX so that compute-sanitizer's race check finds races that it would miss.
#include "readers/ptx_races.hpp"

#include <fmt/format.h>

#include "common/c_words.hpp"
#include "common/text.hpp"
#include "readers/ptx.hpp"

namespace xrun {
namespace {

// The check does not see atomics. With a plain read before each, it finds a store that races.
std::string read_before(const PtxLine& line) {
  const auto open = line.operands.find('[');
  const auto close = line.operands.find(']');
  const bool elsewhere =
      contains(line.operation, ".global") || contains(line.operation, "::cluster");
  if (!is_one_of(mnemonic(line), "atom red") || elsewhere || open >= close ||
      close == std::string_view::npos)
    return "";
  return fmt::format("{{ .reg .b16 xrun_seen; {} ld.volatile{}.u8 xrun_seen, {}; }}\n",
                     line.predicate, contains(line.operation, ".shared") ? ".shared" : "",
                     line.operands.substr(open, close + 1 - open));
}

bool waits_for_the_block(const PtxLine& line) {
  const bool waits = contains(line.operation, ".sync") || contains(line.operation, ".red");
  return is_one_of(mnemonic(line), "bar barrier") && waits && !contains(line.operation, ".warp") &&
         line.predicate.empty() && contains(line.operands, ";");
}

// Whether the check sees a race depends on which warp comes first. So each warp waits for 40,000
// cycles longer than the one before it.
std::string warps_in_turn(WarpOrder order) {
  return fmt::format(R"({{ .reg .pred xrun_p; .reg .u32 xrun_warp, xrun_a, xrun_b;
mov.u32 xrun_warp, %tid.z;
mov.u32 xrun_a, %ntid.y; mov.u32 xrun_b, %tid.y; mad.lo.u32 xrun_warp, xrun_warp, xrun_a, xrun_b;
mov.u32 xrun_a, %ntid.x; mov.u32 xrun_b, %tid.x; mad.lo.u32 xrun_warp, xrun_warp, xrun_a, xrun_b;
shr.u32 xrun_warp, xrun_warp, 5;
mov.u32 xrun_b, %ntid.y; mul.lo.u32 xrun_a, xrun_a, xrun_b;
mov.u32 xrun_b, %ntid.z; mad.lo.u32 xrun_a, xrun_a, xrun_b, -1; shr.u32 xrun_a, xrun_a, 5;
{}
mul.lo.u32 xrun_warp, xrun_warp, 40000;
mov.u32 xrun_a, %clock;
xrun_wait: mov.u32 xrun_b, %clock; sub.u32 xrun_b, xrun_b, xrun_a;
setp.lt.u32 xrun_p, xrun_b, xrun_warp; @xrun_p bra xrun_wait; }}
)",
                     order == WarpOrder::downwards ? "sub.u32 xrun_warp, xrun_a, xrun_warp;" : "");
}

}  // namespace

std::optional<std::string> with_races_exposed(std::string_view module, WarpOrder order) {
  std::string text;
  bool changed = false;
  for (const std::string_view whole : split(module, '\n')) {
    const PtxLine line = parse_ptx_line(whole);
    const std::string before = read_before(line);
    const std::string after = waits_for_the_block(line) ? warps_in_turn(order) : "";
    changed = changed || !before.empty() || !after.empty();
    text.append(before).append(whole).append("\n").append(after);
  }
  return changed ? std::optional(text) : std::nullopt;
}

}  // namespace xrun
