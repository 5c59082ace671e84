// One group's inputs and device buffers, made once and shared by its cases.
#include "measure/group_buffers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "common/host.hpp"
#include "common/text.hpp"
#include "data/keys.hpp"
#include "data/parts.hpp"
#include "measure/loader.hpp"
#include "measure/preflight.hpp"

namespace xrun {

namespace {

// What making an argument's values, and checking them, takes.
double host_bytes_for(const Argument& argument) {
  if (!is_buffer(argument)) return 0;
  const auto bytes = static_cast<double>(byte_size(argument));
  const auto values = static_cast<double>(value_count(argument));
  double needed = argument.fill.kind != Fill::Kind::none || !argument.type ? bytes : 0;
  if (!is_output(argument) || !argument.check.enabled) return needed;
  needed += 3 * bytes;  // the reference, and this case's two launches
  if (argument.expected.kind != Fill::Kind::none) needed += 8 * values;
  return needed + (argument.check.any_order ? 16 * values : 0);
}

}  // namespace

bool has_room_for_values(const Case& subject) {
  double needed = 0;
  for (const Argument& argument : subject.arguments) needed += host_bytes_for(argument);
  return needed < 1e8 || needed < static_cast<double>(available_memory().value_or(UINT64_MAX));
}

void GroupBuffers::free_device_memory() {
  for (auto& [key, item] : items_) item.buffer.reset();
}

void GroupBuffers::keep_only(std::span<const BuiltCase> cases) {
  std::set<std::string> used;
  for (const BuiltCase& built : cases) {
    for (std::string& key : input_keys(built.subject)) used.insert(std::move(key));
  }
  std::erase_if(items_, [&](const auto& item) { return !used.contains(item.first); });
}

ReadyCase GroupBuffers::provide(const Case& subject) {
  const std::vector<std::string> keys = input_keys(subject);
  require_host_memory(subject, keys);
  ReadyCase ready{.subject = subject};
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const Argument& argument = subject.arguments[index];
    if (!is_buffer(argument)) continue;
    Item& item = items_[keys[index]];
    if (argument.fill.kind != Fill::Kind::none) {
      if (!item.values) item.values = values_->input(subject, argument, ready.inputs);
      ready.inputs[argument.name] = item.values;
    }
  }
  for (std::size_t index = 0; index < keys.size(); ++index) {
    if (!has_own_memory(subject.arguments[index])) continue;
    auto& buffer = items_[keys[index]].buffer;
    if (!buffer) buffer = make_buffer(ready, subject.arguments[index]);
    ready.buffers.push_back(buffer);
  }
  return ready;
}

std::shared_ptr<GuardedBuffer> GroupBuffers::make_buffer(const ReadyCase& ready,
                                                         const Argument& argument) {
  const bool writable = std::ranges::any_of(ready.subject.arguments, [&](const Argument& one) {
    return is_writable(one) && (one.name == argument.name || is_part_of(one, argument.name));
  });
  // The buffers that pointers lead to may not be there yet, so put_inputs has the last word.
  auto values =
      initial_values(ready.subject, argument, ready.inputs, [](const std::string&) { return 0; });
  GuardedBuffer::Origin origin;
  if (values) origin.push_back(values);
  return std::make_shared<GuardedBuffer>(*device_, *support_, argument, writable, std::move(values),
                                         std::move(origin), ready.buffers.size());
}

void GroupBuffers::load(const std::vector<Build>& builds, ReadyCase& ready) {
  load_kernels(
      *device_, builds,
      [&](const std::string& name) -> const Buffer& { return buffer_named(ready, name).memory(); },
      ready);
}

bool GroupBuffers::repair_if_damaged() {
  std::vector<std::shared_ptr<GuardedBuffer>> buffers;
  for (const auto& [key, item] : items_) {
    if (item.buffer) buffers.push_back(item.buffer);
  }
  const std::vector<Digest> digests = digests_of(*support_, buffers);
  bool damaged = false;
  for (std::size_t index = 0; index < buffers.size(); ++index) {
    if (!buffers[index]->is_damaged(digests[index])) continue;
    buffers[index]->repair();
    damaged = true;
  }
  return damaged;
}

// Linux grants memory that it does not have, and then kills the process that touches it.
void GroupBuffers::require_host_memory(const Case& subject,
                                       const std::vector<std::string>& keys) const {
  double needed = 0;
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const Argument& argument = subject.arguments[index];
    if (!is_buffer(argument) || items_.contains(keys[index])) continue;
    needed += host_bytes_for(argument);
    if (on_host_ && argument.on_device) needed += static_cast<double>(device_footprint(argument));
  }
  if (needed == 0) return;
  const std::uint64_t available = available_memory().value_or(UINT64_MAX);
  if (needed <= static_cast<double>(available)) return;
  throw LimitError(fmt::format(
      "the inputs and checks need {} of host memory, above the limit of {} that is free",
      format_bytes(static_cast<std::uint64_t>(std::min(needed, 0x1p63))), format_bytes(available)));
}

std::vector<Digest> digests_of(Support& support,
                               std::span<const std::shared_ptr<GuardedBuffer>> buffers) {
  std::vector<DigestRequest> requests;
  requests.reserve(buffers.size());
  for (const auto& buffer : buffers) requests.push_back(buffer->digest_request());
  return support.digests(requests);
}

}  // namespace xrun
