// Finds what each of a saved launch's pointers leads to.
#include <fmt/format.h>

#include <algorithm>

#include "captured/buffers.hpp"
#include "common/text.hpp"
#include "readers/cubin.hpp"
#include "readers/kernel_names.hpp"

namespace xrun::captured {
namespace {

Region region_behind(const SavedArgument& argument, const TypedParameter& parameter,
                     const SavedPointer& pointer) {
  Region region{.name = parameter.name,
                .piece = {pointer.memory, pointer.offset, pointer.bytes.value_or(0)}};
  if (parameter.pointer ||
      (parameter.fields.empty() && argument.bytes.size() == sizeof(std::uint64_t))) {
    region.element = parameter.fields;
    region.use = parameter.use;
    region.passed = true;
    return region;
  }
  const auto field = std::ranges::find(parameter.fields, pointer.place, &Field::offset);
  const bool named = field != parameter.fields.end() && !field->name.empty();
  region.name += named ? "_" + field->name : fmt::format("_at_{}", pointer.place);
  if (field != parameter.fields.end()) region.element = field->target;
  if (named && field->read_only) region.use = scaffold::Use::read;
  return region;
}

void add_pointed_regions(const Capture& capture, std::vector<Region>& regions) {
  for (std::size_t index = 0; index < capture.launch.arguments.size(); ++index) {
    const SavedArgument& argument = capture.launch.arguments[index];
    for (const SavedPointer& pointer : argument.pointers) {
      const Region region = region_behind(argument, capture.types.parameters[index], pointer);
      // A struct of unknown type may hold one pointer many times.
      auto same = std::ranges::find_if(regions, [&](const Region& other) {
        return !region.passed && region.element.empty() && other.piece.memory == pointer.memory &&
               other.piece.offset == pointer.offset;
      });
      if (same == regions.end()) same = regions.insert(same, region);
      same->pointers.emplace_back(index, pointer.place);
    }
  }
}

bool keeps_first_values(const Capture& capture, const Cubin& cubin, const Piece& piece) {
  const auto variable = std::ranges::find(
      cubin.variables, capture.launch.memories[piece.memory].symbol, &CubinVariable::symbol);
  if (variable == cubin.variables.end()) return true;
  std::string initial(variable->initial);
  initial.resize(piece.bytes);
  const auto [before, after] = read_contents(capture.contents, {&piece, 1}, piece.bytes);
  return as_text(before.bytes()) == initial && as_text(after.bytes()) == initial;
}

void add_variables(const Capture& capture, std::vector<Region>& regions) {
  const auto cubin = read_cubin(capture.launch.binary);
  for (std::size_t index = 0; cubin && index < capture.launch.memories.size(); ++index) {
    const SavedMemory& memory = capture.launch.memories[index];
    const Piece whole{index, 0, memory.bytes};
    if (memory.symbol.empty() || keeps_first_values(capture, *cubin, whole)) continue;
    std::string name = source_name(memory.symbol);
    name.erase(0, name.rfind(':') + 1);
    Region& region = regions.emplace_back(Region{.name = name, .piece = whole});
    const auto type = capture.types.constants.find(name);
    if (type == capture.types.constants.end()) continue;
    region.use = scaffold::Use::read;
    if (memory.bytes % bytes_of(type->second) == 0) region.element = type->second;
  }
}

// What lies before the first pointer into a memory, or all of it if only other memory points there.
void add_starts(const SavedLaunch& launch, std::vector<Region>& regions) {
  for (std::size_t index = 0; index < launch.memories.size(); ++index) {
    const auto starts_it = [&](const Region& region) {
      return region.piece.memory == index && region.piece.offset == 0;
    };
    if (launch.memories[index].symbol.empty() && std::ranges::none_of(regions, starts_it))
      regions.push_back({.name = fmt::format("memory{}", index + 1), .piece = {index}});
  }
}

}  // namespace

std::string fresh_name(std::string name, std::set<std::string>& taken) {
  std::ranges::replace_if(name, std::not_fn(is_identifier_character), '_');
  while (!taken.insert(name).second) name += '_';
  return name;
}

std::vector<Region> regions_of(const Capture& capture, bool whole_memories) {
  std::vector<Region> regions;
  add_pointed_regions(capture, regions);
  add_variables(capture, regions);
  if (whole_memories) add_starts(capture.launch, regions);
  const auto start = [](const Region& one) {
    return std::pair(one.piece.memory, one.piece.offset);
  };
  std::ranges::stable_sort(regions, {}, start);
  for (Region& region : regions) {
    Piece& piece = region.piece;
    if (piece.bytes != 0) continue;
    const auto next = std::ranges::upper_bound(regions, start(region), {}, start);
    const bool has_next = next != regions.end() && next->piece.memory == piece.memory;
    piece.bytes = (has_next ? next->piece.offset : capture.launch.memories[piece.memory].bytes) -
                  piece.offset;
  }
  return regions;
}

}  // namespace xrun::captured
