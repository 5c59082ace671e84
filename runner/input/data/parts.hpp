// Moves values between a buffer and its parts: its views, or the fields of its structs.
#pragma once

#include <functional>

#include "data/fill.hpp"

namespace xrun {

// Of all the structs that it is a field of.
std::uint64_t bytes_of_structs(const Argument& field);
// The part's values, from the bytes of its owner.
Array take_part(const Argument& part, const Array& owner);

// What goes into the buffer before a launch: its own input, with those of its parts put in. Null if
// nothing has one. `address_of` gives a buffer's address on the device, by its name.
std::shared_ptr<const Array> initial_values(
    const Case& subject, const Argument& buffer, const Arrays& inputs,
    const std::function<std::uint64_t(const std::string&)>& address_of);

// The first byte that differs, and lies in none of the buffer's writable views.
std::optional<std::uint64_t> first_forbidden_change(const Case& subject, const Argument& buffer,
                                                    const Array& before, Array after);

}  // namespace xrun
