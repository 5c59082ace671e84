// Which keys of an argument go together.
#include "spec/argument_rules.hpp"

#include <algorithm>

namespace xrun::specs {
namespace {

void refuse_if(bool wrong, const ArgumentSpec& argument, const char* problem) {
  if (wrong) fail_at(*argument.place, in_quotes(argument.name) + " " + problem);
}

void take_value_of_name(ArgumentSpec& argument, const Reader& reader) {
  const bool known =
      std::ranges::count(reader.settings, argument.name) > 0 || argument.name == "iteration";
  refuse_if(!known, argument,
            "has no 'value' or 'count', and no param or define has its name; add one of them, or "
            "`value: nullptr` for a null pointer");
  argument.value = {parse_term(argument.name, argument.place)};
}

// `access` is that of the argument that the fields are in.
void complete_fields(ArgumentSpec& owner, Access access, const Reader& reader) {
  refuse_if(owner.type || !owner.value.empty() || owner.null_pointer, owner,
            "has 'fields', so is a struct; remove its 'type' and 'value'");
  std::set<std::string> names;
  for (ArgumentPtr& entry : owner.fields) {
    ArgumentSpec field = *entry;
    const bool pointer = field.points_to || field.null_pointer;
    const bool judged = field.expected || field.check;
    const bool by_value = access == Access::value;
    refuse_if(!names.insert(field.name).second && !by_value, field, "names two fields; rename one");
    refuse_if(
        by_value && (field.fill || judged), field,
        "is in a struct that is passed by value, so takes a 'value'; for a buffer of structs, "
        "give the argument a 'count'");
    refuse_if(
        judged && access != Access::out && access != Access::inout, field,
        "is not in an output, so takes no 'expected' or 'check'; give the buffer `access: out`");
    refuse_if((field.fill || field.points_to) && access == Access::out, field,
              "is in an 'out' buffer, which is never filled; use `access: inout`");
    refuse_if(pointer && (field.fill || judged || !field.value.empty() || !field.fields.empty()),
              field, "is a pointer, so takes no 'value', 'fill', 'expected', 'check' or 'fields'");
    refuse_if(field.fill && !field.value.empty(), field, "has both 'value' and 'fill'; keep one");
    if (!field.fields.empty()) {
      complete_fields(field, access, reader);
    } else if (!pointer) {
      refuse_if(!field.type, field, "has no 'type'; add one, such as f32");
      if (by_value && field.value.empty()) take_value_of_name(field, reader);
    }
    entry = std::make_shared<const ArgumentSpec>(std::move(field));
  }
}

void complete_value(ArgumentSpec& argument, const Reader& reader) {
  const bool descriptor = argument.sampler || argument.tensor_map;
  const bool has_value =
      descriptor || argument.null_pointer || !argument.value.empty() || !argument.fields.empty();
  refuse_if(!has_value && !argument.type, argument, "has no 'type'; add one, such as f32");
  refuse_if(!has_value && (argument.access != Access::value || argument.fill || argument.expected ||
                           argument.view),
            argument, "is a buffer with no 'count'; add the number of elements");
  refuse_if(
      argument.access != Access::value || argument.fill, argument,
      "is passed by value, so takes no 'access' or 'fill'; for a buffer give 'count' instead");
  refuse_if(argument.view || argument.symbol || argument.address || !argument.pass, argument,
            "is no buffer, so takes no 'view', 'symbol', 'address' or 'pass'; for one value in "
            "memory, write `count: 1` and give it as the 'fill'");
  if (descriptor) {
    refuse_if((argument.sampler && argument.tensor_map) || argument.type || argument.null_pointer ||
                  !argument.value.empty() || !argument.fields.empty(),
              argument, "is a sampler or a tensor map, so takes no 'type', 'value' or 'fields'");
  } else if (!argument.fields.empty()) {
    complete_fields(argument, Access::value, reader);
  } else if (!argument.null_pointer) {
    refuse_if(!argument.type, argument,
              "has no 'type'; add one, such as f32, or write `value: nullptr` for a null pointer");
    if (argument.value.empty()) take_value_of_name(argument, reader);
  }
}

void complete_buffer(ArgumentSpec& argument, const Reader& reader) {
  const Access access = argument.access;
  const bool image = !argument.image.empty();
  if (argument.fields.empty()) {
    refuse_if(!argument.type, argument, "has no 'type'; add one, such as f32");
  } else {
    complete_fields(argument, access, reader);
  }
  refuse_if(!argument.value.empty() || argument.null_pointer || argument.tensor_map, argument,
            "has both 'value' and 'count'; keep 'value' for a scalar or 'count' for a buffer");
  refuse_if(argument.fill && access == Access::out, argument,
            "is 'out', which is never filled; use `access: inout`, or remove the fill");
  refuse_if(argument.fill && access == Access::shared, argument,
            "is shared memory, which cannot be filled; remove the fill");
  refuse_if(image && argument.count, argument, "has both 'image' and 'count'; keep one");
  refuse_if(!argument.shape.empty() && (image || argument.count), argument,
            "has a 'shape' and also a 'count' or an 'image'; keep one");
  refuse_if(argument.image.size() > 3, argument, "takes one to three sizes; write [width, height]");
  refuse_if(!image && argument.sampler, argument, "has a 'sampler', but is no 'image'");
  refuse_if(argument.view && argument.fill, argument,
            "is a view, so has the values of the buffer that it is part of; fill that one");
  const std::array kinds{
      image, argument.view.has_value(), argument.symbol != nullptr, argument.address != nullptr,
      access == Access::shared || (access == Access::constant && !argument.symbol)};
  refuse_if(std::ranges::count(kinds, true) > 1, argument,
            "can have only one of 'image', 'view', 'symbol', 'address', and shared or constant "
            "access");
  refuse_if(!argument.fields.empty() && (image || argument.view), argument,
            "is an image or a view, so takes a 'type' and no 'fields'");
  refuse_if(!argument.pass && (image || kinds.back()), argument,
            "cannot be reached through another argument; remove 'pass'");
}

}  // namespace

void complete_argument(ArgumentSpec& argument, const Reader& reader) {
  (is_buffer(argument) ? complete_buffer : complete_value)(argument, reader);
  refuse_if(argument.normalized && argument.image.empty(), argument,
            "is no 'image', so takes no 'normalized'; a sampler has it inside its own braces");
  const bool judged = argument.expected || argument.check || argument.variant_check;
  refuse_if(
      judged && argument.access != Access::out && argument.access != Access::inout, argument,
      "is not an output, so takes no 'expected' or 'check'; give it `access: out` or `inout`");
}

}  // namespace xrun::specs
