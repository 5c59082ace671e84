// A case with its kernels loaded and its buffers in place, and what is done around each launch.
#include "measure/ready_case.hpp"

#include <algorithm>

#include "data/parts.hpp"

namespace xrun {

GuardedBuffer& buffer_named(const ReadyCase& ready, const std::string& name) {
  return **std::ranges::find(ready.buffers, name,
                             [](const auto& one) { return one->argument().name; });
}

void put_inputs(const ReadyCase& ready) {
  const auto address_of = [&](const std::string& name) {
    return buffer_named(ready, name).address();
  };
  for (const auto& buffer : ready.buffers) {
    const Argument& own = buffer->argument();
    GuardedBuffer::Origin origin;
    for (const Argument& argument : ready.subject.arguments) {
      const bool belongs =
          argument.name == own.name || (is_part_of(argument, own.name) && argument.on_device);
      if (belongs && ready.inputs.contains(argument.name))
        origin.push_back(ready.inputs.at(argument.name));
    }
    if (origin != buffer->origin())
      buffer->refill(initial_values(ready.subject, own, ready.inputs, address_of),
                     std::move(origin));
  }
  for (const MirroredBuffer& one : ready.mirrors) {
    if (!one.may_change) one.mirror->copy_from(*one.buffer);
  }
}

void reset_buffers(const ReadyCase& ready, std::optional<std::byte> poison) {
  for (const auto& buffer : ready.buffers) {
    buffer->restore();
    if (poison) buffer->poison(*poison);
  }
  for (const MirroredBuffer& one : ready.mirrors) {
    if (one.may_change) one.mirror->copy_from(*one.buffer);
  }
}

void collect_outputs(const ReadyCase& ready) {
  for (const MirroredBuffer& one : ready.mirrors) one.mirror->copy_to(*one.buffer);
}

}  // namespace xrun
