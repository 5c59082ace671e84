// The sizes and the launch that a first spec starts from.
#include "draft/shape.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "draft/tracer.hpp"

namespace xrun::scaffold {
namespace {

constexpr std::int64_t most_block_threads = 1024;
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

std::int64_t threads_in(const Words& block, const Defines& defines) {
  std::int64_t threads = 1;
  for (const std::string& side : block)
    threads *= std::clamp<std::int64_t>(value_of(side, defines).value_or(0), 0, 1 << 20);
  return threads;
}

// The defines, macros and constants that the kernel uses and that are named like a block's side.
std::vector<std::pair<std::string, std::string>> named_sides(const Twin& twin,
                                                             std::size_t dimensions,
                                                             const Defines& defines) {
  const auto reached = reached_from(*function_at(twin.declarations, twin.kernel.open),
                                    twin.declarations, twin.source.words);
  Words names = twin.template_defines;
  for (const MacroUse& use : twin.source.macro_uses) {
    if (std::ranges::count(reached, function_at(twin.declarations, use.at)) > 0)
      names.push_back(use.name);
  }
  std::ranges::copy_if(twin.reach, std::back_inserter(names), [&](const std::string& word) {
    return find_define(defines, word) || twin.declarations.constants.contains(word);
  });
  std::ranges::stable_partition(names,
                                [&](const auto& name) { return find_define(defines, name); });
  std::vector<std::pair<std::string, std::string>> sides;
  for (const std::string& name : names) {
    if (!names_a_block(name, dimensions)) continue;
    const auto macro = twin.source.macros.find(name);
    const Words words = macro == twin.source.macros.end() ? Words{name} : macro->second;
    const auto side = translated(Tracer(twin, defines).traced(words, SIZE_MAX), defines);
    if (side && threads_in({*side}, defines) > 0) sides.emplace_back(name, *side);
  }
  return sides;
}

// BLOCK_X and BLOCK_Y where there is a name for each axis, or else one name for them all.
Words named_block(const Twin& twin, std::size_t dimensions, const Defines& defines) {
  const auto sides = named_sides(twin, dimensions, defines);
  Words block;
  for (std::size_t axis = 0; axis < dimensions; ++axis) {
    const auto found = std::ranges::find_if(
        sides, [&](const auto& side) { return axis_named(side.first) == axis; });
    if (found == sides.end()) break;
    block.push_back(found->second);
  }
  if (dimensions == 3 && block.size() == 2) block.emplace_back("1");
  if (block.size() == dimensions && threads_in(block, defines) <= most_block_threads) return block;
  for (const auto& [name, side] : sides) {
    block.assign(dimensions, side);
    if (threads_in(block, defines) <= most_block_threads) return block;
  }
  return {};
}

Words launched_block(const Findings& found, const Defines& defines) {
  Words block;
  for (const Words& words : found.launch.block) {
    std::string side = translated(words, defines).value_or("0");
    // `k<256><<<grid, 256>>>` says the same thing twice.
    for (const std::string& name : found.twin->template_defines) {
      if (names_a_block(name, 1) && find_define(defines, name)->value == side && side != "1")
        side = name;
    }
    block.push_back(side);
  }
  const std::int64_t threads = threads_in(block, defines);
  return threads > 0 && threads <= most_block_threads ? block : Words{};
}

// The block that the source states, or its launch does.
void take_stated_block(std::span<const Findings> twins, const Defines& defines, Shape& shape) {
  const auto take = [&](const Words& block, const std::string& origin) {
    if (!shape.block.empty() || block.empty()) return;
    shape.block = block;
    shape.block_origin = origin;
  };
  for (const Findings& found : twins)
    take(found.required_block, "is the one that the kernel requires");
  for (const Findings& found : twins)
    take(launched_block(found, defines), "is from the file's own launch");
  while (shape.block.size() > 1 && shape.block.back() == "1") shape.block.pop_back();
}

void guess_block(std::span<const Findings> twins, std::size_t dimensions, Defines& defines,
                 Shape& shape) {
  Words bound;
  for (const Findings& found : twins) {
    if (bound.empty()) bound = found.launch_bound;
    if (shape.block.empty()) shape.block = named_block(*found.twin, dimensions, defines);
  }
  shape.block_origin = "is a guess from the source's names";
  const std::int64_t most = bound.empty() ? most_block_threads : threads_in(bound, defines);
  const bool fits = threads_in(shape.block, defines) <= most;
  if (!bound.empty() && (dimensions == 1 || (shape.block.empty() ? most < 256 : !fits))) {
    shape.block = bound;
    shape.block_origin = "is a guess from the kernel's launch bounds";
  }
  if (!shape.block.empty()) return;
  shape.block_origin = "is a guess too";
  const bool name_is_free = std::ranges::none_of(twins, [](const Findings& found) {
    return std::ranges::any_of(found.twin->files.all, [](const SourceFile& file) {
      return std::ranges::any_of(file.lines,
                                 [](const Words& line) { return has_word(line, "BLOCK"); });
    });
  });
  const bool is_new = name_is_free && !find_define(defines, "BLOCK");
  if (is_new)
    defines.push_back({"BLOCK", usual_side(dimensions), "a guess: only the launch reads it"});
  shape.block.assign(dimensions, is_new ? "BLOCK" : usual_side(dimensions));
}

void fit_guesses_to_block(const Words& block, Defines& defines) {
  for (Define& define : defines) {
    const std::size_t axis = axis_named(define.name).value_or(0);
    if (define.guessed && names_a_block(define.name, 1) && axis < block.size() &&
        block[axis].find_first_not_of("0123456789") == std::string::npos) {
      define.value = block[axis];
    }
  }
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
  take_stated_block(twins, defines, shape);
  std::size_t dimensions = std::max<std::size_t>(shape.block.size(), 1);
  for (const Findings& found : twins) {
    const Twin& twin = *found.twin;
    dimensions = std::max(dimensions, dimensions_of(twin.reach));
    shape.cooperative = shape.cooperative || synchronises_the_grid(twin.reach);
    shape.needs_cluster =
        shape.needs_cluster || (has_word(twin.reach, "this_cluster") &&
                                !has_word(twin.heading, "__cluster_dims__ cluster_dims"));
    if (!launched_block(found, defines).empty())
      shape.shared_bytes = translated(found.launch.shared_bytes, defines).value_or("");
  }
  if (shape.block.empty()) guess_block(twins, dimensions, defines, shape);
  shape.block.resize(dimensions, "1");
  fit_guesses_to_block(shape.block, defines);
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
