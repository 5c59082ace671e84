// NumPy's .npy format, and its names for types.
#include "data/npy.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstring>
#include <ostream>

#include "common/text.hpp"

namespace xrun {
namespace {

[[noreturn]] void refuse_header(std::string_view why) {
  throw expr::Error(fmt::format("its .npy header {}; save it again with numpy.save", why));
}

// What follows a key of the header, which is a Python dictionary.
std::string_view header_entry(std::string_view header, std::string_view key) {
  const auto colon = header.find(':', header.find(key));
  if (colon == std::string_view::npos) refuse_header(fmt::format("has no '{}'", key));
  return trim(header.substr(colon + 1));
}

void read_descriptor(std::string_view entry, NpyHeader& header) {
  const bool quoted = entry.starts_with('\'') || entry.starts_with('"');
  const std::string_view name = quoted ? entry.substr(1, entry.find(entry[0], 1) - 1) : "a record";
  std::optional<ElementType> type;
  if (name.size() >= 3 && contains("<>|=", name.substr(0, 1))) {
    const std::uint64_t bits = 8 * leading_number(name.substr(2)).value_or(0);
    // ml_dtypes saves its types as 'V', but for one 8-bit float.
    header.only_bits = name[1] == 'V' || name.substr(1) == "f1";
    const char kind = name[1] == 'b' || header.only_bits ? 'u' : name[1];
    type = parse_element_type(fmt::format("{}{}", kind, bits));
  }
  if (!type) {
    throw expr::Error(
        fmt::format("its element type, {}, is not supported; save it as integers, or as floats of "
                    "up to 64 bits",
                    printable(name.substr(0, 32))));
  }
  header.scalar = type->scalar;
  header.big_endian = name[0] == '>';
}

void read_shape(std::string_view entry, NpyHeader& header) {
  if (!entry.starts_with('(') || !contains(entry, ")")) refuse_header("has a broken shape");
  header.count = 1;
  for (const std::string_view item : split(trim(entry.substr(1, entry.find(')') - 1)), ',')) {
    const auto length = leading_number(item);
    if (!length || __builtin_mul_overflow(header.count, *length, &header.count)) {
      refuse_header("has a broken shape");
    }
    header.shape.push_back(*length);
  }
}

}  // namespace

NpyHeader parse_npy_header(std::string_view start_of_file) {
  const std::string_view text = start_of_file;
  if (!text.starts_with(npy_magic) || text.size() < 12) refuse_header("is missing");
  if (text[6] < 1 || text[6] > 3) refuse_header("is of a version other than 1, 2 or 3");
  const std::size_t length_bytes = text[6] == 1 ? 2 : 4;
  std::uint32_t length = 0;
  std::memcpy(&length, &text[8], length_bytes);
  NpyHeader header{.data_offset = 8 + length_bytes + length};
  if (header.data_offset > text.size()) refuse_header("is cut short or too long");
  const std::string_view dictionary = text.substr(8 + length_bytes, length);
  header.fortran_order = header_entry(dictionary, "fortran_order").starts_with("True");
  read_shape(header_entry(dictionary, "shape"), header);
  read_descriptor(header_entry(dictionary, "descr"), header);
  return header;
}

void write_npy(const fs::path& file, const Array& values, const Shape& shape) {
  constexpr std::size_t alignment = 64;
  std::string header = fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': {}}}",
                                   numpy_name(values.scalar()), to_string(shape));
  header.append(alignment - 1 - (npy_magic.size() + 4 + header.size()) % alignment, ' ') += '\n';
  write_file(file, [&](std::ostream& out) {
    out << npy_magic << '\1' << '\0' << static_cast<char>(header.size() % 256)
        << static_cast<char>(header.size() / 256) << header << as_text(values.bytes());
  });
}

std::string numpy_name(Scalar scalar) {
  return fmt::format("<{}{}", name_of(scalar)[0], size_of(scalar));
}

Scalar numpy_scalar(Scalar scalar) {
  return scalar == Scalar::bf16 || scalar > Scalar::f64 ? Scalar::f32 : scalar;
}

std::string to_string(const Shape& shape) {
  return fmt::format("({}{})", fmt::join(shape, ", "), shape.size() == 1 ? "," : "");
}

}  // namespace xrun
