// A kernel's arguments, and the twins' arguments lined up as one list.
#pragma once

#include "draft/guesses.hpp"
#include "draft/layouts.hpp"

namespace xrun::scaffold {

struct Slot {
  Variable variable;
  std::optional<Layout> layout;  // of the value, or of a buffer's element; none if unknown
  bool passed = true;            // unlike a __constant__ symbol or dynamic shared memory
  Use use = Use::read;
  std::string only;  // the one backend that has it, if the other does not
  const Twin* twin = nullptr;
};

using Slots = std::vector<Slot>;

inline bool is_pointer(const Slot& slot) { return slot.passed && slot.variable.stars > 0; }
// The type of a number, or of a buffer of numbers.
std::optional<ElementType> number_type(const Slot& slot);

Slots slots_of(const Twin& twin, const Defines& defines, Questions& questions);
// Throws InputError.
Slots line_up(const Slots& first, const Slots& second);

}  // namespace xrun::scaffold
