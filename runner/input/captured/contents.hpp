// Reads what a saved launch's memories held, from the files that the hook wrote.
#pragma once

#include "common/files.hpp"
#include "data/array.hpp"
#include "protocol/saved_launch.hpp"

namespace xrun::captured {

// A range of a saved memory, and where it goes in a buffer of the spec.
struct Piece {
  std::size_t memory = 0;
  std::uint64_t offset = 0;
  std::uint64_t bytes = 0;
  std::uint64_t place = 0;
};

struct Contents {
  Array before;
  Array after;
};

// As bytes, with zeros between the pieces. Throws MachineError.
Contents read_contents(const fs::path& folder, std::span<const Piece> pieces, std::uint64_t bytes);
bool has_changed(const fs::path& folder, const Piece& piece);

}  // namespace xrun::captured
