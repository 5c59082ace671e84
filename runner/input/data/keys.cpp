// Tells when two cases have the same inputs, or the same checks.
#include "data/keys.hpp"

#include <algorithm>

#include "common/hash.hpp"
#include "data/shapes.hpp"

namespace xrun {
namespace {

void add_formula(Key& key, const Case& subject, const Formula& formula) {
  key.add(formula.text, to_string(formula.constants));
  if (!formula.python) return;
  key.add(formula.python->files, subject.seed);
  for (const Setting& constant : formula.constants) key.add(constant.value.kind());
  for (const Argument& argument : subject.arguments) {
    if (reads_buffer(formula, argument.name) ||
        reads_buffer(formula, before_launch + argument.name))
      key.add(numpy_shape(argument));
  }
}

void add_fill(Key& key, const Case& subject, const Fill& fill) {
  key.add(fill.kind, fill.values.size(), fill.file);
  for (const expr::Value& value : fill.values) key.add(value.to_string());
  add_formula(key, subject, fill.formula);
  if (fill.whole_structs) key.add(true);
  if (!fill.key.empty() || fill.bits) key.add(fill.key, fill.bits);
}

// Stored runs are compared by these keys, so a plain argument must keep the one that it has.
void add_other_kinds(Key& key, const Argument& argument) {
  const auto digest_of = [](const Argument& one) {
    return Key()
        .add(one.part, one.image, one.normalized, one.symbol, one.address, one.pointers,
             one.null_pointer, one.sampler, one.tensor_map)
        .digest();
  };
  static const std::string plain = digest_of({});
  const bool may_differ = !argument.type || argument.part || !argument.image.empty() ||
                          !argument.symbol.empty() || argument.address;
  if (may_differ && digest_of(argument) != plain) key.add(digest_of(argument));
}

void add_parts_to_owners(const Case& subject, std::vector<std::string>& keys) {
  // Cases share a buffer only if they may write the same views.
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const Argument& argument = subject.arguments[index];
    if (!argument.part || !argument.on_device) continue;
    std::string& owner = keys[index_of(subject, argument.part->owner)];
    owner = Key().add(owner, keys[index]).digest();
  }
  // One that holds pointers may lead anywhere, so they share it only if they share everything.
  std::optional<std::string> all;
  for (const Argument& argument : subject.arguments) {
    if (!argument.part || argument.part->points_to.empty()) continue;
    if (!all) all = Key().add(keys).digest();
    std::string& owner = keys[index_of(subject, argument.part->owner)];
    owner = Key().add(owner, *all).digest();
  }
}

}  // namespace

std::vector<std::string> input_keys(const Case& subject) {
  std::vector<std::string> keys;
  for (const Argument& argument : subject.arguments) {
    Key key;
    key.add(argument.name, argument.access, name_of(element_type(argument)), argument.count,
            argument.value, subject.seed);
    add_fill(key, subject, argument.fill);
    for (const std::string& name : names_read(argument.fill.formula)) {
      for (std::size_t earlier = 0; earlier < keys.size(); ++earlier) {
        if (subject.arguments[earlier].name == name) key.add(keys[earlier]);
      }
    }
    add_other_kinds(key, argument);
    for (std::size_t earlier = 0; earlier < keys.size(); ++earlier) {
      const Argument& other = subject.arguments[earlier];
      if (is_part_of(argument, other.name) || is_part_of(other, argument.name))
        key.add(keys[earlier]);
    }
    keys.push_back(key.digest());
  }
  add_parts_to_owners(subject, keys);
  return keys;
}

std::optional<std::string> digest_of_python_inputs(const Case& subject, const Arrays& inputs) {
  const auto by_python = [](const Argument& one) { return one.fill.formula.python.has_value(); };
  if (std::ranges::none_of(subject.arguments, by_python)) return std::nullopt;
  Key key;
  for (const Argument& argument : subject.arguments) key.add(argument.value);
  for (const auto& [name, values] : inputs) key.add(name, sha256(as_text(values->bytes())));
  return key.digest(16);
}

void add_geometry(Key& key, const Geometry& geometry) {
  key.add(geometry.grid, geometry.block);
  // As with arguments, a plain launch keeps its key.
  if (geometry != Geometry{geometry.grid, geometry.block}) key.add(geometry);
}

std::string checks_key(const Case& subject) {
  Key key;
  for (const Argument& argument : subject.arguments) {
    if (!is_output(argument)) continue;
    const Check& check = argument.check;
    key.add(argument.name, check.enabled, check.abs, check.rel, check.ulp, check.allow,
            check.any_order);
    add_formula(key, subject, check.count.value_or(Formula()));
    add_fill(key, subject, argument.expected);
    if (check.python) add_formula(key, subject, *check.python);
  }
  return key.digest();
}

std::string conditions_key(const Case& subject) {
  std::string key = checks_key(subject);
  const std::vector<std::string> keys = input_keys(subject);
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const Argument& argument = subject.arguments[index];
    if (argument.fill.kind != Fill::Kind::none || argument.part) key += keys[index];
  }
  return key;
}

std::string expected_key(const Case& subject, const Argument& argument, std::uint64_t count) {
  return Key()
      .add(conditions_key(subject), argument.name, name_of(element_type(argument)), count)
      .digest();
}

}  // namespace xrun
