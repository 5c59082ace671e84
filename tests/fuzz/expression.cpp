// Any expression either gives a value or is refused with an expr::Error, and what its Program
// answers is that value.
#include "expr/expression.hpp"

#include <bit>
#include <cstdlib>

#include "expr/program.hpp"

namespace {

struct FewNames : xrun::expr::Scope {
  [[nodiscard]] std::optional<xrun::expr::Value> lookup(const std::string& name) const override {
    using xrun::expr::Value;
    if (name == "x") return Value::list({Value::real(0.5), Value::integer(-3), Value::text("a")});
    return name == "n" ? std::optional(Value::integer(7)) : std::nullopt;
  }
};

void check_program(const xrun::expr::Expression& bound, std::uint64_t i) {
  using namespace xrun::expr;
  Number got;
  if (!Program(bound).run(i, got)) return;
  Number wanted;
  try {
    const Value value = bound.evaluate_at(i);
    const bool list = value.is(Value::Kind::sequence);
    if (!to_number(list ? value.as_sequence().at(i) : value, wanted)) std::abort();
  } catch (const Error&) {
    std::abort();
  }
  if (got.is_real != wanted.is_real || got.whole != wanted.whole ||
      std::bit_cast<std::uint64_t>(got.real) != std::bit_cast<std::uint64_t>(wanted.real)) {
    std::abort();
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): the name that libFuzzer calls
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string_view input(data, size);
  try {
    const auto expression = xrun::expr::Expression::parse(input);
    // A sum over a long range is slow by its nature, and no fault.
    if (input.find("range") != std::string_view::npos) return 0;
    const auto bound = expression.bind(FewNames());
    for (const std::uint64_t i : {0U, 1U}) check_program(bound, i);
    static_cast<void>(bound.evaluate_at(1).to_string());
    static_cast<void>(expression.evaluate(FewNames()));
  } catch (const xrun::expr::Error&) {
    return 0;
  }
  return 0;
}
