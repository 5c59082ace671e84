// A scope and shorthands for the tests of expressions.
#pragma once

#include <map>

#include "expr/expression.hpp"

namespace xrun::expr {

class MapScope : public Scope {
 public:
  explicit MapScope(std::map<std::string, Value> values = {}) : values_(std::move(values)) {}

  [[nodiscard]] std::optional<Value> lookup(const std::string& name) const override {
    const auto found = values_.find(name);
    return found == values_.end() ? std::nullopt : std::optional(found->second);
  }

 private:
  std::map<std::string, Value> values_;
};

// The value as text, or "error: " and the message.
template <typename Compute>
std::string outcome_of(const Compute& compute) {
  try {
    return compute().to_string();
  } catch (const Error& error) {
    return std::string("error: ") + error.what();
  }
}

inline std::string outcome(const std::string& text, const Scope& scope = MapScope()) {
  return outcome_of([&] { return Expression::parse(text).evaluate(scope); });
}

}  // namespace xrun::expr
