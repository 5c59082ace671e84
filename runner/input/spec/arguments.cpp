// Reads the list of a kernel's arguments, and what a variant or a step makes of it.
#include "spec/arguments.hpp"

#include <algorithm>

#include "spec/limits.hpp"

namespace xrun::specs {
namespace {

std::size_t index_of_argument(const std::vector<ArgumentPtr>& all, const std::string& name) {
  return static_cast<std::size_t>(std::ranges::find(all, name, &ArgumentSpec::name) - all.begin());
}

std::size_t known_argument(const std::vector<ArgumentPtr>& all, const std::string& name,
                           const Place& place) {
  const std::size_t index = index_of_argument(all, name);
  if (index < all.size()) return index;
  std::vector<std::string> names;
  names.reserve(all.size());
  for (const ArgumentPtr& argument : all) names.push_back(argument->name);
  return choose(name, names, "argument", place);
}

void check_references(const ArgumentSpec& argument, const std::vector<ArgumentPtr>& all) {
  for (const ArgumentPtr& field : argument.fields) check_references(*field, all);
  const auto of_map = argument.tensor_map ? std::optional(argument.tensor_map->of) : std::nullopt;
  for (const auto& reference : {argument.view, argument.points_to, of_map}) {
    if (!reference) continue;
    const ArgumentSpec& other = *all[known_argument(all, reference->name, *reference->place)];
    const bool plain = other.access != Access::value && other.access != Access::shared &&
                       other.access != Access::constant && !other.symbol;
    if (!plain) {
      fail_at(*reference->place,
              in_quotes(other.name) + " is not a buffer in global memory; name one that is");
    }
    if ((argument.view && other.view) || (!argument.points_to && !other.fields.empty())) {
      fail_at(*reference->place,
              in_quotes(other.name) + " is a view or has 'fields'; name a buffer with a 'type'");
    }
  }
}

ArgumentList merge_arguments(ArgumentList list, const Yaml* node, bool in_variant,
                             const Reader& reader) {
  const auto items = items_of(node);
  if (node != nullptr) check_at_most(items.size(), most_arguments, "arguments", *node->place);
  std::vector<std::size_t> listed;
  std::set<std::string> described;
  bool picks = node != nullptr && items.empty();
  for (const Yaml* item : items) {
    if (in_variant && item->kind == Yaml::Kind::scalar) {
      listed.push_back(known_argument(list.all, item->text, *item->place));
      picks = true;
      continue;
    }
    const Fields fields(*item, "argument");
    const std::string name = read_argument_name(fields);
    if (!described.insert(name).second) {
      fail_at(*item->place, "two arguments are named " + in_quotes(name) + "; rename one");
    }
    const bool complete = is_whole_argument(fields);
    const std::size_t index = in_variant && !complete ? known_argument(list.all, name, *item->place)
                                                      : index_of_argument(list.all, name);
    if (index == list.all.size()) {
      list.all.push_back(read_argument(fields, {.name = name}, in_variant, reader));
      list.passed.push_back(index);
    } else {
      list.all[index] = read_argument(fields, *list.all[index], in_variant, reader);
    }
    if (list.all[index]->pass) listed.push_back(index);
  }
  if (!in_variant) return list;
  // A list of names may pass a buffer that is otherwise only pointed to.
  std::erase_if(list.passed, [&](std::size_t index) { return !list.all[index]->pass; });
  if (picks) list.passed = std::move(listed);
  for (const ArgumentPtr& argument : list.all) check_references(*argument, list.all);
  return list;
}

}  // namespace

ArgumentList read_arguments(const Yaml* node, const Reader& reader) {
  return merge_arguments({}, node, false, reader);
}

ArgumentList override_arguments(ArgumentList list, const Yaml* node, const Reader& reader) {
  return merge_arguments(std::move(list), node, true, reader);
}

std::vector<std::size_t> pick_arguments(const std::vector<ArgumentPtr>& all, const Yaml& node) {
  check_at_most(node.items.size(), most_arguments, "arguments", *node.place);
  std::vector<std::size_t> picked;
  for (const Yaml* item : items_of(&node)) {
    if (item->kind != Yaml::Kind::scalar) {
      fail_at(*item->place, "a step's 'args' are names; describe each in the spec's own 'args'");
    }
    picked.push_back(known_argument(all, item->text, *item->place));
  }
  return picked;
}

}  // namespace xrun::specs
