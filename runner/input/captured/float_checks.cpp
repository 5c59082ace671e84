// Finds the float outputs for which the default bound would let a wrong variant pass.
#include "captured/float_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "data/compare.hpp"

namespace xrun::captured {
namespace {

class RootMeanSquare {
 public:
  void add(double value) {
    if (!std::isfinite(value)) return;
    squares_ += static_cast<long double>(value) * value;
    ++count_;
  }
  [[nodiscard]] std::uint64_t count() const { return count_; }
  [[nodiscard]] double value() const { return static_cast<double>(std::sqrt(squares_ / count_)); }

 private:
  long double squares_ = 0;
  std::uint64_t count_ = 0;
};

}  // namespace

// The default bound grows with the rms of the whole buffer, which may be mostly other data.
FloatCheck float_check(const Contents& contents, const Piece& piece, const Field& field,
                       std::uint64_t stride, bool all_written) {
  const Scalar scalar = field.type.scalar;
  const std::size_t width = size_of(scalar);
  if (!is_float(scalar) || width == 1 || field.padding) return {};
  const double least_normal = width == 8 ? 0x1p-1022 : 0x1p-126;
  RootMeanSquare all;
  RootMeanSquare written;
  std::uint64_t subnormals = 0;
  std::vector<double> sizes;  // of the first values that were written
  for (std::uint64_t start = piece.place; start < piece.place + piece.bytes; start += stride) {
    for (std::uint64_t at = start + field.offset; at < start + end_of(field); at += width) {
      const double value = load_real(scalar, contents.after.place(at));
      all.add(value);
      if (!all_written &&
          std::memcmp(contents.before.place(at), contents.after.place(at), width) == 0)
        continue;
      written.add(value);
      if (std::isnormal(value) && sizes.size() < 1U << 20U) sizes.push_back(std::abs(value));
      if (value != 0 && std::abs(value) < least_normal) ++subnormals;
    }
  }
  FloatCheck check{.holds_subnormals = subnormals * 32 > written.count()};
  if (written.count() > 0 && all.value() > 4 * written.value()) {
    const double share = default_share(scalar, scalar);
    // A few huge results must not excuse errors in the others either.
    std::ranges::sort(sizes);
    const double size =
        std::min(written.value(), sizes.empty() ? 0 : 100 * sizes[sizes.size() / 2]);
    check.keys = fmt::format(", check: {{rel: {}, abs: {:.2g}}}", 2 * share, 2 * share * size);
  }
  return check;
}

}  // namespace xrun::captured
