// Writes a layout as an argument's `type`, `count`, `value` and `fields`.
#pragma once

#include "draft/shape.hpp"

namespace xrun::scaffold {

class KeyWriter {
 public:
  KeyWriter(const Shape& shape, std::string argument)
      : shape_(&shape), argument_(std::move(argument)) {}

  std::string value_keys(const Layout& layout, const std::string& name, bool is_offset);
  // So many elements as the product of `factors`. An input's fields get their own fills.
  std::string buffer_keys(const Layout& element, Words factors, bool is_input);

  // The pointers that were written, each with the name of the buffer that it needs.
  [[nodiscard]] const std::vector<std::pair<std::string, Layout>>& targets() const {
    return targets_;
  }

 private:
  enum class Contents : std::uint8_t { values, fills, none };

  std::string field_list(std::span<const Layout> fields, Contents contents, std::size_t depth);
  std::string pointer_keys(const Layout& pointer);
  [[nodiscard]] std::string value_for(const Layout& layout, const std::string& name,
                                      bool is_offset) const;

  const Shape* shape_;
  std::string argument_;
  std::vector<std::pair<std::string, Layout>> targets_;
};

// ", fill: ..." for an input that should not hold any bits, or nothing.
std::string fill_key(const Layout& element, bool is_bool = false);

}  // namespace xrun::scaffold
