// A buffer's values on the host. What goes over a whole array uses all cores.
#pragma once

#include <cstdlib>
#include <map>
#include <memory>
#include <span>

#include "common/files.hpp"
#include "model/types.hpp"

namespace xrun {

// Holds the lanes of a vector type as separate values.
class Array {
 public:
  Array() = default;
  Array(Scalar scalar, std::uint64_t size);  // of zeros
  Array(const Array& other);
  Array(Array&&) = default;
  Array& operator=(const Array& other) = delete;
  Array& operator=(Array&&) = default;
  ~Array() = default;

  [[nodiscard]] Scalar scalar() const { return scalar_; }
  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] std::size_t width() const { return width_; }
  [[nodiscard]] std::span<const std::byte> bytes() const { return {bytes_.get(), size_ * width_}; }
  [[nodiscard]] std::span<std::byte> bytes() { return {bytes_.get(), size_ * width_}; }
  [[nodiscard]] const std::byte* place(std::uint64_t i) const { return &bytes()[i * width_]; }
  [[nodiscard]] std::byte* place(std::uint64_t i) { return &bytes()[i * width_]; }

  [[nodiscard]] double real(std::uint64_t i) const { return load_real(scalar_, place(i)); }
  [[nodiscard]] expr::Int integer(std::uint64_t i) const { return load_integer(scalar_, place(i)); }
  [[nodiscard]] expr::Value value(std::uint64_t i) const { return load(scalar_, place(i)); }

  // Takes the same bytes as values of another type, and drops those after the first `most`.
  void reinterpret(Scalar scalar, std::uint64_t most = UINT64_MAX);

 private:
  struct Free {
    void operator()(std::byte* bytes) const { std::free(bytes); }
  };

  std::unique_ptr<std::byte, Free> bytes_;
  std::uint64_t size_ = 0;
  std::size_t width_ = 1;
  Scalar scalar_ = Scalar::u8;
};

// What one core takes at a time, where each value is quick.
constexpr std::uint64_t values_per_piece = 1U << 16U;

using Arrays = std::map<std::string, std::shared_ptr<const Array>>;
using Shape = std::vector<std::uint64_t>;  // as NumPy's: the last size runs fastest

struct ShapedArray {
  Array values;
  Shape shape;
};

inline std::string_view as_text(std::span<const std::byte> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}
bool same_bytes(std::span<const std::byte> one, std::span<const std::byte> other);
std::string content_digest(const Array& array);
// False if the file is too short, or cannot be read.
bool read_at(const FileDescriptor& file, std::uint64_t offset, std::span<std::byte> bytes);

}  // namespace xrun
