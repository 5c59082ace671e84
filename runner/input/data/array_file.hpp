// Reads buffer values from NumPy's .npy and .npz files, and from raw ones.
#pragma once

#include "data/array.hpp"
#include "model/case.hpp"

namespace xrun {

// Both throw expr::Error with the cause and the remedy.

// Checks, without reading the values, that the file can give `count` values (lanes) of `scalar`.
// Returns the shape of all that it has.
Shape check_array_file(const Fill& fill, Scalar scalar, std::uint64_t count);
// The first `count` values, in C order and in the file's own type. Raw values and `bits` are of
// `scalar`.
Array read_array_file(const Fill& fill, Scalar scalar, std::uint64_t count);

}  // namespace xrun
