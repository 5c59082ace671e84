// Reads buffer values from NumPy's .npy and .npz files, and from raw ones.
#include "data/array_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "common/c_words.hpp"
#include "common/text.hpp"
#include "data/npy.hpp"
#include "data/shapes.hpp"
#include "data/zip_archive.hpp"

namespace xrun {
namespace {

constexpr std::size_t longest_npy_header = 65536;

// Read as raw values, these would give nonsense without an error. A kernel that takes bytes may
// well be meant for such a file, though.
void refuse_container(const fs::path& file, std::string_view start, Scalar scalar) {
  const std::string ending = lower_case(file.extension().string());
  const bool only_numbers =
      start.find_first_not_of("0123456789+-.eE,; \t\r\n") == std::string_view::npos;
  const bool container =
      start.starts_with("PK\3\4") || start.starts_with("\x89HDF") || start.starts_with("MATLAB ") ||
      is_one_of(ending, ".gz .zst .xz .bz2 .pt .pth .pkl .safetensors .csv .tsv .json") ||
      (ending == ".txt" && (is_float(scalar) || only_numbers));
  if (!container || size_of(scalar) == 1) return;
  throw expr::Error(
      "it is an archive or text, not raw values; save the one array with numpy.save, or with "
      "tofile as a .bin file");
}

ZipMember member_named(const std::string& key, const std::vector<ZipMember>& members) {
  std::vector<std::string> keys;
  for (const ZipMember& member : members) {
    if (!member.name.ends_with(".npy")) continue;
    keys.push_back(member.name.substr(0, member.name.size() - 4));
    if (keys.back() == key || (key.empty() && members.size() == 1)) return member;
  }
  if (keys.empty()) throw expr::Error("the archive holds no array; save it with numpy.savez");
  if (key.empty())
    throw expr::Error("the archive holds several arrays; add a `key`, one of: " + join(keys, ", "));
  throw expr::Error(fmt::format("it has no array '{}'; {}", key, suggest(key, keys)));
}

Array in_c_order(const Array& stored, const NpyHeader& header, std::uint64_t count) {
  Array ordered(stored.scalar(), count);
  for (std::uint64_t i = 0; i < count; ++i) {
    std::uint64_t rest = i;
    std::uint64_t from = 0;
    for (std::size_t axis = header.shape.size(); axis-- > 0;) {
      from = from * header.shape[axis] + rest % header.shape[axis];
      rest /= header.shape[axis];
    }
    std::memcpy(ordered.place(i), stored.place(from), stored.width());
  }
  return ordered;
}

// One array in a file.
class StoredArray {
 public:
  StoredArray(const Fill& fill, Scalar scalar)
      : file_(open_file(fill.file, O_RDONLY | O_NONBLOCK)) {
    std::error_code error;
    std::uint64_t size = fs::file_size(fill.file, error);
    if (error || !file_)
      throw expr::Error("it cannot be read; check the path, which is relative to the spec");
    const std::string ending = lower_case(fs::path(fill.file).extension().string());
    if (ending == ".npz" || !fill.key.empty()) {
      if (ending == ".npy") throw expr::Error("it holds one array, so takes no `key`");
      member_ = member_named(fill.key, list_archive(file_, size));
      size = member_->bytes;
    }
    std::string start(std::min<std::uint64_t>(size, longest_npy_header), '\0');
    read(0, std::as_writable_bytes(std::span(start)));
    if (member_ || start.starts_with(npy_magic) || ending == ".npy") {
      header_ = parse_npy_header(start);
    } else {
      refuse_container(fill.file, start, scalar);
      header_ = {
          .scalar = scalar, .shape = {size / size_of(scalar)}, .count = size / size_of(scalar)};
    }
    if ((size - header_.data_offset) / size_of(header_.scalar) < header_.count)
      throw expr::Error("it is shorter than its header says; copy or save it again");
    if (header_.only_bits && !fill.bits) {
      throw expr::Error(fmt::format(
          "NumPy did not record its element type; add `bits: true` to take the bits as {}",
          name_of(scalar)));
    }
    scalar_ = fill.bits ? scalar : header_.scalar;
  }

  [[nodiscard]] Shape shape() const {
    return shape_of_bits(header_.shape, header_.scalar, scalar_);
  }

  void require(std::uint64_t count) const {
    const std::uint64_t held = header_.count * size_of(header_.scalar) / size_of(scalar_);
    if (held >= count) return;
    throw expr::Error(
        fmt::format("it has {} of {}, and {} are needed; lower the count or give a longer file",
                    counted(held, "value"), name_of(scalar_), count));
  }

  [[nodiscard]] Array values(std::uint64_t count) const {
    require(count);
    const std::size_t width = size_of(header_.scalar);
    const std::uint64_t stored = (count * size_of(scalar_) + width - 1) / width;
    Array values(header_.scalar, header_.fortran_order ? header_.count : stored);
    read(header_.data_offset, values.bytes());
    for (std::uint64_t i = 0; header_.big_endian && i < values.size(); ++i)
      std::reverse(values.place(i), values.place(i) + width);
    if (header_.fortran_order) values = in_c_order(values, header_, stored);
    values.reinterpret(scalar_, count);
    return values;
  }

 private:
  void read(std::uint64_t offset, std::span<std::byte> bytes) const {
    if (member_) {
      read_member(file_, *member_, offset, bytes);
    } else if (!read_at(file_, offset, bytes)) {
      throw expr::Error("it cannot be read to its end");
    }
  }

  FileDescriptor file_;
  std::optional<ZipMember> member_;
  NpyHeader header_;
  Scalar scalar_ = Scalar::u8;  // of the values that it gives
};

template <typename Use>
auto with_stored_array(const Fill& fill, Scalar scalar, const Use& use) {
  try {
    return use(StoredArray(fill, scalar));
  } catch (const expr::Error& error) {
    throw expr::Error(fmt::format("file {}: {}", display_path(fill.file), error.what()));
  }
}

}  // namespace

Shape check_array_file(const Fill& fill, Scalar scalar, std::uint64_t count) {
  return with_stored_array(fill, scalar, [&](const StoredArray& stored) {
    stored.require(count);
    return stored.shape();
  });
}

Array read_array_file(const Fill& fill, Scalar scalar, std::uint64_t count) {
  return with_stored_array(fill, scalar,
                           [&](const StoredArray& stored) { return stored.values(count); });
}

}  // namespace xrun
