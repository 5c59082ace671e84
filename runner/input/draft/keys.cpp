// Writes a layout as an argument's `type`, `count`, `value` and `fields`.
#include "draft/keys.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"
#include "draft/names.hpp"
#include "draft/yaml_text.hpp"

namespace xrun::scaffold {
namespace {

std::string type_key(const Layout& layout) {
  return "type: " + (layout.define.empty() ? name_of(layout.type) : "$" + layout.define);
}

}  // namespace

std::string fill_key(const Layout& element, bool is_bool) {
  if (element.kind == Layout::Kind::bytes) return ", fill: 0";
  if (element.kind == Layout::Kind::pointer || !element.fields.empty()) return "";
  // Small, since they may be indices.
  return is_float(element.type.scalar)
             ? ""
             : fmt::format(", fill: {{uniform: [0, {}]}}", is_bool ? 2 : 100);
}

std::string KeyWriter::value_for(const Layout& layout, const std::string& name,
                                 bool is_offset) const {
  const auto [scalar, lanes] = layout.type;
  std::string value = is_float(scalar) ? "0.5" : "1";
  if (has_word(shape_->sizes, name) && size_of(scalar) >= 4) {
    value = name;
  } else if (layout.kind == Layout::Kind::bytes || (is_offset && !is_float(scalar))) {
    value = "0";
  } else if (!is_float(scalar) && name.ends_with("_step") && !shape_->row_bytes.empty()) {
    value = shape_->row_bytes;
  } else if (!is_float(scalar) && size_of(scalar) >= 4 && names_a_size(name, 1)) {
    value = shape_->sizes[0];
  }
  return lanes > 1 && layout.count == 1 ? "[" + join(Words(lanes, value), ", ") + "]" : value;
}

std::string KeyWriter::pointer_keys(const Layout& pointer) {
  if (pointer.fields.empty()) return "value: nullptr";
  std::string target = argument_ + "_" + pointer.name;
  if (std::ranges::count(targets_, target, &std::pair<std::string, Layout>::first) > 0)
    target += "_" + std::to_string(targets_.size());
  targets_.emplace_back(target, pointer);
  return "points_to: " + target;
}

std::string KeyWriter::field_list(std::span<const Layout> fields, Contents contents,
                                  std::size_t depth) {
  Words lines;
  for (const Layout& field : fields) {
    std::string keys = field.count > 1 ? fmt::format("count: {}, ", field.count) : "";
    if (field.kind == Layout::Kind::pointer) {
      keys += pointer_keys(field);
    } else if (field.kind == Layout::Kind::structure) {
      keys += field_list(field.fields, contents, depth + 1);
    } else {
      keys = type_key(field) + (field.count > 1 ? fmt::format(", count: {}", field.count) : "");
      if (contents == Contents::fills) keys += fill_key(field);
      if (contents == Contents::values)
        keys += ", value: " + value_for(field, field.name, names_an_offset(field.name));
    }
    lines.push_back(fmt::format("\n{}{{name: {}, {}}}", std::string(6 + 2 * depth, ' '),
                                yaml_text(field.name), keys));
  }
  return "fields: [" + join(lines, ",") + "]";
}

std::string KeyWriter::value_keys(const Layout& layout, const std::string& name, bool is_offset) {
  if (layout.kind == Layout::Kind::structure) return field_list(layout.fields, Contents::values, 0);
  if (layout.kind == Layout::Kind::number)
    return type_key(layout) + ", value: " + value_for(layout, name, is_offset);
  Layout whole = layout;
  whole.name = layout.kind == Layout::Kind::bytes ? "bytes" : "lanes";
  return field_list({&whole, 1}, Contents::values, 0);
}

std::string KeyWriter::buffer_keys(const Layout& element, Words factors, bool is_input) {
  if (element.count > 1 || factors.empty())
    factors.insert(factors.begin(), std::to_string(element.count));
  const std::string count = "count: " + join(factors, " * ");
  if (element.kind == Layout::Kind::structure)
    return count + ", " +
           field_list(element.fields, is_input ? Contents::fills : Contents::none, 0);
  if (element.kind != Layout::Kind::pointer) return type_key(element) + ", " + count;
  Layout pointer = element;
  pointer.name = "pointer";
  pointer.count = 1;
  return count + ", " + field_list({&pointer, 1}, Contents::none, 0);
}

}  // namespace xrun::scaffold
