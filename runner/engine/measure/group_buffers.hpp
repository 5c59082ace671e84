// One group's inputs and device buffers, made once and shared by its cases.
#pragma once

#include "data/values.hpp"
#include "measure/batch.hpp"
#include "measure/ready_case.hpp"

namespace xrun {

// Whether the host has room for one more set of the case's inputs and checks.
bool has_room_for_values(const Case& subject);

class GroupBuffers {
 public:
  GroupBuffers(Device& device, Support& support, Values& values, bool device_uses_host_memory)
      : device_(&device), support_(&support), values_(&values), on_host_(device_uses_host_memory) {}

  // Frees what none of these cases uses.
  void keep_only(std::span<const BuiltCase> cases);
  // Makes the inputs, and puts them on the device. Throws LimitError or expr::Error.
  ReadyCase provide(const Case& subject);
  void load(const std::vector<Build>& builds, ReadyCase& ready);

  [[nodiscard]] Values& values() const { return *values_; }
  bool repair_if_damaged();
  void free_device_memory();  // the inputs stay on the host

 private:
  struct Item {
    std::shared_ptr<const Array> values;
    std::shared_ptr<GuardedBuffer> buffer;
  };

  std::shared_ptr<GuardedBuffer> make_buffer(const ReadyCase& ready, const Argument& argument);
  void require_host_memory(const Case& subject, const std::vector<std::string>& keys) const;

  Device* device_;
  Support* support_;
  Values* values_;
  bool on_host_;
  std::map<std::string, Item> items_;  // by input key
};

std::vector<Digest> digests_of(Support& support,
                               std::span<const std::shared_ptr<GuardedBuffer>> buffers);

}  // namespace xrun
