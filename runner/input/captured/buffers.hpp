// Decides which buffers and views a saved launch's memories become, and which are outputs.
#pragma once

#include <set>

#include "captured/contents.hpp"
#include "captured/parameters.hpp"

namespace xrun::captured {

// A launch, with all that is known of it.
struct Capture {
  SavedLaunch launch;
  std::uint64_t number = 1;
  std::optional<SourceCopy> source;
  bool source_is_for_nvrtc = false;
  KernelTypes types;
  fs::path contents;  // the folder of the hook's files
};

// Only a replay shows which of these suits a kernel.
struct Arrangement {
  bool fixed_addresses = false;       // else the buffers may lie anywhere
  bool fills_outputs = false;         // also those that the source only writes
  std::set<std::string> overwritten;  // outputs that the source does not show to be such
};

// What one pointer leads to.
struct Region {
  std::string name;
  Piece piece;
  Fields element;
  scaffold::Use use = scaffold::Use::both;
  bool passed = false;  // it is a parameter itself
  bool output = false;
  bool changed = false;
  std::vector<std::pair<std::size_t, std::uint64_t>> pointers;  // argument, and place in it
};

// Bytes, unless it holds plain numbers.
inline Scalar scalar_of(const Region& region) {
  return is_number(region.element) ? region.element[0].type.scalar : Scalar::u8;
}

// One allocation of the spec. Its first region is all of it, and the others are views.
struct Allocation {
  std::vector<Region> regions;
  std::vector<Piece> pieces;
  std::optional<std::uint64_t> address;
  const SavedMemory* image_or_variable = nullptr;
};

struct Buffers {
  std::vector<Allocation> allocations;
  bool any_changed = false;
};

// The likeliest first.
std::vector<Arrangement> arrangements_for(const Capture& capture);
Buffers arrange_buffers(const Capture& capture, const Arrangement& arrangement);

// Regions in a memory's order, each up to the next. A variable that kept its first values has none.
std::vector<Region> regions_of(const Capture& capture, bool whole_memories);
// Not yet taken, and then noted as taken.
std::string fresh_name(std::string name, std::set<std::string>& taken);

}  // namespace xrun::captured
