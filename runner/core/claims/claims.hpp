// Claims and requirements: checked before a run, and decided from its rows.
#pragma once

#include <functional>

#include "model/manifest.hpp"
#include "stats/groups.hpp"
#include "stats/statistics.hpp"

namespace xrun {

// Throws InputError, with the spec's line, for a test that could never be evaluated.
void validate_tests(const Experiment& experiment);

// What a run must provide for its tests to be decided.
struct TestNeeds {
  // Variants whose times a test compares; twice the same for two configurations of one sweep.
  std::vector<std::pair<std::string, std::string>> timed_pairs;
  std::vector<std::string> variants;  // that any test names
  bool assembly = false;              // count() is used
};

TestNeeds needs_of(const Experiment& experiment);
// In `test` and then `when`, each once. `each` names none.
std::vector<std::string> variants_named(const Experiment& experiment, const Test& test);

// From best to worst, so the worst pairing decides.
enum class TestOutcome : std::uint8_t { holds, unknown, refuted };
constexpr auto words_of(TestOutcome /*kind*/) { return std::array{"holds", "unknown", "refuted"}; }

// The figures that one evaluation of a test read.
struct Evidence {
  Settings defines;  // at which the cases paired
  Settings figures;  // "plain.registers": 12; a figure may be unknown
  std::vector<std::pair<std::string, Comparison>> comparisons;  // "plain / by_hand"
  std::optional<std::string> problem;                           // why it could not be evaluated
};

struct TestResult {
  const Test* test = nullptr;
  Group group;
  TestOutcome outcome = TestOutcome::unknown;
  std::size_t pairings = 0;            // that `when` let through
  std::size_t agreeing = 0;            // those of them with this outcome
  Evidence evidence;                   // of the first that agrees
  std::optional<std::uint64_t> tried;  // in a searched group: the number of cases that it covers
};

enum class Listing : std::uint8_t { assembly, ptx };
using ListingReader = std::function<std::optional<std::string>(const Row&, Listing)>;

struct TestResults {
  // By test, then by group. A group that `when` leaves out has none.
  std::vector<TestResult> claims;
  std::vector<TestResult> requirements;
};

// `groups` are all of the experiment's. The results point into both. If some were `searched`, cases
// pair on the defines that the spec sweeps, since those tried may all share one value.
TestResults evaluate_tests(const Experiment& experiment, std::span<const Group> groups,
                           const ListingReader& read_listing, bool searched = false);

}  // namespace xrun
