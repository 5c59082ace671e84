// The names in force at one configuration of a sweep, and the evaluation of a spec's fields under
// them.
#pragma once

#include "api/target.hpp"
#include "spec/spec.hpp"

namespace xrun::planning {

struct Binding {
  std::string_view name;
  expr::Value value;
  const specs::Axis* axis = nullptr;  // null for a built-in name or an argument
  std::string text;                   // a define's, as it reaches the source
  mutable bool was_read = false;
};

// A stack: a later binding hides an earlier one. Each error is an InputError at the field's line.
class Names final : public expr::Scope {
 public:
  explicit Names(const Target& target);
  Names(const Spec& spec, const Target& target, const Settings& params);

  void push(Binding binding) { bindings_.push_back(std::move(binding)); }
  void cut_to(std::size_t size) { bindings_.resize(size); }
  [[nodiscard]] std::size_t size() const { return bindings_.size(); }
  [[nodiscard]] std::span<const Binding> from(std::size_t first) const {
    return std::span(bindings_).subspan(first);
  }
  [[nodiscard]] const Binding* find(std::string_view name) const;  // marks it as read
  [[nodiscard]] std::optional<expr::Value> lookup(const std::string& name) const override;

  // Evaluates the term, and hands the value to `convert`, which may throw expr::Error.
  template <typename Convert>
  [[nodiscard]] auto evaluate(const specs::Term& term, Convert convert) const {
    // Also those in a branch not taken here, which another machine may take.
    for (const std::string& name : term.names) check_known(name, term, {});
    try {
      return convert(term.expression.evaluate(*this));
    } catch (const expr::Error& error) {
      fail(term, error.what());
    }
  }
  [[nodiscard]] expr::Value value(const specs::Term& term) const;
  [[nodiscard]] bool truth(const specs::Term& term) const;
  // Below 2**63.
  [[nodiscard]] std::uint64_t whole(const specs::Term& term, std::string_view what,
                                    std::uint64_t least) const;
  // Finite and not negative; none for no term.
  [[nodiscard]] std::optional<double> amount(const specs::TermPtr& term,
                                             std::string_view what) const;
  [[nodiscard]] std::string render(const specs::Template& text) const;

  // `also` are further names to suggest.
  void check_known(const std::string& name, const specs::Term& term,
                   std::vector<std::string> also) const;
  [[noreturn]] void fail(const specs::Term& term, const std::string& problem) const;

  // The number of values in the buffer of that name, if there is one. See BufferLengths.
  std::function<std::optional<std::uint64_t>(const std::string&)> length_of;

 private:
  std::vector<Binding> bindings_;
};

// Booleans become 1 and 0. Throws expr::Error for a list.
std::string source_text(const expr::Value& value);

}  // namespace xrun::planning
