// Finds the defines that a kernel needs and the types of its arguments, and tries them on the
// compiler.
#pragma once

#include "draft/own_launch.hpp"
#include "draft/slots.hpp"

namespace xrun::scaffold {

struct Findings {
  const Twin* twin = nullptr;
  Slots slots;
  OwnLaunch launch;
  Words required_block;  // in the spec's language, as is the next
  Words launch_bound;    // one number, or none
};

// Adds to `defines`, which the twins share. Warns of an error that no guess mends.
Findings examine(Twin& twin, Defines& defines, Words& warnings);

}  // namespace xrun::scaffold
