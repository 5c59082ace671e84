// Judges an output by its `check: {python: ...}`, and tells where Python makes a check weak.
#pragma once

#include "data/compare.hpp"
#include "data/values.hpp"

namespace xrun {

struct PythonFinding {
  std::optional<std::uint64_t> mismatches;  // unknown if the whole output failed as one
  std::optional<std::string> problem;
};

// `outputs` are all that one launch left, and the first `count` values of this one are judged.
// `slack` multiplies `allow`. Both throw expr::Error.
PythonFinding check_with_python(Values& values, const Case& subject, const Argument& argument,
                                const Arrays& inputs, const Arrays& outputs, std::uint64_t count,
                                std::uint64_t slack = 1);
// Why a kernel that does no work would pass too.
std::optional<std::string> weakness_of_python_check(Values& values, const Case& subject,
                                                    const Argument& argument, const Arrays& inputs,
                                                    const Arrays& outputs, std::uint64_t count);
// Python's generators are reset before each fill, so two that look random may be the same.
std::optional<std::string> equal_fills_warning(const Case& subject, const Arrays& inputs);

}  // namespace xrun
