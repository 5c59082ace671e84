// Launches a case once for a tool that watches it, with no checks and no timing.
#include "measure/bare_launch.hpp"

#include "data/output_check.hpp"
#include "data/parts.hpp"
#include "measure/loader.hpp"

namespace xrun {

void launch_bare(Device& device, Values& values, const BuiltCase& built) {
  const Case& subject = built.subject;
  std::map<std::string, std::unique_ptr<Buffer>> buffers;
  ReadyCase ready{.subject = subject, .inputs = values.inputs(subject)};
  for (const Argument& argument : subject.arguments) {
    if (!has_own_memory(argument)) continue;
    const ByteRange all{0, byte_size(argument)};
    buffers[argument.name] = argument.address
                                 ? device.allocate_at(*argument.address, all.bytes, all)
                                 : device.allocate(all.bytes, all);
  }
  const auto address_of = [&](const std::string& name) {
    return device.address_of(*buffers.at(name));
  };
  for (const auto& [name, buffer] : buffers) {
    const Argument& argument = argument_named(subject, name);
    if (const auto initial = initial_values(subject, argument, ready.inputs, address_of)) {
      device.write(*buffer, 0, initial->bytes());
    } else {
      device.fill(*buffer, {0, byte_size(argument)}, poisons[0]);
    }
  }
  load_kernels(
      device, built.builds,
      [&](const std::string& name) -> const Buffer& { return *buffers.at(name); }, ready);
  for (const MirroredBuffer& one : ready.mirrors) one.mirror->copy_from(*one.buffer);
  device.finish();
  for (const Launch& launch : ready.launches) device.launch(launch);
  device.finish_all_queues();
}

}  // namespace xrun
