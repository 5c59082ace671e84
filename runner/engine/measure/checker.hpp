// Launches a case under each poison, and has its outputs judged.
#pragma once

#include <utility>

#include "data/output_check.hpp"
#include "measure/array_saver.hpp"
#include "measure/group_buffers.hpp"

namespace xrun {

// What one launch did.
struct Launched {
  std::string outputs;  // identifies what it wrote
  double time_us = 0;
  std::vector<Digest> digests;        // one for each of the case's buffers
  std::optional<std::string> damage;  // to an input or a guard zone, which has been repaired
};

struct Checked {
  OutputCheck result;
  Launched first;
  bool harmful = false;  // it damages buffers, so it cannot share rounds with others
  double launch_us = 0;  // of the latest launch
};

// Called with true before waiting for a launch, and with false before work on the host.
using OnDevice = std::function<void(bool)>;

// The buffer itself and its parts, where a check reads them. Cases share a buffer though their
// checks of it differ, so these are the case's own arguments.
std::vector<const Argument*> checked_arguments(const ReadyCase& ready, const GuardedBuffer& buffer);

// Serves one group. Outputs with a digest seen before are neither fetched nor checked again.
class Checker {
 public:
  Checker(Device& device, Support& support, GroupBuffers& buffers, CheckRules rules)
      : device_(&device),
        support_(&support),
        buffers_(&buffers),
        outputs_(buffers.values(), rules),
        saver_(buffers.values()) {}

  // With `earlier`, one launch that writes the same as it did then is enough. Only a first check
  // resets the module's variables, so that a kernel which depends on their values shows it.
  Checked check(ReadyCase& ready, bool is_baseline, const OnDevice& on_device,
                const Checked* earlier = nullptr);
  Launched launch(const ReadyCase& ready, std::byte poison, const OnDevice& on_device);
  void launch_and_save(const ReadyCase& ready, const OnDevice& on_device);
  Rerun rerun_of(ReadyCase& ready, const OnDevice& on_device);

  [[nodiscard]] const std::optional<Outputs>& reference() const { return outputs_.reference(); }
  void forget_large_expected() { outputs_.forget_large_expected(); }
  double take_busy_us() { return std::exchange(busy_us_, 0); }

 private:
  using Fetched = std::map<std::string, std::shared_ptr<const Array>>;  // by content

  static Arrays fetch(const ReadyCase& ready, const std::vector<Digest>& digests, Fetched& fetched);

  Device* device_;
  Support* support_;
  GroupBuffers* buffers_;
  OutputChecker outputs_;
  ArraySaver saver_;
  Fetched baseline_outputs_;
  std::map<std::string, OutputCheck> known_;
  double busy_us_ = 0;
};

}  // namespace xrun
