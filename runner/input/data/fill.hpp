// Makes the values of buffers, and those expected of them. The same on every machine.
#pragma once

#include <functional>

#include "data/array.hpp"
#include "model/case.hpp"

namespace xrun {

// Gets the share of a formula's values that are done, from any thread.
using OnShare = std::function<void(double)>;

// How messages name them.
std::string describe_fill(const Argument& argument);
std::string describe_expected(const Argument& argument);

// All throw expr::Error, saying where in the spec and at which index. Python is left to Values.
Array make_input(const Argument& argument, std::uint64_t seed, const Arrays& earlier,
                 const OnShare& on_share = {});
// The first `count` values, none of them rounded to the buffer's type.
Array make_expected(const Argument& argument, std::uint64_t count, const Arrays& inputs,
                    const OnShare& on_share = {});
// How many leading values the argument's check judges.
std::uint64_t judged_count(const Argument& argument, const Arrays& buffers);

// For values that come in another type. `what` starts the message if one does not fit.
Array converted(const Array& given, Scalar scalar, const std::string& what);
Array as_input(const Argument& argument, Array given, const std::string& what);
Array as_expected(const Argument& argument, Array given, const std::string& what);

}  // namespace xrun
