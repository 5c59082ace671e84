// Finds the float outputs for which the default bound would let a wrong variant pass.
#pragma once

#include "captured/contents.hpp"
#include "captured/parameters.hpp"

namespace xrun::captured {

struct FloatCheck {
  std::string keys;               // ", check: {...}", or empty where the default bound serves
  bool holds_subnormals = false;  // as integers in a float do; no bound sees those
};

// Of one field, through all the elements of `stride` bytes in the piece. With `all_written`, values
// that the launch did not change are its results too.
FloatCheck float_check(const Contents& contents, const Piece& piece, const Field& field,
                       std::uint64_t stride, bool all_written);

}  // namespace xrun::captured
