// Moves values between a buffer and its parts: its views, or the fields of its structs.
#include "data/parts.hpp"

#include <algorithm>
#include <cstring>

namespace xrun {
namespace {

// Calls `visit(in_part, in_owner, bytes)` for each run of the part's bytes.
template <typename Visit>
void for_each_run(const Argument& argument, const Visit& visit) {
  const Part part = argument.part.value_or(Part());
  const std::uint64_t width = size_of(element_type(argument));
  if (part.offsets.size() == 1 && part.stride == width) {
    visit(0, part.offsets[0], byte_size(argument));
    return;
  }
  for (std::uint64_t i = 0; i < argument.count; ++i) {
    const std::uint64_t per_struct = part.offsets.size();
    visit(i * width, i / per_struct * part.stride + part.offsets[i % per_struct], width);
  }
}

void put_part(const Argument& part, const Array& values, Array& owner) {
  for_each_run(part, [&](std::uint64_t from, std::uint64_t to, std::uint64_t bytes) {
    std::memcpy(&owner.bytes()[to], &values.bytes()[from], bytes);
  });
}

Array with_address(Array offsets, std::uint64_t address) {
  for (std::uint64_t i = 0; i < offsets.size(); ++i)
    store(Scalar::u64, expr::Value::integer((offsets.integer(i) + address) & UINT64_MAX),
          offsets.place(i));
  return offsets;
}

}  // namespace

std::uint64_t bytes_of_structs(const Argument& field) {
  const Part& part = field.part.value();
  return field.count / part.offsets.size() * part.stride;
}

Array take_part(const Argument& part, const Array& owner) {
  Array values(element_type(part).scalar, value_count(part));
  for_each_run(part, [&](std::uint64_t to, std::uint64_t from, std::uint64_t bytes) {
    std::memcpy(&values.bytes()[to], &owner.bytes()[from], bytes);
  });
  return values;
}

std::shared_ptr<const Array> initial_values(
    const Case& subject, const Argument& buffer, const Arrays& inputs,
    const std::function<std::uint64_t(const std::string&)>& address_of) {
  const auto own = inputs.contains(buffer.name) ? inputs.at(buffer.name) : nullptr;
  std::shared_ptr<Array> whole;
  for (const Argument& argument : subject.arguments) {
    if (!argument.part || argument.part->owner != buffer.name || !argument.on_device ||
        !inputs.contains(argument.name))
      continue;
    if (!whole) whole = std::make_shared<Array>(own ? *own : Array(Scalar::u8, buffer.count));
    const Array& values = *inputs.at(argument.name);
    const std::string& target = argument.part->points_to;
    if (target.empty()) {
      put_part(argument, values, *whole);
      continue;
    }
    const auto& view = argument_named(subject, target).part;
    const std::uint64_t address =
        view ? address_of(view->owner) + view->offsets[0] : address_of(target);
    put_part(argument, with_address(values, address), *whole);
  }
  return whole ? whole : own;
}

std::optional<std::uint64_t> first_forbidden_change(const Case& subject, const Argument& buffer,
                                                    const Array& before, Array after) {
  for (const Argument& argument : subject.arguments) {
    if (is_part_of(argument, buffer.name) && is_writable(argument))
      put_part(argument, take_part(argument, before), after);
  }
  const auto changed = std::ranges::mismatch(before.bytes(), after.bytes()).in1;
  if (changed == before.bytes().end()) return std::nullopt;
  return changed - before.bytes().begin();
}

}  // namespace xrun
