// Reads one argument of any kind, and refuses keys that do not go together.
#include "spec/argument.hpp"

#include <algorithm>

#include "spec/argument_rules.hpp"
#include "spec/literal.hpp"

namespace xrun::specs {
namespace {

OtherArgument read_reference(const Yaml& name, const Yaml* offset) {
  return {read_text(name, "of"), offset != nullptr ? read_term(*offset, "offset") : nullptr,
          name.place};
}

void read_value(const Fields& fields, ArgumentSpec& argument, const Reader& reader);

void read_contents(const Fields& fields, ArgumentSpec& argument, const Reader& reader) {
  if (fields.given("fill") != nullptr)
    argument.fill = read_fill(fields.find("fill"), "fill", reader);
  if (fields.given("expected") != nullptr)
    argument.expected = read_fill(fields.find("expected"), "expected", reader);
}

ArgumentPtr read_field(const Yaml& node, std::size_t number, const Reader& reader) {
  const Fields fields(node, "field");
  ArgumentSpec field{.name = "field" + std::to_string(number), .place = node.place};
  if (fields.find("name") != nullptr) field.name = read_argument_name(fields);
  read_value(fields, field, reader);
  read_contents(fields, field, reader);
  field.check = read_check(fields.find("check"), reader);
  if (const Yaml* target = fields.find("points_to")) {
    field.points_to = read_reference(*target, fields.find("offset"));
  } else if (fields.find("offset") != nullptr) {
    fail_at(*node.place,
            "a field's 'offset' is into the buffer that it 'points_to'; for padding, "
            "add a field of u8 with a 'count'");
  }
  return std::make_shared<const ArgumentSpec>(std::move(field));
}

void read_value(const Fields& fields, ArgumentSpec& argument, const Reader& reader) {
  fields.read("type", argument.type);
  fields.read("count", argument.count);
  if (const Yaml* value = fields.given("value")) {
    const bool is_setting = std::ranges::count(reader.settings, value->text) > 0;
    argument.null_pointer = value->text == "nullptr" && !is_setting;
    argument.value = argument.null_pointer ? std::vector<TermPtr>() : read_terms(*value, "value");
  }
  if (const Yaml* members = fields.given("fields")) {
    argument.fields.clear();
    for (const Yaml* item : items_of(members))
      argument.fields.push_back(read_field(*item, argument.fields.size(), reader));
  }
}

// Each is cleared by a null.
void read_descriptors(const Fields& fields, ArgumentSpec& argument) {
  const auto take = [&](const char* key, auto& target, const auto& read) {
    if (fields.given(key) != nullptr) target = {};
    if (const Yaml* node = fields.find(key)) target = read(*node);
  };
  take("image", argument.image, [](const Yaml& node) { return read_terms(node, "image"); });
  take("shape", argument.shape, [](const Yaml& node) { return read_terms(node, "shape"); });
  take("view", argument.view, [](const Yaml& node) {
    const Fields view(node, "view");
    return read_reference(view.need("of"), view.find("offset"));
  });
  take("sampler", argument.sampler, [](const Yaml& node) {
    const Fields given(node, "sampler");
    SamplerSpec sampler;
    given.read("filter", sampler.filter);
    given.read("address", sampler.address);
    given.read("normalized", sampler.normalized);
    return sampler;
  });
  take("tensor_map", argument.tensor_map, [](const Yaml& node) {
    const Fields given(node, "tensor_map");
    TensorMapSpec map{read_reference(given.need("of"), nullptr),
                      read_terms(given.need("shape"), "shape"),
                      read_terms(given.need("box"), "box")};
    if (const Yaml* strides = given.find("strides")) map.strides = read_terms(*strides, "strides");
    given.read("swizzle", map.swizzle);
    return map;
  });
  fields.read("normalized", argument.normalized);
  fields.read("symbol", argument.symbol);
  fields.read("address", argument.address);
}

// A variant may turn one kind of argument into another: what belongs to the old kind goes.
void forget_other_kinds(const Fields& fields, ArgumentSpec& argument) {
  const auto has = [&](const char* key) { return fields.find(key) != nullptr; };
  const bool scalar = has("value");
  const bool structure = has("fields") && !has_size(argument);
  if (scalar || structure || has("tensor_map")) {
    argument = {
        .name = argument.name, .type = scalar ? argument.type : nullptr, .only = argument.only};
  } else if (has("count") || has("shape") || has("image")) {
    if (!has_size(argument)) argument.fields.clear();
    argument.value.clear();
    argument.null_pointer = false;
    argument.tensor_map.reset();
    argument.image.clear();
    argument.count = nullptr;
    argument.shape.clear();
    if (!has("image")) {
      argument.sampler.reset();
      argument.normalized = nullptr;
    }
  }
  if (has("fields")) argument.type = nullptr;
  if (has("type")) argument.fields.clear();
}

}  // namespace

std::string read_argument_name(const Fields& fields) {
  const Yaml& node = fields.need("name");
  std::string name = read_text(node, "name");
  if (!is_identifier(name)) {
    fail_at(*node.place, in_quotes(name) + " is not a name; use letters, digits and _");
  }
  return name;
}

bool is_whole_argument(const Fields& fields) {
  const Yaml* value = fields.find("value");
  return (value != nullptr && value->text == "nullptr") ||
         std::ranges::any_of(std::array{"type", "fields", "sampler", "tensor_map"},
                             [&](const char* key) { return fields.find(key) != nullptr; });
}

ArgumentPtr read_argument(const Fields& fields, ArgumentSpec argument, bool in_variant,
                          const Reader& reader) {
  static const std::vector<std::string> accesses{"in",      "out",    "inout",
                                                 "scratch", "shared", "constant"};
  forget_other_kinds(fields, argument);
  argument.place = fields.place();
  read_value(fields, argument, reader);
  read_descriptors(fields, argument);
  if (const Yaml* access = fields.find("access")) {
    argument.access = static_cast<Access>(
        choose(read_text(*access, "access"), accesses, "access", *access->place));
    if (argument.access != Access::out && argument.access != Access::inout) {
      argument.expected = nullptr;
      argument.check = nullptr;
    }
  }
  read_contents(fields, argument, reader);
  if (is_buffer(argument) && argument.access == Access::value) argument.access = Access::in;
  (in_variant ? argument.variant_check : argument.check) = read_check(fields.find("check"), reader);
  if (fields.given("only") != nullptr) argument.only.clear();
  if (const Yaml* only = fields.find("only")) {
    argument.only = read_text(*only, "only");
    choose(argument.only, reader.options->backends, "backend", *only->place);
  }
  if (const Yaml* pass = fields.find("pass")) {
    const auto truth = parse_truth(pass->text);
    if (!truth) fail_at(*pass->place, "'pass' is true or false");
    argument.pass = *truth;
  }
  complete_argument(argument, reader);
  return std::make_shared<const ArgumentSpec>(std::move(argument));
}

}  // namespace xrun::specs
