// NumPy's .npy format, and its names for types.
#pragma once

#include "data/array.hpp"

namespace xrun {

struct NpyHeader {
  Scalar scalar = Scalar::f32;
  bool only_bits = false;  // NumPy did not know the type, as with bfloat16
  bool big_endian = false;
  bool fortran_order = false;
  Shape shape;  // a complex number counts as two floats
  std::uint64_t count = 0;
  std::uint64_t data_offset = 0;
};

constexpr std::string_view npy_magic = "\x93NUMPY";

NpyHeader parse_npy_header(std::string_view start_of_file);  // throws expr::Error
// Throws MachineError.
void write_npy(const fs::path& file, const Array& values, const Shape& shape);

std::string numpy_name(Scalar scalar);  // "<f4"
// NumPy lacks bf16 and the 8-bit floats. They are given to it as f32, which holds them exactly.
Scalar numpy_scalar(Scalar scalar);
std::string to_string(const Shape& shape);  // "(3, 4)"

}  // namespace xrun
