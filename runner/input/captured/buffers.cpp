// Decides which buffers and views a saved launch's memories become, and which are outputs.
#include "captured/buffers.hpp"

#include <algorithm>

namespace xrun::captured {
namespace {

using scaffold::Use;

bool is_surely_written(const Region& region) {
  return region.use == Use::written || region.use == Use::accumulated;
}

bool overlap(const Piece& a, const Piece& b) {
  return a.memory == b.memory && a.offset < b.offset + b.bytes && b.offset < a.offset + a.bytes;
}

// A launch may write what a buffer held already, so a change is not the only sign of an output.
void mark_outputs(const fs::path& contents, std::vector<Region>& regions) {
  for (Region& region : regions) {
    region.changed = has_changed(contents, region.piece);
    const auto writes_here = [&](const Region& other) {
      return other.use != Use::read && overlap(other.piece, region.piece);
    };
    const bool by_another = region.use == Use::read && std::ranges::any_of(regions, writes_here);
    region.output = is_surely_written(region) || (region.changed && !by_another);
  }
  if (std::ranges::none_of(regions, &Region::output)) {
    for (Region& region : regions) region.output = region.use != Use::read;
  }
}

// The driver grants addresses in steps of 32 MiB, and each buffer has its guard zones.
bool too_close_for_two(std::uint64_t end_of_first, std::uint64_t start_of_second) {
  constexpr std::uint64_t step = 32U << 20U;
  constexpr std::uint64_t guard = 128U << 10U;
  return (end_of_first + guard) / step >= (start_of_second - guard) / step;
}

// `regions` are those of one memory, in its order.
void add_memory(const SavedMemory& memory, std::span<Region> regions, bool fixed,
                std::vector<Allocation>& allocations) {
  constexpr std::uint64_t alignment = 256;  // what a kernel may count on
  const bool special = !memory.symbol.empty() || !memory.image.empty();
  const std::uint64_t skipped = regions[0].piece.offset / alignment * alignment;
  Piece whole{regions[0].piece.memory, skipped, memory.bytes - skipped};
  const Allocation* last = allocations.empty() ? nullptr : &allocations.back();
  if (fixed && !special && last != nullptr && last->address &&
      too_close_for_two(*last->address + last->pieces.back().place + last->pieces.back().bytes,
                        memory.address)) {
    whole.place = memory.address - *last->address;
  } else {
    allocations.push_back(
        {.address = fixed && !special ? std::optional(memory.address) : std::nullopt,
         .image_or_variable = special ? &memory : nullptr});
  }
  allocations.back().pieces.push_back(whole);
  for (Region& region : regions) {
    Piece& piece = region.piece;
    piece.place = whole.place + piece.offset - skipped;
    // A pointer to the end of an array still gets one element.
    const std::uint64_t width = bytes_of(region.element);
    piece.bytes = std::max(piece.bytes / width, std::uint64_t{1}) * width;
    allocations.back().regions.push_back(std::move(region));
  }
}

// So that only the three lanes of a float3 are compared.
Fields with_fourth_lanes_as_padding(const Fields& element) {
  Fields fields;
  for (const Field& field : element) {
    if (!field.three_lanes || field.count > 1) {
      fields.push_back(field);
      continue;
    }
    const ElementType lane{field.type.scalar};
    fields.push_back({field.name.empty() ? "xyz" : field.name, field.offset, lane, 3});
    const std::uint64_t fourth = end_of(fields.back());
    fields.push_back({"padding_" + std::to_string(fourth), fourth, lane, 1, true});
  }
  return fields;
}

void put_owner_first(Allocation& allocation) {
  std::vector<Region>& regions = allocation.regions;
  std::uint64_t bytes = allocation.pieces.back().place + allocation.pieces.back().bytes;
  for (const Region& region : regions)
    bytes = std::max(bytes, region.piece.place + region.piece.bytes);
  std::ranges::stable_sort(regions, {}, [&](const Region& region) {
    return std::pair(region.piece.bytes != bytes, !region.output);
  });
  if (regions[0].piece.bytes != bytes)
    regions.insert(regions.begin(), {.name = "allocation", .piece = {.bytes = bytes}});
  Region& owner = regions[0];
  if (regions.size() == 1) {
    if (owner.output) owner.element = with_fourth_lanes_as_padding(owner.element);
    return;
  }
  for (Region& region : regions) {
    if (!is_number(region.element)) region.element.clear();  // views and fields do not mix
    // The owner's check may be too loose for a view of a part, or of another type.
    const bool is_covered = region.piece.bytes == bytes && scalar_of(region) == scalar_of(owner);
    if (owner.output && &region != &owner && is_covered) region.output = false;
  }
}

}  // namespace

std::vector<Arrangement> arrangements_for(const Capture& capture) {
  const SavedLaunch& launch = capture.launch;
  // Moved buffers would leave the pointers inside them behind.
  if (std::ranges::any_of(launch.memories, &SavedMemory::holds_pointers))
    return {{.fixed_addresses = true, .fills_outputs = true}};
  std::vector<Arrangement> arrangements{{}, {.fills_outputs = true}};
  if (launch.backend == "cuda")
    arrangements.push_back({.fixed_addresses = true, .fills_outputs = true});
  return arrangements;
}

Buffers arrange_buffers(const Capture& capture, const Arrangement& arrangement) {
  const std::vector<SavedMemory>& memories = capture.launch.memories;
  std::vector<Region> regions = regions_of(capture, arrangement.fixed_addresses);
  for (Region& region : regions) {
    if (arrangement.overwritten.contains(region.name)) region.use = Use::written;
  }
  mark_outputs(capture.contents, regions);
  Buffers buffers{.any_changed = std::ranges::any_of(regions, &Region::changed)};
  const auto order = [&](const Region& region) {
    const SavedMemory& memory = memories[region.piece.memory];
    return std::tuple(!memory.symbol.empty(), memory.address, region.piece.memory);
  };
  std::ranges::stable_sort(regions, {}, order);
  for (auto first = regions.begin(); first != regions.end();) {
    const auto end = std::ranges::upper_bound(first, regions.end(), order(*first), {}, order);
    add_memory(memories[first->piece.memory], {first, end}, arrangement.fixed_addresses,
               buffers.allocations);
    first = end;
  }
  std::set<std::string> taken;
  for (const TypedParameter& parameter : capture.types.parameters) taken.insert(parameter.name);
  for (Allocation& allocation : buffers.allocations) {
    put_owner_first(allocation);
    for (Region& region : allocation.regions) {
      if (!region.passed) region.name = fresh_name(region.name, taken);
    }
  }
  return buffers;
}

}  // namespace xrun::captured
