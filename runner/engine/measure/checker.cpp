// Launches a case under each poison, and has its outputs judged.
#include "measure/checker.hpp"

#include <algorithm>

#include "common/hash.hpp"
#include "data/keys.hpp"
#include "data/parts.hpp"
#include "measure/span_timer.hpp"

namespace xrun {
namespace {

const std::string& final_name(const ReadyCase& ready, const GuardedBuffer& buffer) {
  const auto swapped = ready.subject.final_names.find(buffer.argument().name);
  return swapped == ready.subject.final_names.end() ? buffer.argument().name : swapped->second;
}

std::string content_key(const ReadyCase& ready, const GuardedBuffer& buffer, const Digest& digest) {
  const Argument& argument = buffer.argument();
  return Key()
      .add(final_name(ready, buffer), name_of(element_type(argument)), argument.count,
           digest.window)
      .digest();
}

std::string outputs_key(const ReadyCase& ready, const std::vector<Digest>& digests) {
  std::string key;
  for (std::size_t index = 0; index < digests.size(); ++index) {
    const GuardedBuffer& buffer = *ready.buffers[index];
    if (!checked_arguments(ready, buffer).empty())
      key += content_key(ready, buffer, digests[index]);
  }
  return key;
}

bool is_read_by_python_check(const Case& subject, const Argument& output) {
  return output.type && std::ranges::any_of(subject.arguments, [&](const Argument& argument) {
           return argument.check.python && reads_buffer(*argument.check.python, output.name);
         });
}

}  // namespace

std::vector<const Argument*> checked_arguments(const ReadyCase& ready,
                                               const GuardedBuffer& buffer) {
  const std::string& name = final_name(ready, buffer);
  std::vector<const Argument*> checked;
  for (const Argument& argument : ready.subject.arguments) {
    if (is_output(argument) && (argument.name == name || is_part_of(argument, name)) &&
        (argument.check.enabled || is_read_by_python_check(ready.subject, argument)))
      checked.push_back(&argument);
  }
  return checked;
}

Checked Checker::check(ReadyCase& ready, bool is_baseline, const OnDevice& on_device,
                       const Checked* earlier) {
  Checked checked;
  Fetched fetched = baseline_outputs_;
  std::array<Arrays, 2> launches;
  Key key;
  key.add(conditions_key(ready.subject), is_baseline, reference().has_value());
  for (const auto& kernel : ready.kernels) {
    if (earlier == nullptr) device_->reset_variables(*kernel);
  }
  for (std::size_t turn = 0; turn < poisons.size(); ++turn) {
    const Launched launched = launch(ready, poisons[turn], on_device);
    checked.launch_us = launched.time_us;
    if (turn == 0) checked.first = launched;
    if (launched.damage) {
      checked.harmful = true;
      checked.result.problem = launched.damage;
      return checked;
    }
    if (earlier != nullptr && earlier->first.outputs == checked.first.outputs) return *earlier;
    key.add(launched.outputs);
    launches[turn] = fetch(ready, launched.digests, fetched);
  }

  auto known = known_.find(key.digest());
  if (known == known_.end()) {
    // Outputs that differ in every launch would only fill it.
    if (known_.size() >= 256) known_.clear();
    const Arrays inputs = ready.inputs;  // a rerun swaps the case's own
    known = known_
                .emplace(key.digest(), outputs_.check(ready.subject, inputs, launches, is_baseline,
                                                      rerun_of(ready, on_device)))
                .first;
  }
  checked.result = known->second;
  if (checked.result.problem && !ready.arrays_folder.empty())
    saver_.save(ready.arrays_folder, outputs_.with_own_seed(ready.subject), ready.inputs, launches);
  if (is_baseline && baseline_outputs_.empty()) baseline_outputs_ = std::move(fetched);
  return checked;
}

Launched Checker::launch(const ReadyCase& ready, std::byte poison, const OnDevice& on_device) {
  put_inputs(ready);
  on_device(true);
  reset_buffers(ready, poison);
  // A kernel that lacks a barrier would otherwise find the right values left by the last one.
  if (ready.uses_shared_memory) support_->scrub_shared_memory(poison);
  // A host function may work on any stream or queue, and the host's clock waits for all of them.
  SpanTimer timer(*device_, *support_,
                  is_host_function(ready.subject) ? TimerKind::host : TimerKind::kernels);
  timer.time(ready.launches);
  collect_outputs(ready);
  Launched launched{.digests = digests_of(*support_, ready.buffers)};
  launched.time_us = timer.finish().at(0);
  busy_us_ += launched.time_us;
  on_device(false);

  launched.outputs = outputs_key(ready, launched.digests);
  for (std::size_t index = 0; index < ready.buffers.size() && !launched.damage; ++index) {
    if (!ready.buffers[index]->is_damaged(launched.digests[index])) {
      launched.damage = ready.buffers[index]->damage_beside_views(ready.subject);
      continue;
    }
    launched.damage = ready.buffers[index]->describe_damage(launched.digests[index]);
    buffers_->repair_if_damaged();
  }
  return launched;
}

void Checker::launch_and_save(const ReadyCase& ready, const OnDevice& on_device) {
  const Launched launched = launch(ready, poisons[0], on_device);
  Fetched fetched;
  saver_.save(ready.arrays_folder, ready.subject, ready.inputs,
              {fetch(ready, launched.digests, fetched)});
}

Rerun Checker::rerun_of(ReadyCase& ready, const OnDevice& on_device) {
  return [this, &ready, &on_device](const Arrays& inputs) {
    const OtherInputs other(ready, inputs);
    const Launched launched = launch(ready, poisons[0], on_device);
    Fetched fetched;
    return fetch(ready, launched.digests, fetched);
  };
}

Arrays Checker::fetch(const ReadyCase& ready, const std::vector<Digest>& digests,
                      Fetched& fetched) {
  Arrays arrays;
  for (std::size_t index = 0; index < digests.size(); ++index) {
    const GuardedBuffer& buffer = *ready.buffers[index];
    for (const Argument* argument : checked_arguments(ready, buffer)) {
      const std::string key = content_key(ready, buffer, digests[index]);
      auto& whole = fetched[key];
      if (!whole) whole = buffer.download();
      const auto part_key =
          Key().add(key, argument->part, name_of(element_type(*argument)), argument->count);
      auto& own = argument->part ? fetched[part_key.digest()] : whole;
      if (!own) own = std::make_shared<const Array>(take_part(*argument, *whole));
      arrays[argument->name] = own;
    }
  }
  return arrays;
}

}  // namespace xrun
