// Random fills. A seed gives the same values on every machine.
#pragma once

#include "data/array.hpp"
#include "model/case.hpp"

namespace xrun {

inline bool is_random(const Fill& fill) {
  return fill.kind >= Fill::Kind::bits && fill.kind <= Fill::Kind::normal;
}

Array random_values(const Argument& argument, std::uint64_t seed);  // throws expr::Error

}  // namespace xrun
