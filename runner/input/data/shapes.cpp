// How the shapes of NumPy's arrays go with those of buffers.
#include "data/shapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "data/npy.hpp"

namespace xrun {

std::uint64_t count_of(const Shape& shape) {
  return std::reduce(shape.begin(), shape.end(), std::uint64_t{1}, std::multiplies());
}

Shape numpy_shape(const Argument& argument) {
  Shape shape = argument.shape;
  if (shape.empty()) shape.assign(argument.image.rbegin(), argument.image.rend());
  if (shape.empty()) shape.push_back(argument.count);
  if (element_type(argument).lanes > 1) shape.push_back(element_type(argument).lanes);
  return shape;
}

Shape shape_of_bits(Shape shape, Scalar stored, Scalar taken_as) {
  if (shape.empty() || shape.back() * size_of(stored) % size_of(taken_as) != 0)
    shape = {count_of(shape)};
  shape.back() = shape.back() * size_of(stored) / size_of(taken_as);
  return shape;
}

Shape element_shape(Shape values, ElementType type) {
  const std::uint64_t count = count_of(values);
  if (count == 0) throw expr::Error("it has no values, and a buffer needs at least one");
  if (count % type.lanes != 0) {
    throw expr::Error(
        fmt::format("its {} values do not make whole elements of {}", count, name_of(type)));
  }
  if (values.empty() || values.back() % type.lanes != 0) values = {count};
  values.back() /= type.lanes;
  if (type.lanes > 1 && values.size() > 1 && values.back() == 1) values.pop_back();
  return values;
}

void refuse_other_shape(const Shape& given, const Argument& argument) {
  Shape sizes = given;
  Shape wanted = numpy_shape(argument);
  const bool other_rows = sizes.size() == wanted.size() && count_of(sizes) > count_of(wanted) &&
                          !std::equal(sizes.begin() + 1, sizes.end(), wanted.begin() + 1);
  std::erase(sizes, 1);
  std::erase(wanted, 1);
  const bool transposed = sizes != wanted && std::ranges::is_permutation(sizes, wanted);
  if (!transposed && !other_rows) return;
  throw expr::Error(fmt::format("its shape is {}, and '{}' has {}; {} it, or correct the `shape`",
                                to_string(given), argument.name, to_string(numpy_shape(argument)),
                                transposed ? "transpose" : "slice"));
}

}  // namespace xrun
