// Tells when two cases have the same inputs, or the same checks.
#include "data/keys.hpp"

#include "common/hash.hpp"
#include "expr/expression.hpp"

namespace xrun {
namespace {

void add_formula(Key& key, const Formula& formula) {
  key.add(formula.text, to_string(formula.constants));
}

void add_fill(Key& key, const Fill& fill) {
  key.add(fill.kind, fill.values.size(), fill.file);
  for (const expr::Value& value : fill.values) key.add(value.to_string());
  add_formula(key, fill.formula);
  if (fill.whole_structs) key.add(true);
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

std::size_t index_named(const Case& subject, const std::string& name) {
  return static_cast<std::size_t>(&argument_named(subject, name) - subject.arguments.data());
}

void add_parts_to_owners(const Case& subject, std::vector<std::string>& keys) {
  // Cases share a buffer only if they may write the same views.
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const Argument& argument = subject.arguments[index];
    if (!argument.part || !argument.on_device) continue;
    std::string& owner = keys[index_named(subject, argument.part->owner)];
    owner = Key().add(owner, keys[index]).digest();
  }
  // One that holds pointers may lead anywhere, so they share it only if they share everything.
  std::optional<std::string> all;
  for (const Argument& argument : subject.arguments) {
    if (!argument.part || argument.part->points_to.empty()) continue;
    if (!all) all = Key().add(keys).digest();
    std::string& owner = keys[index_named(subject, argument.part->owner)];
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
    add_fill(key, argument.fill);
    if (argument.fill.kind == Fill::Kind::formula) {
      for (const std::string& name : expr::Expression::parse(argument.fill.formula.text).names()) {
        for (std::size_t earlier = 0; earlier < keys.size(); ++earlier) {
          if (subject.arguments[earlier].name == name) key.add(keys[earlier]);
        }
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
    add_formula(key, check.count.value_or(Formula()));
    add_fill(key, argument.expected);
  }
  return key.digest();
}

}  // namespace xrun
