// Reads the members of a zip archive. The layout is that of PKWARE's APPNOTE, section 4.3.
#include "data/zip_archive.hpp"

#include <unistd.h>

#include <boost/beast/zlib/inflate_stream.hpp>
#include <boost/crc.hpp>
#include <cstring>

namespace xrun {
namespace {

constexpr std::uint32_t in_zip64_record = UINT32_MAX;  // stands for a number that is too large

[[noreturn]] void refuse_archive() {
  throw expr::Error("the archive is damaged or cut short; save it again with numpy.savez");
}

std::string bytes_at(const FileDescriptor& file, std::uint64_t offset, std::uint64_t size) {
  std::string bytes(size, '\0');
  if (!read_at(file, offset, std::as_writable_bytes(std::span(bytes)))) refuse_archive();
  return bytes;
}

template <typename Number>
Number number_at(std::string_view bytes, std::size_t offset) {
  if (offset + sizeof(Number) > bytes.size()) refuse_archive();
  Number number = 0;
  std::memcpy(&number, &bytes[offset], sizeof number);
  return number;
}

std::string directory_of(const FileDescriptor& file, std::uint64_t file_bytes) {
  const std::uint64_t tail_bytes = std::min<std::uint64_t>(file_bytes, 1U << 17U);
  const std::string tail = bytes_at(file, file_bytes - tail_bytes, tail_bytes);
  const std::size_t end = tail.rfind("PK\5\6");
  if (end == std::string::npos) refuse_archive();
  std::uint64_t size = number_at<std::uint32_t>(tail, end + 12);
  std::uint64_t offset = number_at<std::uint32_t>(tail, end + 16);
  if (end >= 20 && tail.compare(end - 20, 4, "PK\6\7") == 0) {
    const std::string zip64 = bytes_at(file, number_at<std::uint64_t>(tail, end - 12), 56);
    size = number_at<std::uint64_t>(zip64, 40);
    offset = number_at<std::uint64_t>(zip64, 48);
  }
  if (size > file_bytes) refuse_archive();
  return bytes_at(file, offset, size);
}

void read_large_numbers(std::string_view extras, std::uint64_t packed_bytes, ZipMember& member) {
  std::size_t at = 0;
  while (at < extras.size() && number_at<std::uint16_t>(extras, at) != 1)
    at += 4U + number_at<std::uint16_t>(extras, at + 2);
  at += 4;
  for (std::uint64_t* number : {&member.bytes, &packed_bytes, &member.offset}) {
    if (*number != in_zip64_record) continue;
    *number = number_at<std::uint64_t>(extras, at);
    at += 8;
  }
}

class Inflater {
 public:
  Inflater(const FileDescriptor& file, std::uint64_t offset) : file_(&file), offset_(offset) {}

  void read(std::span<std::byte> bytes) {
    namespace zlib = boost::beast::zlib;
    state_.next_out = bytes.data();
    state_.avail_out = bytes.size();
    while (state_.avail_out > 0) {
      if (state_.avail_in == 0) take_more();
      boost::beast::error_code error;
      stream_.write(state_, zlib::Flush::none, error);
      if (error && error != zlib::error::need_buffers && state_.avail_out > 0) refuse_archive();
    }
  }

 private:
  void take_more() {
    const ssize_t got =
        pread(file_->get(), packed_.data(), packed_.size(), static_cast<off_t>(offset_));
    if (got <= 0) refuse_archive();
    state_.next_in = packed_.data();
    state_.avail_in = static_cast<std::size_t>(got);
    offset_ += state_.avail_in;
  }

  const FileDescriptor* file_;
  std::uint64_t offset_;
  std::vector<char> packed_ = std::vector<char>(1U << 18U);
  boost::beast::zlib::inflate_stream stream_;
  boost::beast::zlib::z_params state_{};
};

}  // namespace

std::vector<ZipMember> list_archive(const FileDescriptor& file, std::uint64_t file_bytes) {
  constexpr std::size_t fixed_bytes = 46;
  const std::string directory = directory_of(file, file_bytes);
  std::vector<ZipMember> members;
  for (std::string_view rest = directory; !rest.empty();) {
    const std::size_t name_bytes = number_at<std::uint16_t>(rest, 28);
    const std::size_t extra_bytes = number_at<std::uint16_t>(rest, 30);
    const std::size_t size =
        fixed_bytes + name_bytes + extra_bytes + number_at<std::uint16_t>(rest, 32);
    if (!rest.starts_with("PK\1\2") || size > rest.size()) refuse_archive();
    members.push_back({.name = std::string(rest.substr(fixed_bytes, name_bytes)),
                       .bytes = number_at<std::uint32_t>(rest, 24),
                       .offset = number_at<std::uint32_t>(rest, 42),
                       .method = number_at<std::uint16_t>(rest, 10),
                       .checksum = number_at<std::uint32_t>(rest, 16)});
    read_large_numbers(rest.substr(fixed_bytes + name_bytes, extra_bytes),
                       number_at<std::uint32_t>(rest, 20), members.back());
    rest.remove_prefix(size);
  }
  return members;
}

void read_member(const FileDescriptor& file, const ZipMember& member, std::uint64_t offset,
                 std::span<std::byte> bytes) {
  constexpr std::uint16_t stored = 0;
  constexpr std::uint16_t deflated = 8;
  const std::string header = bytes_at(file, member.offset, 30);
  if (!header.starts_with("PK\3\4")) refuse_archive();
  const std::uint64_t start = member.offset + header.size() + number_at<std::uint16_t>(header, 26) +
                              number_at<std::uint16_t>(header, 28);
  std::vector<std::byte> skipped(offset);
  if (member.method == deflated) {
    Inflater inflater(file, start);
    inflater.read(skipped);
    inflater.read(bytes);
  } else if (member.method != stored || !read_at(file, start, skipped) ||
             !read_at(file, start + offset, bytes)) {
    refuse_archive();
  }
  if (offset + bytes.size() < member.bytes) return;
  boost::crc_32_type checksum;
  checksum.process_bytes(skipped.data(), skipped.size());
  checksum.process_bytes(bytes.data(), bytes.size());
  if (checksum.checksum() != member.checksum) refuse_archive();
}

}  // namespace xrun
