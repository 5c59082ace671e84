// Reads the members of a zip archive, which is what NumPy's .npz files are.
#pragma once

#include "data/array.hpp"

namespace xrun {

struct ZipMember {
  std::string name;
  std::uint64_t bytes = 0;
  std::uint64_t offset = 0;  // of its header in the archive
  std::uint16_t method = 0;  // of compression
  std::uint32_t checksum = 0;
};

// Both throw expr::Error.
std::vector<ZipMember> list_archive(const FileDescriptor& file, std::uint64_t file_bytes);
// Fills `bytes` from `offset` on. The checksum is tested if they reach the member's end.
void read_member(const FileDescriptor& file, const ZipMember& member, std::uint64_t offset,
                 std::span<std::byte> bytes);

}  // namespace xrun
