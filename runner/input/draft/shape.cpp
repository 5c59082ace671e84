// The sizes and the launch that a first spec starts from.
#include "draft/shape.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "draft/names.hpp"

namespace xrun::scaffold {
namespace {

// An expression cannot have a param of such a name.
constexpr std::string_view reserved_names = "i backend vendor target on_device compute_units in is";

void add_sizes(std::span<const Slot> slots, std::size_t dimensions, const Defines& defines,
               Shape& shape) {
  for (const Slot& slot : slots) {
    const std::string& name = slot.variable.name;
    const auto type = slot.passed && !is_pointer(slot) ? number_type(slot) : std::nullopt;
    const bool whole = type && !is_float(type->scalar) && type->lanes == 1 && size_of(*type) >= 4;
    if (whole && !has_word(shape.sizes, name) && !find_define(defines, name) &&
        !is_one_of(name, reserved_names) &&
        (names_a_size(name, dimensions) || bounds_the_threads(slot.twin->body, name))) {
      shape.sizes.push_back(name);
    }
  }
  // A width goes with x and a height with y, in whatever order the kernel takes them.
  std::ranges::stable_sort(shape.sizes, {},
                           [](const std::string& name) { return axis_named(name).value_or(3); });
  if (shape.sizes.empty()) {
    std::string name = "n";
    const auto is_named = [&](const Slot& slot) { return slot.variable.name == name; };
    while (find_define(defines, name) || std::ranges::any_of(slots, is_named)) name += "_items";
    shape.sizes = {name};
  }
  const std::size_t axes = std::max(dimensions, std::min<std::size_t>(shape.sizes.size(), 2));
  for (std::size_t axis = 0; axis < axes; ++axis) {
    shape.extents.push_back(shape.sizes[std::min(axis, shape.sizes.size() - 1)]);
  }
  shape.threads = axes == dimensions ? shape.extents : Words{join(shape.extents, " * ")};
}

}  // namespace

bool is_offset(const Slot& slot) {
  const Twin& twin = *slot.twin;
  return names_an_offset(slot.variable.name) ||
         std::ranges::any_of(twin.kernel.parameters, [&](const Variable& other) {
           return other.stars > 0 && is_added_to(twin.body, slot.variable.name, other.name);
         });
}

Shape shape_of(std::span<const Findings> twins, std::span<const Slot> slots, Defines& defines) {
  Shape shape;
  shape.block = choose_block(twins, defines);
  const std::size_t dimensions = shape.block.sides.size();
  for (const Findings& found : twins) {
    const Twin& twin = *found.twin;

    shape.cooperative = shape.cooperative || synchronises_the_grid(twin.reach);
    shape.needs_cluster =
        shape.needs_cluster || (has_word(twin.reach, "this_cluster") &&
                                !has_word(twin.heading, "__cluster_dims__ cluster_dims"));
  }

  add_sizes(slots, dimensions, defines, shape);
  const auto is_bytes = [](const Slot& slot) {
    return is_pointer(slot) && slot.layout && slot.layout->count == widest_element_bytes &&
           bytes_of(*slot.layout) == widest_element_bytes;
  };
  if (dimensions == 2 && std::ranges::any_of(slots, is_bytes))
    shape.row_bytes = std::to_string(widest_element_bytes) + " * " + shape.extents[0];
  return shape;
}

}  // namespace xrun::scaffold
