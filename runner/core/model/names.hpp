// The public words for the model's enumerations, as specs and results spell them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "api/build.hpp"

namespace xrun {

enum class Status : std::uint8_t {
  ok,
  compiled,
  skipped,
  build_failed,
  launch_failed,
  mismatch,
  crashed,
  timeout
};
enum class Verdict : std::uint8_t { baseline, faster, slower, same, unclear };
enum class Access : std::uint8_t { in, out, inout, scratch, shared, constant, value };
enum class CacheMode : std::uint8_t { cold, warm };
enum class Objective : std::uint8_t { time, items_per_s, bytes_per_s, flops_per_s, energy };
enum class Strategy : std::uint8_t { model, random };

// In the order of the enumerators.
constexpr auto words_of(Status /*kind*/) {
  return std::array{"ok",       "compiled", "skipped", "build_failed", "launch_failed",
                    "mismatch", "crashed",  "timeout"};
}
constexpr auto words_of(Verdict /*kind*/) {
  return std::array{"baseline", "faster", "slower", "same", "unclear"};
}
constexpr auto words_of(Access /*kind*/) {
  return std::array{"in", "out", "inout", "scratch", "shared", "constant", "value"};
}
constexpr auto words_of(CacheMode /*kind*/) { return std::array{"cold", "warm"}; }
constexpr auto words_of(Objective /*kind*/) {
  return std::array{"time", "items_per_s", "bytes_per_s", "flops_per_s", "energy"};
}
constexpr auto words_of(OccupancyLimit /*kind*/) {
  return std::array{"block_size", "registers", "shared_memory", "barriers"};
}
constexpr auto words_of(Strategy /*kind*/) { return std::array{"model", "random"}; }
constexpr auto words_of(Precision /*kind*/) { return std::array{"ieee", "fast", "native"}; }
constexpr auto words_of(CompilerChoice /*kind*/) { return std::array{"auto", "nvrtc", "nvcc"}; }
constexpr auto words_of(Filter /*kind*/) { return std::array{"nearest", "linear"}; }
constexpr auto words_of(Addressing /*kind*/) {
  return std::array{"none", "clamp", "clamp_to_edge", "repeat", "mirrored_repeat"};
}

// More is better for these. For time and energy, less is.
constexpr bool is_rate(Objective objective) {
  return objective != Objective::time && objective != Objective::energy;
}

template <typename Enum>
concept Worded = requires(Enum value) { words_of(value); };

template <Worded Enum>
std::string word(Enum value) {
  return words_of(value).at(static_cast<std::size_t>(value));
}

template <Worded Enum>
std::optional<Enum> from_word(std::string_view text) {
  const auto words = words_of(Enum{});
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (text == words[index]) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

}  // namespace xrun
