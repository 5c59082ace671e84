// Records as bytes, for another process of the same executable. Going through JSON values would
// keep a GPU waiting for half a millisecond a case.
#pragma once

#include <cstring>

#include "store/fields.hpp"

namespace xrun::wire {

template <typename T>
concept Plain = std::is_arithmetic_v<T> || std::is_enum_v<T> || std::is_same_v<T, expr::Int>;
template <typename T>
concept Tied = requires(T value) { T::fields(value); };
template <typename T>
concept Optional = requires(T value) { value.has_value(); };
template <typename T>
concept Tuple = requires { sizeof(std::tuple_size<T>); };
template <typename T>
concept Map = requires { typename T::mapped_type; };
template <typename T>
concept Bytes = std::is_same_v<T, std::string> || std::is_same_v<T, std::vector<std::byte>>;

class Writer {
 public:
  template <typename T>
  void put(const T& value) {
    if constexpr (Plain<T>) {
      bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (Described<T>) {
      Fields<T>::each(value, [&](const char*, const auto& member) { put(member); });
    } else if constexpr (Tied<T>) {
      put(T::fields(value));
    } else if constexpr (Optional<T>) {
      put(value.has_value());
      if (value) put(*value);
    } else if constexpr (Tuple<T>) {
      std::apply([&](const auto&... parts) { (put(parts), ...); }, value);
    } else if constexpr (Bytes<T>) {
      put(value.size());
      bytes_.append(reinterpret_cast<const char*>(value.data()), value.size());
    } else {
      put(value.size());
      for (const auto& item : value) put(item);
    }
  }

  void put(const expr::Value& value) {
    using Kind = expr::Value::Kind;
    put(value.kind());
    if (value.is(Kind::boolean) || value.is(Kind::integer)) {
      put(value.as_integer());
    } else if (value.is(Kind::real)) {
      put(value.as_real());
    } else if (!value.is(Kind::unknown)) {
      put(value.as_text());
    }
  }

  std::string take() { return std::move(bytes_); }

 private:
  std::string bytes_;
};

// A kernel that ran wild on the CPU can make its process send anything. Throws on what is damaged.
class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  template <typename T>
  T get() {
    T value{};
    fill(value);
    return value;
  }

  void finish() const { require(rest_.empty()); }

 private:
  static void require(bool sound) {
    if (!sound) throw std::invalid_argument("a damaged message");
  }

  // Every item takes a byte at least, so a damaged count cannot ask for much memory.
  std::size_t get_count() {
    const auto count = get<std::size_t>();
    require(count <= rest_.size());
    return count;
  }

  void copy_to(void* place, std::size_t size) {
    require(size <= rest_.size());
    if (size > 0) std::memcpy(place, rest_.data(), size);
    rest_.remove_prefix(size);
  }

  template <typename T>
  void fill(T& value) {
    if constexpr (Plain<T>) {
      copy_to(&value, sizeof value);
      if constexpr (Worded<T>) require(static_cast<std::size_t>(value) < words_of(value).size());
    } else if constexpr (Described<T>) {
      Fields<T>::each(value, [&](const char*, auto& member) { fill(member); });
    } else if constexpr (Tied<T>) {
      auto fields = T::fields(value);
      fill(fields);
    } else if constexpr (Optional<T>) {
      value = get<bool>() ? T(get<typename T::value_type>()) : std::nullopt;
    } else if constexpr (Tuple<T>) {
      std::apply([&](auto&... parts) { (fill(parts), ...); }, value);
    } else if constexpr (Bytes<T>) {
      value.resize(get_count());
      copy_to(value.data(), value.size());
    } else if constexpr (Map<T>) {
      for (std::size_t left = get_count(); left > 0; --left)
        fill(value[get<typename T::key_type>()]);
    } else {
      value.clear();
      for (std::size_t left = get_count(); left > 0; --left) fill(value.emplace_back());
    }
  }

  void fill(bool& value) { value = get<std::uint8_t>() != 0; }

  void fill(expr::Value& value) {
    using Kind = expr::Value::Kind;
    const auto kind = get<Kind>();
    require(kind <= Kind::text);
    if (kind == Kind::boolean) value = expr::Value::boolean(get<expr::Int>() != 0);
    if (kind == Kind::integer) value = expr::Value::integer(get<expr::Int>());
    if (kind == Kind::real) value = expr::Value::real(get<double>());
    if (kind == Kind::text) value = expr::Value::text(get<std::string>());
  }

  std::string_view rest_;
};

}  // namespace xrun::wire
