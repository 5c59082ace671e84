// How the shapes of NumPy's arrays go with those of buffers.
#pragma once

#include "data/array.hpp"
#include "model/case.hpp"

namespace xrun {

std::uint64_t count_of(const Shape& shape);
// Of the buffer's values. The lanes of a vector type are the last size.
Shape numpy_shape(const Argument& argument);
// Of the same bytes, taken as another type.
Shape shape_of_bits(Shape shape, Scalar stored, Scalar taken_as);

// Both throw expr::Error.

// Of the elements that the values make.
Shape element_shape(Shape values, ElementType type);
// Sizes in another order are nearly always a mistake, and so is a larger array with other rows,
// whose first values are not its corner.
void refuse_other_shape(const Shape& given, const Argument& argument);

}  // namespace xrun
