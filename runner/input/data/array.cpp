// A buffer's values on the host.
#include "data/array.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <atomic>
#include <cstring>

#include "common/hash.hpp"
#include "common/host.hpp"

namespace xrun {
namespace {

constexpr std::uint64_t bytes_per_piece = 8U << 20U;

// Getting fresh pages one by one, in one thread, takes longer than any work that is done on them.
void take_pages(std::span<std::byte> bytes) {
  constexpr std::size_t huge_page = 2U << 20U;
  constexpr std::size_t small_page = 4096;
  if (bytes.size() < 4 * bytes_per_piece) return;
  void* start = bytes.data();
  std::size_t left = bytes.size();
  std::align(huge_page, huge_page, start, left);
  madvise(start, left / huge_page * huge_page, MADV_HUGEPAGE);
  for_each_piece(bytes.size(), bytes_per_piece, [&](std::uint64_t begin, std::uint64_t end) {
    for (std::uint64_t at = begin; at < end; at += small_page) bytes[at] = std::byte{0};
  });
}

}  // namespace

Array::Array(Scalar scalar, std::uint64_t size)
    // Unlike new, calloc leaves fresh pages untouched.
    : bytes_(static_cast<std::byte*>(std::calloc(size + 1, size_of(scalar)))),
      size_(size),
      width_(size_of(scalar)),
      scalar_(scalar) {
  if (!bytes_) throw std::bad_alloc();
  take_pages(bytes());
}

Array::Array(const Array& other) : Array(other.scalar_, other.size_) {
  for_each_piece(size_ * width_, bytes_per_piece, [&](std::uint64_t begin, std::uint64_t end) {
    std::memcpy(&bytes()[begin], &other.bytes()[begin], end - begin);
  });
}

void Array::reinterpret(Scalar scalar, std::uint64_t most) {
  size_ = std::min(most, size_ * width_ / size_of(scalar));
  width_ = size_of(scalar);
  scalar_ = scalar;
}

bool same_bytes(std::span<const std::byte> one, std::span<const std::byte> other) {
  std::atomic<bool> same = one.size() == other.size();
  for_each_piece(one.size(), bytes_per_piece, [&](std::uint64_t begin, std::uint64_t end) {
    if (same && std::memcmp(&one[begin], &other[begin], end - begin) != 0) same = false;
  });
  return same;
}

std::string content_digest(const Array& array) {
  const std::string_view bytes = as_text(array.bytes());
  std::vector<std::string> pieces(bytes.size() / bytes_per_piece + 1);
  for_each_piece(bytes.size(), bytes_per_piece, [&](std::uint64_t begin, std::uint64_t end) {
    pieces[begin / bytes_per_piece] = sha256(bytes.substr(begin, end - begin));
  });
  return Key().add(array.scalar(), pieces).digest();
}

bool read_at(const FileDescriptor& file, std::uint64_t offset, std::span<std::byte> bytes) {
  std::atomic<bool> whole = true;
  for_each_piece(bytes.size(), bytes_per_piece, [&](std::uint64_t at, std::uint64_t end) {
    while (at < end && whole) {
      const ssize_t got = pread(file.get(), &bytes[at], end - at, static_cast<off_t>(offset + at));
      if (got > 0) at += static_cast<std::uint64_t>(got);
      if (got == 0 || (got < 0 && errno != EINTR)) whole = false;
    }
  });
  return whole;
}

}  // namespace xrun
