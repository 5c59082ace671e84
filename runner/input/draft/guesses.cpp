// What a kernel's text suggests about its buffers, its scalars and its launch.
#include "draft/guesses.hpp"

#include <algorithm>
#include <set>

namespace xrun::scaffold {
namespace {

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
  // The bracket of `&(p[i])` changes nothing.
  const bool bracketed = word_at(body, at - 1) == "(" && word_at(body, at - 2) == "&";
  std::size_t end = at + 1;
  while (is_one_of(word_at(body, end), "[ . ->")) {
    end = body[end] == "[" ? closing(body, end) + 1 : end + 2;
  }
  const bool is_element = end > at + 1;
  // Nor do those that a macro puts around an element.
  std::size_t start = at - (bracketed ? 1 : 0);
  while (is_element && word_at(body, start - 1) == "(" && word_at(body, end) == ")" &&
         !is_name(word_at(body, start - 2))) {
    --start;
    ++end;
  }
  const std::string_view before = word_at(body, start - 1);
  const std::string_view after = word_at(body, end);
  if (before == "=" && word_at(body, start - 3) == "&" && word_at(body, start - 5) != "const")
    return Use::both;
  if (before == "&" || (!is_element && before != "*")) {
    const std::string_view caller = caller_of(body, bracketed ? at - 1 : at);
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

std::size_t axes_read(WordSpan words, std::string_view spaced_indices) {
  std::size_t dimensions = 1;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (!is_one_of(words[at], spaced_indices)) continue;
    if (is_one_of(word_at(words, at + 2), "z 2")) return 3;
    if (is_one_of(word_at(words, at + 2), "y 1")) dimensions = 2;
  }
  return dimensions;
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
  return axes_read(words, "threadIdx blockIdx get_global_id get_local_id get_group_id");
}

std::size_t block_dimensions_of(WordSpan words) {
  return axes_read(words, "threadIdx get_global_id get_local_id");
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

}  // namespace xrun::scaffold
