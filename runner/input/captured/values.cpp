// Writes the keys of an argument that is passed by value, so that the kernel gets the same bits.
#include "captured/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "common/text.hpp"

namespace xrun::captured {
namespace {

using Targets = std::map<std::uint64_t, std::string>;

ElementType unsigned_of_size(std::uint64_t bytes) {
  return {bytes == 8   ? Scalar::u64
          : bytes == 4 ? Scalar::u32
          : bytes == 2 ? Scalar::u16
                       : Scalar::u8};
}

// None for a float whose bits no number in a spec gives.
std::optional<std::string> number_text(Scalar scalar, const std::byte* place) {
  if (is_signed_integer(scalar))
    return std::to_string(static_cast<std::int64_t>(load_integer(scalar, place)));
  if (!is_float(scalar))
    return std::to_string(static_cast<std::uint64_t>(load_integer(scalar, place)));
  const double value = load_real(scalar, place);
  if (!std::isfinite(value) || (value == 0 && std::signbit(value))) return std::nullopt;
  const auto narrow = static_cast<float>(value);
  std::string text = fmt::format("{}", narrow);
  if (scalar != Scalar::f32 || static_cast<float>(std::strtod(text.c_str(), nullptr)) != narrow)
    text = fmt::format("{}", value);
  return text;
}

std::optional<std::string> number_keys(const Field& field, std::string_view bytes) {
  std::vector<std::string> values;
  for (auto place = field.offset; place < end_of(field); place += size_of(field.type.scalar)) {
    const auto text =
        number_text(field.type.scalar, reinterpret_cast<const std::byte*>(&bytes[place]));
    if (!text) return std::nullopt;
    values.push_back(*text);
  }
  const bool alike = std::ranges::count(values, values[0]) == std::ssize(values);
  return fmt::format("type: {}{}, value: {}", name_of(field.type),
                     field.count > 1 ? fmt::format(", count: {}", field.count) : "",
                     alike ? values[0] : "[" + join(values, ", ") + "]");
}

// Bytes of unknown meaning, as the pointers in them and the words between those.
Fields words_between(std::uint64_t bytes, const Targets& targets) {
  const std::uint64_t width = bytes % 4 == 0 ? 4 : 1;
  Fields fields;
  for (std::uint64_t place = 0; place < bytes; place = end_of(fields.back())) {
    const auto next = targets.lower_bound(place);
    const std::uint64_t end = next != targets.end() ? next->first : bytes;
    fields.push_back({fmt::format("at_{}", place), place,
                      unsigned_of_size(end == place ? 8 : width),
                      end == place ? 1 : (end - place) / width});
  }
  return fields;
}

// A word of padding may happen to hold an address, and is then left as it is.
bool has_place_for(const Fields& fields, std::uint64_t pointer) {
  return std::ranges::any_of(fields, [&](const Field& field) {
    const bool touched = field.offset < pointer + 8 && pointer < end_of(field);
    return touched && (field.padding || (field.offset == pointer && end_of(field) == pointer + 8));
  });
}

std::string field_entry(Field field, std::string_view bytes, const Targets& targets) {
  const auto target = targets.find(field.offset);
  const bool pointer = target != targets.end() && end_of(field) == field.offset + 8;
  auto keys = pointer ? "points_to: " + target->second : number_keys(field, bytes);
  if (!keys) {
    field.name += field.name.empty() ? "bits" : "_bits";
    field.type.scalar = unsigned_of_size(size_of(field.type.scalar)).scalar;
    keys = number_keys(field, bytes);
  }
  return fmt::format("{{name: {}, {}}}", field.name.empty() ? "value" : field.name, *keys);
}

}  // namespace

std::string as_float(std::string_view bytes) {
  if (bytes.size() != 4 && bytes.size() != 8) return {};
  const Scalar scalar = bytes.size() == 4 ? Scalar::f32 : Scalar::f64;
  const auto* place = reinterpret_cast<const std::byte*>(bytes.data());
  const double size = std::abs(load_real(scalar, place));
  const bool likely = size > 1e-15 && size < 1e15;
  return likely ? number_text(scalar, place).value() + " as " + name_of(ElementType{scalar}) : "";
}

std::string field_list(const std::vector<std::string>& fields) {
  if (fields.size() == 1) return "fields: [" + fields[0] + "]";
  return "fields: [\n      " + join(fields, ",\n      ") + "]";
}

std::string value_keys(std::string_view bytes, const Fields& fields, const Targets& targets,
                       bool lacks_signature) {
  Fields known = fields;
  if (known.empty() && lacks_signature && size_of(unsigned_of_size(bytes.size())) == bytes.size())
    known = {{.type = unsigned_of_size(bytes.size())}};
  if (is_number(known) && known[0].count == 1 && targets.empty()) {
    if (const auto keys = number_keys(known[0], bytes)) return *keys;
  }
  const auto fits = [&](const auto& target) { return has_place_for(known, target.first); };
  if (known.empty() || !std::ranges::all_of(targets, fits))
    known = words_between(bytes.size(), targets);
  std::vector<std::string> entries;
  for (const Field& field : known) entries.push_back(field_entry(field, bytes, targets));
  return field_list(entries);
}

}  // namespace xrun::captured
