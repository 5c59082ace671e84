// Reads what a saved launch's memories held, from the files that the hook wrote.
#include "captured/contents.hpp"

#include <fcntl.h>

#include "protocol/places.hpp"

namespace xrun::captured {
namespace {

Array read_pieces(const fs::path& folder, std::span<const Piece> pieces, std::uint64_t bytes,
                  const char* ending) {
  Array values(Scalar::u8, bytes);
  for (const Piece& piece : pieces) {
    const fs::path path = folder / (std::to_string(piece.memory) + ending);
    const FileDescriptor file = open_file(path, O_RDONLY);
    if (!file || !read_at(file, piece.offset, values.bytes().subspan(piece.place, piece.bytes)))
      throw_file_error("read", path);
  }
  return values;
}

}  // namespace

Contents read_contents(const fs::path& folder, std::span<const Piece> pieces, std::uint64_t bytes) {
  return {read_pieces(folder, pieces, bytes, hooks::before_ending),
          read_pieces(folder, pieces, bytes, hooks::after_ending)};
}

bool has_changed(const fs::path& folder, const Piece& piece) {
  constexpr std::uint64_t step = 1U << 24U;
  for (std::uint64_t done = 0; done < piece.bytes; done += step) {
    const Piece part{piece.memory, piece.offset + done, std::min(step, piece.bytes - done)};
    const auto [before, after] = read_contents(folder, {&part, 1}, part.bytes);
    if (!same_bytes(before.bytes(), after.bytes())) return true;
  }
  return false;
}

}  // namespace xrun::captured
