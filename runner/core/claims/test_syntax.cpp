// What can be told about claims and requirements from their text alone.
#include <fmt/format.h>

#include "claims/claims.hpp"
#include "claims/fields.hpp"
#include "claims/listings.hpp"
#include "claims/vocabulary.hpp"
#include "expr/expression.hpp"
#include "expr/node.hpp"

namespace xrun {
namespace {

using expr::Node;

template <typename Item>
void add_unique(std::vector<Item>& items, Item item) {
  if (std::ranges::find(items, item) == items.end()) items.push_back(std::move(item));
}

bool is_text_constant(const Node& node) {
  return node.kind == Node::Kind::constant && node.value.is(expr::Value::Kind::text);
}

const TestFunction* function_of(const Node& node) {
  return node.kind == Node::Kind::call ? find_test_function(node.name) : nullptr;
}

// Whether the node narrows the cases that its first child names.
bool is_selector(const Node& node) {
  if (node.kind == Node::Kind::attribute) return is_among(node.name, twin_names);
  return function_of(node) != nullptr && function_of(node)->selects;
}

// The variant that a reference such as best(a.cuda) is about; none if only evaluation can tell.
std::optional<std::string> variant_behind(const Node& node) {
  if (is_selector(node)) return variant_behind(node.children[0]);
  if (is_text_constant(node)) return node.value.as_text();
  if (node.kind == Node::Kind::name && node.name != every_case) return node.name;
  return std::nullopt;
}

// Checks one test and collects what it needs. Throws expr::Error.
class Inspector {
 public:
  Inspector(const Experiment& experiment, const Test& test) : experiment_(&experiment) {
    inspect(expr::Expression::parse(test.test).root(), Role::value);
    if (test.when) inspect(expr::Expression::parse(*test.when).root(), Role::value);
    pair_up(timed_at_run_time_ ? needs_.variants : timed_);
  }

  [[nodiscard]] const TestNeeds& needs() const { return needs_; }

 private:
  enum class Role : std::uint8_t { value, cases, either };

  void inspect(const Node& node, Role role) {
    if (node.kind == Node::Kind::name || (role == Role::cases && is_text_constant(node))) {
      inspect_name(node.kind == Node::Kind::name ? node.name : node.value.as_text(), role);
      return;
    }
    if (role == Role::value && is_selector(node)) {
      throw expr::Error(
          fmt::format("'{}' gives a case, not a figure; add a field such as .time_us", node.name));
    }
    const bool foreign = node.kind == Node::Kind::call && node.builtin == nullptr;
    const bool passes_on = node.kind == Node::Kind::list || node.kind == Node::Kind::index ||
                           node.kind == Node::Kind::conditional || node.kind == Node::Kind::loop;
    if (role == Role::cases && !passes_on && !is_selector(node) &&
        node.kind != Node::Kind::variable) {
      throw expr::Error("name a variant here, as in tiled.time_us or faster(tiled, plain); " +
                        suggest("", experiment_->variants));
    }
    if (node.kind == Node::Kind::attribute) {
      inspect_attribute(node);
    } else if (foreign) {
      inspect_call(node);
    } else {
      for (const Node& child : node.children)
        inspect(child, passes_on ? Role::either : Role::value);
    }
  }

  void inspect_name(const std::string& name, Role role) {
    const bool variant = is_among(name, experiment_->variants);
    const bool setting = is_among(name, experiment_->settings) || is_among(name, group_names);
    if (variant && (setting || name == every_case)) {
      throw expr::Error(
          fmt::format("'{}' means a variant and something else; rename the variant", name));
    }
    if (variant) add_unique(needs_.variants, name);
    if (variant || (name == every_case && !setting)) {
      if (role != Role::value) return;
      throw expr::Error(fmt::format("'{0}' is not a figure; add a field, as in {0}.time_us", name));
    }
    if (role == Role::cases) {
      throw expr::Error(
          fmt::format("unknown variant '{}'; {}", name, suggest(name, experiment_->variants)));
    }
    if (setting || expr::constant_named(name)) return;
    if (find_field(name) != nullptr) {
      throw expr::Error(fmt::format("'{0}' is a field; write VARIANT.{0} or each.{0}", name));
    }
    std::vector<std::string> known = experiment_->settings;
    known.insert(known.end(), group_names.begin(), group_names.end());
    known.insert(known.end(), experiment_->variants.begin(), experiment_->variants.end());
    throw expr::Error(
        fmt::format("unknown name '{}' (text needs quotes); {}", name, suggest(name, known)));
  }

  void inspect_attribute(const Node& node) {
    inspect(node.children[0], Role::cases);
    const Field* field = find_field(node.name);
    if (field != nullptr && field->timed) note_timed(node.children[0]);
    if (field != nullptr || is_selector(node) || node.name == "ratio_ci" ||
        is_among(node.name, experiment_->settings)) {
      return;
    }
    std::vector<std::string> known;
    for (const Field& candidate : row_fields()) known.emplace_back(candidate.name);
    known.insert(known.end(), twin_names.begin(), twin_names.end());
    known.insert(known.end(), experiment_->settings.begin(), experiment_->settings.end());
    throw expr::Error(fmt::format("unknown field '{}'; {}", node.name, suggest(node.name, known)));
  }

  void inspect_call(const Node& node) {
    const TestFunction* function = function_of(node);
    if (function == nullptr) {
      std::vector<std::string> known;
      known.reserve(test_functions.size());
      for (const TestFunction& candidate : test_functions) known.emplace_back(candidate.name);
      for (std::string& name : expr::builtin_function_names()) known.push_back(std::move(name));
      throw expr::Error(
          fmt::format("unknown function '{}'; {}", node.name, suggest(node.name, known)));
    }
    if (node.children.size() != function->arguments) {
      throw expr::Error(fmt::format("{}() takes {}; write {}", node.name,
                                    counted(function->arguments, "argument"), function->usage));
    }
    for (std::size_t index = 0; index < node.children.size(); ++index) {
      inspect(node.children[index], index < function->variants ? Role::cases : Role::value);
    }
    if (function->timed) note_comparison(node.children[0], node.children[1]);
    if (function->variants < function->arguments)
      inspect_text_argument(*function, node.children[1]);
    needs_.assembly = needs_.assembly || node.name == "count";
  }

  void inspect_text_argument(const TestFunction& function, const Node& argument) const {
    const bool bare_define = function.selects && argument.kind == Node::Kind::name;
    if (argument.kind != Node::Kind::constant && !bare_define) return;
    if (!is_text_constant(argument)) {
      throw expr::Error(
          fmt::format("the second argument must be in quotes; write {}", function.usage));
    }
    const std::string& text = argument.value.as_text();
    if (!function.selects) {
      check_pattern(text);
    } else if (!is_among(text, experiment_->settings)) {
      throw expr::Error(
          fmt::format("unknown define '{}'; {}", text, suggest(text, experiment_->settings)));
    }
  }

  void note_timed(const Node& reference) {
    const auto variant = variant_behind(reference);
    if (variant) add_unique(timed_, *variant);
    timed_at_run_time_ = timed_at_run_time_ || !variant;
  }

  void note_comparison(const Node& left, const Node& right) {
    const auto a = variant_behind(left);
    const auto b = variant_behind(right);
    if (a && b) pair_up({*a, *b});
    timed_at_run_time_ = timed_at_run_time_ || !a || !b;
  }

  void pair_up(const std::vector<std::string>& variants) {
    for (std::size_t second = 1; second < variants.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        needs_.timed_pairs.emplace_back(std::minmax(variants[first], variants[second]));
      }
    }
  }

  const Experiment* experiment_;
  TestNeeds needs_;
  std::vector<std::string> timed_;  // variants whose times are read as fields
  bool timed_at_run_time_ = false;  // the text does not tell whose times are compared
};

TestNeeds needs_of_test(const Experiment& experiment, const Test& test) {
  try {
    return Inspector(experiment, test).needs();
  } catch (const expr::Error& error) {
    fail_at(test.place, error.what());
  }
}

}  // namespace

void validate_tests(const Experiment& experiment) { needs_of(experiment); }

TestNeeds needs_of(const Experiment& experiment) {
  TestNeeds all;
  for (const auto* tests : {&experiment.claims, &experiment.requirements}) {
    for (const Test& test : *tests) {
      const TestNeeds needs = needs_of_test(experiment, test);
      for (const auto& pair : needs.timed_pairs) add_unique(all.timed_pairs, pair);
      for (const auto& variant : needs.variants) add_unique(all.variants, variant);
      all.assembly = all.assembly || needs.assembly;
    }
  }
  return all;
}

std::vector<std::string> variants_named(const Experiment& experiment, const Test& test) {
  return needs_of_test(experiment, test).variants;
}

}  // namespace xrun
