// The functions that the language itself has.
#pragma once

#include <span>
#include <string_view>

#include "expr/value.hpp"

namespace xrun::expr {

// Pointers, so that passing a buffer does not touch its reference count.
using Arguments = std::span<const Value* const>;
constexpr std::size_t most_plain_arguments = 3;

enum class Reduction : std::uint8_t { none, sum, min, max, any, all };

struct Builtin {
  std::string_view name;
  std::size_t fewest = 1;  // arguments
  std::size_t most = 1;
  Value (*apply)(Arguments) = nullptr;    // is never given an unknown value
  Reduction reduction = Reduction::none;  // instead of `apply`: takes its items one at a time
  double (*of_real)(double) = nullptr;    // what `apply` does to one argument, if it is that simple
};

std::span<const Builtin> builtins();
const Builtin* find_builtin(std::string_view name);

class Reducer {
 public:
  explicit Reducer(Reduction reduction) : reduction_(reduction) {}

  bool add(const Value& item);  // false once no further item can change the result
  [[nodiscard]] Value result() const;

 private:
  void add_to_sum(const Value& item);

  Value value_;  // unknown until an item sets it
  Reduction reduction_;
  bool unsure_ = false;
};

}  // namespace xrun::expr
