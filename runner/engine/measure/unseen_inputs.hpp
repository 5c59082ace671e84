// Runs cases on inputs that they have not seen. A search tries so many kernels that some will be
// right only by luck, or fast only because they remember an answer.
#pragma once

#include <set>

#include "measure/checker.hpp"

namespace xrun {

// How the message of a failure there starts.
std::string on_unseen_inputs(const Case& subject);

// The values that the case's fills give with another seed. Safe to call from another thread.
class UnseenInputs {
 public:
  // The cases must go on getting the same inputs, so a buffer changes in all of them or in none.
  UnseenInputs(Values& values, std::span<const BuiltCase> cases);

  // None if no input is random, if an `expected` holds only for the usual inputs, if Python gives
  // another length, or if the host has no room for a second set.
  std::optional<Arrays> of(const Case& subject, const Arrays& usual, std::uint64_t seed);
  void forget() { made_.clear(); }

 private:
  std::optional<Arrays> make(const Case& subject, const Arrays& usual);

  Values* values_;
  std::set<std::string> fixed_;
  Arrays made_;  // by input key
};

// Serves one batch, whose baseline must come first.
class UnseenTrial {
 public:
  UnseenTrial(Device& device, Support& support, GroupBuffers& buffers, UnseenInputs inputs)
      : checker_(device, support, buffers, {.lenient = true, .seed_step = 1}),
        inputs_(std::move(inputs)) {}

  // For a case that is right so far. A baseline must stay loaded until the last call.
  void run(ReadyCase& ready, bool is_baseline, const OnDevice& on_device, Measurement& measurement);
  double take_busy_us() { return checker_.take_busy_us(); }

 private:
  std::optional<std::string> check(ReadyCase& ready, bool is_baseline, const Launched& launched,
                                   const OnDevice& on_device);
  bool remembers_answers(ReadyCase& ready, const Arrays& usual, const OnDevice& on_device);

  Checker checker_;
  UnseenInputs inputs_;
  std::optional<std::string> baseline_outputs_;
  std::function<void()> make_reference_;  // put off until some case's outputs differ
};

}  // namespace xrun
