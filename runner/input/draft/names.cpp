// What the name of a scalar or a define suggests about it.
#include "draft/names.hpp"

#include <algorithm>
#include <map>

#include "common/text.hpp"

namespace xrun::scaffold {
namespace {

bool contains_any(std::string_view word, std::string_view spaced_parts) {
  return std::ranges::any_of(split(spaced_parts, ' '),
                             [&](std::string_view part) { return contains(word, part); });
}

}  // namespace

bool names_an_offset(const std::string& name) {
  const std::string lower = lower_case(name);
  return contains_any(lower, "offs ofs") || starts_with_any(lower, "off start begin first base") ||
         lower.ends_with("_off") || name.ends_with("Off") || lower.ends_with("start") ||
         lower.ends_with("begin");
}

bool names_a_size(const std::string& name, std::size_t dimensions) {
  const std::string lower = lower_case(name);
  if (contains_any(lower, "iter step round repeat block tile group bins radius _per_") ||
      contains(name, "Per") || names_an_offset(name)) {
    return false;
  }
  if (starts_with_any(lower, "ld") || contains_any(lower, "stride pitch")) return dimensions > 1;
  if (is_one_of(lower, "m k w h imagew imageh")) return dimensions > 1;
  return is_one_of(lower, "n nx ny nz len sz total") || starts_with_any(lower, "num n_") ||
         contains_any(lower, "size count length elem items width height depth rows cols columns");
}

bool names_a_block(const std::string& name, std::size_t dimensions) {
  const std::string lower = lower_case(name);
  if (contains_any(replace_all(lower, "size", " "), "per_thread blocks groups")) return false;
  return is_one_of(lower, "wg wgs bs bx by bz") ||
         contains_any(lower, "block threads group local_size wg_") ||
         (dimensions > 1 && contains(lower, "tile"));
}

std::optional<std::size_t> axis_named(const std::string& name) {
  const std::string lower = lower_case(name);
  if (contains_any(lower, "width cols") || lower.ends_with("_w") || lower == "w") return 0;
  if (contains_any(lower, "height rows") || lower.ends_with("_h") || lower == "h") return 1;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const char letter = "xyz"[axis];
    if (lower.ends_with(letter) || lower.starts_with(std::string{letter, '_'}) ||
        contains(lower, std::string{'_', letter, '_'})) {
      return axis;
    }
  }
  return std::nullopt;
}

std::string usual_side(std::size_t dimensions) {
  return Words{"256", "16", "4"}.at(dimensions - 1);
}

std::string usual_value(const std::string& name, std::size_t dimensions,
                        std::size_t block_dimensions) {
  // A matrix product's tiles for a block, a warp and a thread, which must divide each other.
  static const std::map<std::string, std::string> known{
      {"bm", "64"}, {"bn", "64"}, {"bk", "16"},       {"wm", "32"},       {"wn", "32"},
      {"tm", "4"},  {"tn", "4"},  {"warpsize", "32"}, {"warp_size", "32"}};
  const std::string lower = lower_case(name);
  if (known.contains(lower)) return known.at(lower);
  if (!names_a_block(name, dimensions) || axis_named(name).value_or(0) >= dimensions) return "1";
  return usual_side(contains(lower, "threads") ? block_dimensions : dimensions);
}

}  // namespace xrun::scaffold
