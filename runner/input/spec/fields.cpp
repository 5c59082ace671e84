// Takes values out of the YAML tree, and says what was expected where one has the wrong shape.
#include "spec/fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "spec/keys.hpp"

namespace xrun::specs {
namespace {

std::string remedy_for_key(const Yaml& map, const Yaml::Entry& entry,
                           std::span<const std::string> keys) {
  const std::string& key = entry.key->text;
  if (contains(key, ":") && !contains(key, "::")) return "put a space after the colon";
  if (map.flow && entry.value->kind == Yaml::Kind::null) {
    return "if it is the rest of a value that holds a comma, put that value in quotes; else " +
           suggest(key, keys);
  }
  return suggest(key, keys);
}

}  // namespace

Fields::Fields(const Yaml& node, const std::string& kind, std::span<const std::string> more_keys)
    : node_(&node), kind_(kind) {
  std::vector<std::string> keys = allowed_keys().at(kind);
  keys.insert(keys.end(), more_keys.begin(), more_keys.end());
  if (node.kind != Yaml::Kind::map && node.kind != Yaml::Kind::null) {
    fail_at(*node.place, fmt::format("the {} must be a map; write `key: value` with keys from: {}",
                                     kind, join(keys, ", ")));
  }
  for (const auto& entry : node.entries) {
    const std::string& key = entry.key->text;
    if (std::ranges::count(keys, key) > 0 || (kind == "spec" && key.starts_with("x-"))) continue;
    fail_at(*entry.key->place, fmt::format("unknown key {} in the {}; {}", in_quotes(key), kind,
                                           remedy_for_key(node, entry, keys)));
  }
}

const Yaml* Fields::given(std::string_view key) const {
  for (const auto& entry : node_->entries) {
    if (entry.key->text == key) return entry.value.get();
  }
  return nullptr;
}

const Yaml* Fields::find(std::string_view key) const {
  const Yaml* value = given(key);
  return value != nullptr && value->kind != Yaml::Kind::null ? value : nullptr;
}

const Yaml& Fields::need(std::string_view key) const {
  const Yaml* value = find(key);
  if (value == nullptr) fail_at(*place(), fmt::format("this {} has no '{}'; add one", kind_, key));
  return *value;
}

void Fields::read(std::string_view key, TermPtr& target) const {
  if (given(key) == nullptr) return;
  const Yaml* value = find(key);
  target = value != nullptr ? read_term(*value, key) : nullptr;
}

void Fields::read(std::string_view key, TemplatePtr& target) const {
  if (given(key) == nullptr) return;
  const Yaml* value = find(key);
  target = value != nullptr ? parse_template(read_text(*value, key), value->place) : nullptr;
}

std::string read_text(const Yaml& node, std::string_view what) {
  if (node.kind == Yaml::Kind::null && node.text.empty()) {
    fail_at(*node.place, fmt::format("{} has no value; give it one", in_quotes(what)));
  }
  if (node.kind == Yaml::Kind::list || node.kind == Yaml::Kind::map) {
    fail_at(*node.place,
            fmt::format("{} takes a single value here, not a {}; if this is one, put it in quotes",
                        in_quotes(what), node.kind == Yaml::Kind::list ? "list" : "map"));
  }
  return std::string(trim(node.text));
}

const std::vector<Yaml::Entry>& read_entries(const Yaml& node, std::string_view what) {
  if (node.kind != Yaml::Kind::map && node.kind != Yaml::Kind::null) {
    fail_at(*node.place, fmt::format("'{}' must be a map; write each as `name: value`, with a "
                                     "space after the colon and no dash",
                                     what));
  }
  return node.entries;
}

TermPtr read_term(const Yaml& node, std::string_view what) {
  return parse_term(replace_all(read_text(node, what), "\n", " "), node.place);
}

std::vector<TermPtr> read_terms(const Yaml& node, std::string_view what) {
  std::vector<TermPtr> terms;
  for (const Yaml* item : items_of(&node)) terms.push_back(read_term(*item, what));
  return terms;
}

TemplatePtr read_path(const Yaml& node, std::string_view what,
                      const std::filesystem::path& folder) {
  TemplatePtr path = parse_template(read_text(node, what), node.place);
  const auto text = literal_text(*path);
  return text ? literal_template((folder / *text).lexically_normal().string(), node.place) : path;
}

std::vector<const Yaml*> items_of(const Yaml* node) {
  if (node == nullptr || node->kind == Yaml::Kind::null) return {};
  if (node->kind != Yaml::Kind::list) return {node};
  std::vector<const Yaml*> items;
  items.reserve(node->items.size());
  for (const YamlPtr& item : node->items) items.push_back(item.get());
  return items;
}

void check_at_most(std::size_t count, std::size_t most, std::string_view what, const Place& place) {
  if (count <= most) return;
  fail_at(place, fmt::format("{} {} are more than the limit of {}; use fewer", count, what, most));
}

std::size_t choose(std::string_view text, std::span<const std::string> words, std::string_view what,
                   const Place& place) {
  const auto found = std::ranges::find(words, text);
  if (found == words.end()) {
    fail_at(place, fmt::format("unknown {} {}; {}", what, in_quotes(text), suggest(text, words)));
  }
  return static_cast<std::size_t>(found - words.begin());
}

}  // namespace xrun::specs
