// Resolves the type and size of a buffer, and how views and tensor maps lie in one.
#include "plan/buffers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "plan/lengths.hpp"

namespace xrun::planning {
namespace {

std::vector<std::uint64_t> sizes_of(const std::vector<specs::TermPtr>& terms, std::string_view what,
                                    const Names& names) {
  std::vector<std::uint64_t> sizes;
  sizes.reserve(terms.size());
  for (const specs::TermPtr& term : terms) sizes.push_back(names.whole(*term, what, 1));
  return sizes;
}

void resolve_image(const specs::ArgumentSpec& written, const Names& names, Argument& argument) {
  const ElementType type = element_type(argument);
  const bool whole = !is_float(type.scalar) && size_of(type.scalar) <= 4;
  if (type.lanes > 4 || (!whole && type.scalar != Scalar::f16 && type.scalar != Scalar::f32)) {
    fail_at(*written.place,
            "a pixel is 1, 2 or 4 of f16, f32 or an integer of up to 32 bits; "
            "choose such a type, as in f32x4 or u8x4");
  }
  argument.image = sizes_of(written.image, "image", names);
  if (written.sampler) argument.sampler = resolve_sampler(*written.sampler, names);
  if (written.normalized) argument.normalized = names.truth(*written.normalized);
  if (argument.normalized == true && (!whole || size_of(type.scalar) > 2))
    fail_at(*written.place, "only an image of 8-bit or 16-bit integers can be 'normalized'");
}

}  // namespace

std::size_t index_named(const Context& context, const std::string& name) {
  const auto& all = context.variant.arguments;
  return static_cast<std::size_t>(std::ranges::find(all, name, &specs::ArgumentSpec::name) -
                                  all.begin());
}

Argument resolve_buffer(const Context& context, const specs::ArgumentSpec& written) {
  const Names& names = context.names;
  Argument argument{.name = written.name, .access = written.access, .count = 1};
  std::vector<std::uint64_t> factors;
  if (written.fields.empty()) {
    argument.type = resolve_type(*written.type, names);
  } else {
    factors.push_back(lay_out(written, names).bytes);
  }
  if (written.count) {
    factors.push_back(names.whole(*written.count, "count", 1));
  } else if (!written.image.empty()) {
    resolve_image(written, names, argument);
    factors = argument.image;
  } else {
    argument.shape = written.shape.empty() ? shape_from_data(context, written)
                                           : sizes_of(written.shape, "shape", names);
    std::ranges::copy(argument.shape, std::back_inserter(factors));
  }
  for (const std::uint64_t factor : factors) {
    if (factor > INT64_MAX / byte_size(argument)) {
      const std::string problem =
          "'" + written.name + "' would take 2**63 bytes or more; shrink it";
      if (written.count) names.fail(*written.count, problem);
      fail_at(*written.place, problem);
    }
    argument.count *= factor;
  }
  if (written.address) {
    argument.address = names.whole(*written.address, "address", 1);
    if (*argument.address % 16 != 0) names.fail(*written.address, "'address' is no multiple of 16");
  }
  // Elsewhere it is a parameter, as a constant is.
  if (written.symbol && context.backend == "cuda" && !context.variant.steps[0].host) {
    argument.symbol = names.render(*written.symbol);
    if (argument.access == Access::constant) argument.access = Access::in;
  }
  return argument;
}

Part resolve_view(const specs::OtherArgument& written, const Argument& view, const Argument& buffer,
                  const Names& names) {
  const std::uint64_t offset = written.offset ? names.whole(*written.offset, "offset", 0) : 0;
  const std::uint64_t width = size_of(element_type(view));
  if (offset + byte_size(view) > byte_size(buffer)) {
    fail_at(*written.place,
            fmt::format("'{}' ends at byte {}, and '{}' has {}; lower the 'offset', which is in "
                        "bytes, or the 'count'",
                        view.name, offset + byte_size(view), buffer.name, byte_size(buffer)));
  }
  if (offset % size_of(element_type(view).scalar) != 0) {
    fail_at(*written.place, fmt::format("the 'offset' is in bytes, and {} splits a value of {}",
                                        offset, name_of(element_type(view))));
  }
  return {buffer.name, {offset}, width};
}

TensorMap resolve_tensor_map(const specs::TensorMapSpec& written, const Argument& buffer,
                             const Names& names) {
  const auto refuse_if = [&](bool wrong, const std::string& problem) {
    if (wrong) fail_at(*written.of.place, "in the tensor map, " + problem);
  };
  const Scalar scalar = element_type(buffer).scalar;
  const std::uint64_t width = size_of(scalar);
  TensorMap map{buffer.name,
                name_of(scalar),
                sizes_of(written.shape, "shape", names),
                sizes_of(written.box, "box", names),
                sizes_of(written.strides, "strides", names),
                written.swizzle ? names.whole(*written.swizzle, "swizzle", 0) : 0};
  const std::size_t rank = map.shape.size();
  refuse_if(rank == 0 || rank > 5 || map.box.size() != rank,
            "'shape' and 'box' take the same number of sizes, from one to five");
  refuse_if(std::ranges::max(map.shape) > 1ULL << 32U, "a size of the 'shape' is at most 2**32");
  if (map.strides.size() == rank && map.strides.back() == width) map.strides.pop_back();
  if (written.strides.empty()) {
    map.strides.resize(rank - 1);
    expr::Int stride = width;
    for (std::size_t axis = rank - 1; axis-- > 0;) {
      stride = std::min<expr::Int>(stride * map.shape[axis + 1], 1ULL << 62U);
      map.strides[axis] = static_cast<std::uint64_t>(stride);
    }
  }
  refuse_if(map.strides.size() != rank - 1,
            "'strides' has one number of bytes for each dimension but the last");
  expr::Int end = expr::Int{map.shape.back()} * width;
  for (std::size_t axis = 0; axis + 1 < rank; ++axis) {
    end += expr::Int{map.shape[axis] - 1} * map.strides[axis];
    refuse_if(
        map.strides[axis] % 16 != 0,
        fmt::format("a stride of {} bytes is no multiple of 16; pad the rows", map.strides[axis]));
  }
  refuse_if(end > byte_size(buffer), fmt::format("the 'shape' needs {} bytes, and '{}' has {}", end,
                                                 buffer.name, byte_size(buffer)));
  refuse_if(map.swizzle_bytes != 0 && map.swizzle_bytes != 32 && map.swizzle_bytes != 64 &&
                map.swizzle_bytes != 128,
            "'swizzle' is 0, 32, 64 or 128");
  return map;
}

}  // namespace xrun::planning
