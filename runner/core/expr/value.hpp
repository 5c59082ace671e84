// The values that expressions work on.
#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace xrun::expr {

using Int = __int128;

// A mistake in an expression or in what it was given. The text names the cause and the remedy.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class Value;

// A number without the weight of a Value. A boolean is a whole 0 or 1.
struct Number {
  std::int64_t whole = 0;
  double real = 0;
  bool is_real = false;
};

// Anything that can be indexed: a list, a range, a slice or a buffer.
class Sequence {
 public:
  Sequence() = default;
  Sequence(const Sequence&) = delete;
  Sequence(Sequence&&) = delete;
  Sequence& operator=(const Sequence&) = delete;
  Sequence& operator=(Sequence&&) = delete;
  virtual ~Sequence() = default;

  [[nodiscard]] virtual std::uint64_t size() const = 0;
  [[nodiscard]] virtual Value at(std::uint64_t index) const = 0;  // index < size()
  // As at(), for overriding with something faster. False if the item is no number, or a whole one
  // that does not fit.
  virtual bool number_at(std::uint64_t index, Number& number) const;
  // `sequence.name`; unknown if there is no such field.
  [[nodiscard]] virtual Value field(const std::string& name) const;
};

class Value {
 public:
  // `unknown` is a missing figure: it spreads through arithmetic, and logic is three-valued.
  // A `handle` is a number that only the Scope which made it understands.
  enum class Kind : std::uint8_t { unknown, boolean, integer, real, text, sequence, handle };

  Value() = default;
  static Value boolean(bool value) { return {Kind::boolean, value ? 1 : 0}; }
  static Value integer(Int value) { return {Kind::integer, value}; }
  static Value handle(Int value) { return {Kind::handle, value}; }
  static Value real(double value) {
    Value result(Kind::real, 0);
    result.real_ = value;
    return result;
  }
  static Value text(std::string value);
  static Value list(std::vector<Value> items);
  static Value sequence(std::shared_ptr<const Sequence> items);

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] bool is(Kind kind) const { return kind_ == kind; }
  [[nodiscard]] bool is_number() const {
    return is(Kind::boolean) || is(Kind::integer) || is(Kind::real);
  }

  // Each throws Error, naming the value, if it is of another kind.
  [[nodiscard]] Int as_integer() const {  // a real with no fraction passes
    return is(Kind::integer) || is(Kind::boolean) ? integer_ : convert_to_integer();
  }
  [[nodiscard]] double as_real() const { return is(Kind::real) ? real_ : convert_to_real(); }
  [[nodiscard]] bool as_truth() const;
  [[nodiscard]] const std::string& as_text() const;
  [[nodiscard]] const Sequence& as_sequence() const;
  [[nodiscard]] Int as_handle() const;

  // As a user would write it, text without quotes. A real reads back as the same real.
  [[nodiscard]] std::string to_string() const;

  // Same kind and same content.
  friend bool operator==(const Value& left, const Value& right);

 private:
  Value(Kind kind, Int integer) : integer_(integer), kind_(kind) {}
  [[nodiscard]] Int convert_to_integer() const;
  [[nodiscard]] double convert_to_real() const;

  Int integer_ = 0;
  std::shared_ptr<const void> object_;  // a std::string or a Sequence
  double real_ = 0;
  Kind kind_ = Kind::unknown;
};

// False if `value` is no number, or a whole one that does not fit.
inline bool to_number(const Value& value, Number& number) {
  if (!value.is_number()) return false;
  number.is_real = value.is(Value::Kind::real);
  if (number.is_real) {
    number.real = value.as_real();
    return true;
  }
  number.whole = static_cast<std::int64_t>(value.as_integer());
  return number.whole == value.as_integer();
}

}  // namespace xrun::expr
