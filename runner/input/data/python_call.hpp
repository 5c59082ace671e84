// What a Python expression is given, and how its result must fit the buffer.
#pragma once

#include "data/python_process.hpp"

namespace xrun {

// A name is of one of the `outputs` if it can be, and `before.name` is always of an input.
PythonCall python_call(const Case& subject, const Formula& formula, const Arrays& inputs,
                       const Arrays& outputs = {});
// Equal only where the calls are. It has the project's paths, since the same code in a copy of the
// project opens other files. The cache compares what is in them.
std::string key_of(const PythonCall& call);

// The values, as `bits` says to take them. With `any_length`, they may be fewer than the buffer's.
// Throws expr::Error.
Array fit_result(ShapedArray result, const Argument& argument, const Fill& fill, bool any_length);

}  // namespace xrun
