// What a kernel's text suggests about its buffers, its scalars and its launch.
#include "draft/guesses.hpp"

#include <algorithm>
#include <set>

#include "common/text.hpp"

namespace xrun::scaffold {
namespace {

bool contains_any(std::string_view word, std::string_view spaced_parts) {
  return std::ranges::any_of(split(spaced_parts, ' '),
                             [&](std::string_view part) { return contains(word, part); });
}

// The function among whose arguments the word stands, if any.
std::string_view caller_of(WordSpan body, std::size_t at) {
  int depth = 0;
  while (at-- > 0 && body[at] != ";") {
    depth += static_cast<int>(body[at] == ")") - static_cast<int>(body[at] == "(");
    if (depth < 0) return word_at(body, at - 1);
  }
  return "";
}

Use use_at(WordSpan body, std::size_t at) {
  const std::string_view before = word_at(body, at - 1);
  std::size_t end = at + 1;
  while (is_one_of(word_at(body, end), "[ . ->")) {
    end = body[end] == "[" ? closing(body, end) + 1 : end + 2;
  }
  const std::string_view after = word_at(body, end);
  if (before == "&" || (end == at + 1 && before != "*")) {
    const std::string_view caller = caller_of(body, at);
    if (caller.starts_with("atom")) return Use::accumulated;
    if (caller.starts_with("vstore")) return Use::written;
    return starts_with_any(caller, "vload __ldg") ? Use::read : Use::both;
  }
  if (after == "=") return Use::written;
  const bool updated = is_one_of(after, "+= -= *= /= |= &= ^= %= ++ --") ||
                       is_one_of(before, "++ --") ||
                       (is_one_of(after, "< >") && is_one_of(word_at(body, end + 1), "<= >="));
  return updated ? Use::both : Use::read;
}

}  // namespace

Use use_of(WordSpan body, const std::string& pointer) {
  std::set<Use> uses;
  for (std::size_t at = 0; at < body.size(); ++at) {
    if (body[at] == pointer && !is_member_at(body, at)) {
      uses.insert(use_at(body, at));
    }
  }
  if (uses.contains(Use::accumulated)) return Use::accumulated;
  if (uses.size() > 1) return Use::both;
  return uses.empty() ? Use::read : *uses.begin();
}

bool is_cast(WordSpan body, const std::string& pointer) {
  for (std::size_t at = 0; at < body.size(); ++at) {
    if (body[at] != pointer) continue;
    std::size_t before = at - 1;
    while (is_one_of(word_at(body, before), "( &")) --before;
    if (is_one_of(word_at(body, before), ") >") && word_at(body, before - 1) == "*") return true;
  }
  return false;
}

std::size_t dimensions_of(WordSpan words) {
  std::size_t dimensions = 1;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (!is_one_of(words[at], "threadIdx blockIdx get_global_id get_local_id get_group_id"))
      continue;
    if (is_one_of(word_at(words, at + 2), "z 2")) return 3;
    if (is_one_of(word_at(words, at + 2), "y 1")) dimensions = 2;
  }
  return dimensions;
}

// `this_grid().sync()`, or `grid.sync()` or `sync(grid)` after `grid = this_grid()`.
bool synchronises_the_grid(WordSpan words) {
  std::set<std::string_view> grids;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::size_t equals = at - (word_at(words, at - 1) == "::" ? 3 : 1);
    if (words[at] == "this_grid") {
      if (word_at(words, at + 4) == "sync" || word_at(words, equals - 1) == "sync") return true;
      if (word_at(words, equals) == "=") grids.insert(word_at(words, equals - 1));
    } else if (words[at] == "sync" &&
               grids.contains(word_at(words, word_at(words, at - 1) == "." ? at - 2 : at + 2))) {
      return true;
    }
  }
  return false;
}

std::vector<WordSpan> attribute_of(WordSpan heading, std::string_view attribute) {
  for (std::size_t at = 0; at + 1 < heading.size(); ++at) {
    if (is_one_of(heading[at], attribute) && heading[at + 1] == "(") {
      return pieces(inside(heading, at + 1), ",");
    }
  }
  return {};
}

bool names_an_offset(const std::string& name) {
  const std::string lower = lower_case(name);
  return contains_any(lower, "offs ofs") || starts_with_any(lower, "off start begin first") ||
         lower.ends_with("_off") || name.ends_with("Off") || lower.ends_with("start") ||
         lower.ends_with("begin");
}

bool is_added_to(WordSpan body, const std::string& scalar, const std::string& pointer) {
  for (std::size_t at = 2; at < body.size(); ++at) {
    if (body[at] != scalar || !is_one_of(body[at - 1], "+ +=") ||
        !is_one_of(word_at(body, at + 1), ") ; , +")) {
      continue;
    }
    if (body[at - 2] == pointer || (body[at - 2] == ")" && word_at(body, at - 3) == pointer))
      return true;
  }
  return false;
}

bool bounds_the_threads(WordSpan body, const std::string& scalar) {
  std::set<std::string_view> places;
  std::string_view assigned;
  for (std::size_t at = 1; at + 1 < body.size(); ++at) {
    if (body[at] == "=") assigned = body[at - 1];
    if (body[at] == ";") assigned = "";
    if (body[at] == "blockIdx" || body[at] == "get_global_id") places.insert(assigned);
    if (body[at] == scalar && is_one_of(body[at - 1], "< >=") &&
        is_one_of(body[at + 1], ") ; && |") && places.contains(word_at(body, at - 2))) {
      return true;
    }
  }
  return false;
}

bool names_a_size(const std::string& name, std::size_t dimensions) {
  const std::string lower = lower_case(name);
  if (contains_any(lower, "iter step round repeat block tile group bins radius _per_") ||
      contains(name, "Per") || names_an_offset(name)) {
    return false;
  }
  if (starts_with_any(lower, "ld") || contains_any(lower, "stride pitch")) return dimensions > 1;
  if (is_one_of(lower, "m k w h")) return dimensions > 1;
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

}  // namespace xrun::scaffold
