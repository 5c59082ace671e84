// Making, converting and printing values.
#include "expr/value.hpp"

#include <fmt/format.h>

#include <cmath>

#include "expr/describe.hpp"

namespace xrun::expr {
namespace {

class List final : public Sequence {
 public:
  explicit List(std::vector<Value> items) : items_(std::move(items)) {}
  [[nodiscard]] std::uint64_t size() const override { return items_.size(); }
  [[nodiscard]] Value at(std::uint64_t index) const override { return items_[index]; }

 private:
  std::vector<Value> items_;
};

[[noreturn]] void throw_wrong_kind(std::string_view needed, const Value& value) {
  throw Error(fmt::format("{} is needed, not {}", needed, describe(value)));
}

std::string real_to_string(double value) {
  if (std::isnan(value)) return "nan";
  const std::string text = fmt::format("{}", value);
  return text.find_first_of(".en") == std::string::npos ? text + ".0" : text;
}

std::string sequence_to_string(const Sequence& items) {
  constexpr std::size_t longest_shown = 4096;
  std::string text = "[";
  for (std::uint64_t index = 0; index < items.size(); ++index) {
    if (index > 0) text += ", ";
    if (text.size() > longest_shown) return text + "...]";
    const Value item = items.at(index);
    text += item.is(Value::Kind::text) ? "'" + item.as_text() + "'" : item.to_string();
  }
  return text + "]";
}

}  // namespace

std::string describe(const Value& value) {
  constexpr std::size_t longest_quoted = 40;
  if (value.is(Value::Kind::text)) {
    const std::string& text = value.as_text();
    return fmt::format("the text '{}{}'", text.substr(0, longest_quoted),
                       text.size() > longest_quoted ? "..." : "");
  }
  if (value.is(Value::Kind::sequence)) {
    const auto size = value.as_sequence().size();
    return fmt::format("a list of {} item{}", size, size == 1 ? "" : "s");
  }
  if (value.is(Value::Kind::handle)) return "an object without its field";
  return value.is(Value::Kind::unknown) ? "an unknown value" : value.to_string();
}

Value Value::text(std::string value) {
  Value result(Kind::text, 0);
  result.object_ = std::make_shared<const std::string>(std::move(value));
  return result;
}

Value Value::list(std::vector<Value> items) {
  return sequence(std::make_shared<const List>(std::move(items)));
}

Value Value::sequence(std::shared_ptr<const Sequence> items) {
  Value result(Kind::sequence, 0);
  result.object_ = std::move(items);
  return result;
}

Int Value::convert_to_integer() const {
  if (!is(Kind::real) || real_ != std::trunc(real_)) throw_wrong_kind("a whole number", *this);
  if (std::abs(real_) >= 0x1p127) {
    throw Error(to_string() + " overflows a 128-bit integer; use a smaller number");
  }
  return static_cast<Int>(real_);
}

double Value::convert_to_real() const {
  if (!is_number()) throw_wrong_kind("a number", *this);
  const auto narrow = static_cast<std::int64_t>(integer_);
  return narrow == integer_ ? static_cast<double>(narrow) : static_cast<double>(integer_);
}

bool Value::as_truth() const {
  if (is(Kind::boolean) || is(Kind::integer)) return integer_ != 0;
  if (is(Kind::real)) return real_ != 0;
  if (is(Kind::text)) return !as_text().empty();
  if (is(Kind::sequence)) return as_sequence().size() != 0;
  throw_wrong_kind("true or false", *this);
}

const std::string& Value::as_text() const {
  if (!is(Kind::text)) throw_wrong_kind("text", *this);
  return *static_cast<const std::string*>(object_.get());
}

const Sequence& Value::as_sequence() const {
  if (!is(Kind::sequence)) throw_wrong_kind("a list", *this);
  return *static_cast<const Sequence*>(object_.get());
}

Int Value::as_handle() const {
  if (!is(Kind::handle)) throw_wrong_kind("an object", *this);
  return integer_;
}

std::string Value::to_string() const {
  switch (kind_) {
    case Kind::unknown:
      return "unknown";
    case Kind::boolean:
      return integer_ != 0 ? "true" : "false";
    case Kind::integer:
      return fmt::format("{}", integer_);
    case Kind::real:
      return real_to_string(real_);
    case Kind::text:
      return as_text();
    case Kind::sequence:
      return sequence_to_string(as_sequence());
    case Kind::handle:
      break;
  }
  return fmt::format("<object {}>", integer_);
}

bool operator==(const Value& left, const Value& right) {
  if (left.kind_ != right.kind_) return false;
  if (left.is(Value::Kind::real)) {
    // A setting that is NaN must still equal itself, or its cases would never form a group.
    return left.real_ == right.real_ || (std::isnan(left.real_) && std::isnan(right.real_));
  }
  if (left.object_ == right.object_) return left.integer_ == right.integer_;
  if (left.is(Value::Kind::text)) return left.as_text() == right.as_text();
  const Sequence& a = left.as_sequence();
  const Sequence& b = right.as_sequence();
  if (a.size() != b.size()) return false;
  for (std::uint64_t index = 0; index < a.size(); ++index) {
    if (a.at(index) != b.at(index)) return false;
  }
  return true;
}

bool Sequence::number_at(std::uint64_t index, Number& number) const {
  return to_number(at(index), number);
}

Value Sequence::field(const std::string& /*name*/) const { return {}; }

}  // namespace xrun::expr
