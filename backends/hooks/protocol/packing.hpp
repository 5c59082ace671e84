// Turns a record into bytes and back. A hook and the xrun that reads it come from one build.
#pragma once

#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>
#include <tuple>

namespace xrun::packing {

// Calls `move(place, size)` on each piece of the value, which either reads or fills that piece.
template <typename Value, typename Move>
void visit_pieces(Value& value, const Move& move) {
  if constexpr (std::is_trivially_copyable_v<Value>) {
    move(&value, sizeof value);
  } else if constexpr (requires { Value::fields(value); }) {
    std::apply([&](auto&... field) { (visit_pieces(field, move), ...); }, Value::fields(value));
  } else {
    std::size_t size = value.size();
    move(&size, sizeof size);
    value.resize(size);
    if constexpr (std::is_same_v<Value, std::string>) {
      move(value.data(), size);
    } else {
      for (auto& item : value) visit_pieces(item, move);
    }
  }
}

template <typename Record>
std::string pack(Record record) {
  std::string bytes;
  visit_pieces(record, [&](const void* place, std::size_t size) {
    bytes.append(static_cast<const char*>(place), size);
  });
  return bytes;
}

template <typename Record>
Record unpack(std::string_view bytes) {
  Record record;
  visit_pieces(record, [&](void* place, std::size_t size) {
    if (size > bytes.size()) throw std::runtime_error("the record of the launch is cut short");
    std::memcpy(place, bytes.data(), size);
    bytes.remove_prefix(size);
  });
  return record;
}

}  // namespace xrun::packing
