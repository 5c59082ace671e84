// Decides claims and requirements from the rows of a run.
#include "claims/claims.hpp"

#include "claims/test_scope.hpp"
#include "claims/vocabulary.hpp"
#include "expr/node.hpp"

namespace xrun {
namespace {

struct ParsedTest {
  expr::Expression test;
  std::optional<expr::Expression> when;
};

// Whether `each` stands for every case in turn, rather than only inside best().
bool ranges_over_each(const expr::Node& node) {
  if (node.kind == expr::Node::Kind::name) return node.name == every_case;
  if (node.kind == expr::Node::Kind::call && node.name == "best") return false;
  return std::ranges::any_of(node.children, ranges_over_each);
}

TestOutcome outcome_of(const expr::Value& value) {
  if (value.is(expr::Value::Kind::unknown)) return TestOutcome::unknown;
  return value.as_truth() ? TestOutcome::holds : TestOutcome::refuted;
}

// None if `when` is false.
std::optional<TestOutcome> evaluate_pairing(const ParsedTest& parsed, const TestContext& context,
                                            Pairing& pairing, Evidence& evidence) {
  const TestScope scope(context, pairing, evidence);
  try {
    const auto applies =
        parsed.when ? outcome_of(parsed.when->evaluate(scope)) : TestOutcome::holds;
    if (applies == TestOutcome::refuted) return std::nullopt;
    if (applies == TestOutcome::holds) return outcome_of(parsed.test.evaluate(scope));
    if (!evidence.problem) evidence.problem = "its `when` condition has no known value here";
  } catch (const expr::Error& error) {
    evidence.problem = error.what();
  }
  return TestOutcome::unknown;
}

void add_pairing(TestResult& result, TestOutcome outcome, Evidence evidence) {
  if (result.pairings++ == 0 || outcome > result.outcome) {
    result.outcome = outcome;
    result.agreeing = 0;
    result.evidence = std::move(evidence);
  }
  if (outcome == result.outcome) ++result.agreeing;
}

std::optional<TestResult> evaluate_group(const Test& test, const ParsedTest& parsed,
                                         const TestContext& context, Group group) {
  // Variants that sweep different defines pair in every combination, which can be billions.
  constexpr std::size_t most_pairings = 1'000'000;
  TestResult result{&test, group};
  Pairing pairing(*context.index, group);
  bool partnerless = false;
  bool more = true;
  for (std::size_t tried = 0; more && tried < most_pairings + group.size(); ++tried) {
    Evidence evidence;
    const auto outcome = evaluate_pairing(parsed, context, pairing, evidence);
    evidence.defines = pairing.config();
    partnerless = partnerless || (outcome && pairing.lacks_partner());
    if (outcome && !pairing.lacks_partner()) add_pairing(result, *outcome, std::move(evidence));
    more = pairing.advance();
  }
  if (more && result.outcome != TestOutcome::refuted) {
    return TestResult{
        .test = &test,
        .group = group,
        .evidence = {
            .problem =
                "there are too many pairs of cases to compare; pick cases with best() or at()"}};
  }
  if (result.pairings > 0) return result;
  if (!partnerless) return std::nullopt;
  result.evidence.problem =
      "the variants have no cases with equal defines; pick cases with best() or at()";
  return result;
}

void evaluate_test(const Test& test, TestContext context, std::span<const Group> groups,
                   std::vector<TestResult>& results) {
  context.variants = variants_named(*context.experiment, test);
  ParsedTest parsed{expr::Expression::parse(test.test)};
  if (test.when) parsed.when = expr::Expression::parse(*test.when);
  context.names_each = ranges_over_each(parsed.test.root()) ||
                       (parsed.when && ranges_over_each(parsed.when->root()));
  for (const Group group : groups) {
    auto result = evaluate_group(test, parsed, context, group);
    if (result) results.push_back(*std::move(result));
  }
}

// A computed define is left out, since it may follow from one that at() pins.
Sweeps listed_defines(const Experiment& experiment) {
  Sweeps listed = experiment.swept_defines;
  for (const auto& [variant, names] : experiment.computed_defines) {
    for (const std::string& name : names) listed[variant].erase(name);
  }
  return listed;
}

}  // namespace

TestResults evaluate_tests(const Experiment& experiment, std::span<const Group> groups,
                           const ListingReader& read_listing, bool searched) {
  TestResults results;
  if (experiment.claims.empty() && experiment.requirements.empty()) return results;
  const ExperimentIndex index(groups, searched ? listed_defines(experiment) : Sweeps());
  LineCounter lines(read_listing);
  const TestContext context{&experiment, &index, &lines};
  for (const Test& test : experiment.claims) evaluate_test(test, context, groups, results.claims);
  for (const Test& test : experiment.requirements) {
    evaluate_test(test, context, groups, results.requirements);
  }
  return results;
}

}  // namespace xrun
