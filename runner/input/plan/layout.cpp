// Resolves types, and lays structs out as C does.
#include "plan/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "spec/fields.hpp"
#include "spec/limits.hpp"

namespace xrun::planning {
namespace {

std::uint64_t padded(std::uint64_t bytes, std::uint64_t alignment) {
  return (bytes + alignment - 1) / alignment * alignment;
}

// Of one element of a field, or of the field's own argument.
Layout element_layout(const specs::ArgumentSpec& written, const Names& names) {
  if (!written.fields.empty()) return lay_out(written, names);
  const bool pointer = written.points_to || written.null_pointer;
  const ElementType type = pointer ? ElementType{Scalar::u64} : resolve_type(*written.type, names);
  return {{{"", &written, type, {0}}}, size_of(type), size_of(type)};
}

void store_leaf(const Leaf& leaf, const Names& names, Argument& argument) {
  const specs::ArgumentSpec& written = *leaf.written;
  if (written.points_to) {
    const auto& offset = written.points_to->offset;
    for (const std::uint64_t place : leaf.offsets) {
      store(Scalar::u64, expr::Value::integer(offset ? names.whole(*offset, "offset", 0) : 0),
            &argument.value[place]);
      argument.pointers.push_back({place, written.points_to->name});
    }
  }
  if (written.points_to || written.null_pointer) return;
  const std::size_t given = written.value.size();
  const std::size_t lanes = leaf.type.lanes;
  const std::size_t values = lanes * leaf.offsets.size();
  if (given != 1 && given != lanes && given != values) {
    fail_at(
        *written.place,
        fmt::format("'{}' has {} and {} has {}; give one value, or one for each lane", written.name,
                    counted(given, "value"), name_of(leaf.type), counted(values, "lane")));
  }
  for (std::size_t at = 0; at < values; ++at) {
    const std::uint64_t place = leaf.offsets[at / lanes] + at % lanes * size_of(leaf.type.scalar);
    names.evaluate(*written.value[at % given], [&](const expr::Value& value) {
      store(leaf.type.scalar, value, &argument.value[place]);
    });
  }
}

}  // namespace

ElementType resolve_type(const specs::Template& written, const Names& names) {
  const std::string text = names.render(written);
  const auto type = parse_element_type(text);
  if (!type) {
    std::string remedy = suggest(text, scalar_type_names());
    if (names.find(text) != nullptr) remedy = "write $" + text + " to use its value";
    if (contains(text, "*")) remedy = "give the element's type, and a 'count' for the buffer";
    fail_at(*written.place, "unknown type " + specs::in_quotes(text) + "; " + remedy);
  }
  if (type->lanes == 3) {
    fail_at(*written.place,
            fmt::format("CUDA packs three lanes and OpenCL pads them to four, so '{}' has no one "
                        "layout; use {}x4, or {} with three times the count",
                        text, name_of(type->scalar), name_of(type->scalar)));
  }
  return *type;
}

Layout lay_out(const specs::ArgumentSpec& written, const Names& names) {
  Layout whole;
  for (const specs::ArgumentPtr& field : written.fields) {
    const Layout element = element_layout(*field, names);
    const std::uint64_t count = field->count ? names.whole(*field->count, "count", 1) : 1;
    const std::uint64_t start = padded(whole.bytes, element.alignment);
    if (start + expr::Int{count} * element.bytes > specs::most_struct_bytes) {
      fail_at(*field->place, "the struct grows past " + format_bytes(specs::most_struct_bytes) +
                                 "; make this field a buffer of its own");
    }
    for (const Leaf& inner : element.leaves) {
      Leaf& leaf = whole.leaves.emplace_back(
          Leaf{"." + field->name + inner.path, inner.written, inner.type});
      for (std::uint64_t index = 0; index < count; ++index) {
        for (const std::uint64_t offset : inner.offsets)
          leaf.offsets.push_back(start + index * element.bytes + offset);
      }
    }
    whole.bytes = start + count * element.bytes;
    whole.alignment = std::max(whole.alignment, element.alignment);
  }
  whole.bytes = padded(whole.bytes, whole.alignment);
  return whole;
}

Argument resolve_value(const specs::ArgumentSpec& written, const Names& names) {
  Argument argument{.name = written.name, .access = Access::value};
  argument.null_pointer = written.null_pointer;
  if (written.sampler) argument.sampler = resolve_sampler(*written.sampler, names);
  if (written.null_pointer || written.sampler || written.tensor_map) return argument;
  const Layout layout = element_layout(written, names);
  if (written.fields.empty()) argument.type = layout.leaves[0].type;
  argument.value.resize(layout.bytes);
  for (const Leaf& leaf : layout.leaves) store_leaf(leaf, names, argument);
  return argument;
}

expr::Value scalar_value(const Argument& argument) {
  if (!argument.type || argument.type->lanes > 1) return {};
  return load(argument.type->scalar, argument.value.data());
}

bool value_reads(const specs::ArgumentSpec& written, std::string_view name) {
  const auto reads = [&](const specs::TermPtr& term) {
    return term && std::ranges::count(term->names, name) > 0;
  };
  return std::ranges::any_of(written.value, reads) ||
         (written.points_to && reads(written.points_to->offset)) ||
         std::ranges::any_of(written.fields,
                             [&](const auto& field) { return value_reads(*field, name); });
}

Sampling resolve_sampler(const specs::SamplerSpec& written, const Names& names) {
  Sampling sampling{.normalized = written.normalized && names.truth(*written.normalized)};
  if (written.filter) {
    sampling.filter =
        specs::choose_word<Filter>(names.render(*written.filter), "filter", *written.filter->place);
  }
  if (!written.address) return sampling;
  const Place& place = *written.address->place;
  sampling.address =
      specs::choose_word<Addressing>(names.render(*written.address), "address", place);
  if (sampling.address >= Addressing::repeat && !sampling.normalized)
    fail_at(place, "an image repeats only with coordinates from 0 to 1; add `normalized: true`");
  return sampling;
}

}  // namespace xrun::planning
