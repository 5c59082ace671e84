// A kernel's assembly, with its instructions counted by what they do.
#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace xrun {

enum class InstructionKind : std::uint8_t {
  local,  // a thread's own memory outside registers: arrays, spills, the stack
  shared,
  global,
  generic,   // memory whose space is known only at run time
  constant,  // also a scalar unit's loads
  call,
  branch,
  special,  // reciprocal, root, logarithm, sine and the like
  barrier,
  other,
};

// The counts are static: of lines in the code, not of instructions executed.
struct Instructions {
  std::string language;  // "SASS", "PTX"...
  std::map<InstructionKind, std::int64_t> counts;
  std::int64_t total = 0;
  std::string caveat;  // what this language cannot tell apart
  std::string text;    // without addresses, so that one more instruction changes one line
};

}  // namespace xrun
