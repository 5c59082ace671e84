// What a Python expression is given, and how its result must fit the buffer.
#include "data/python_call.hpp"

#include <fmt/format.h>

#include "common/cache_folder.hpp"
#include "common/hash.hpp"
#include "common/host.hpp"
#include "common/text.hpp"
#include "data/npy.hpp"
#include "data/parts.hpp"
#include "data/shapes.hpp"

namespace xrun {

PythonCall python_call(const Case& subject, const Formula& formula, const Arrays& inputs,
                       const Arrays& outputs) {
  PythonCall call{formula, subject.seed};
  const auto add = [&](const std::string& prefix, const Argument& argument, const Arrays& arrays) {
    const auto found = arrays.find(argument.name);
    if (found == arrays.end() || !reads_buffer(formula, prefix + argument.name)) return;
    call.arrays.push_back({prefix + argument.name, found->second, numpy_shape(argument)});
  };
  for (const Argument& argument : subject.arguments) {
    add("", argument, outputs.contains(argument.name) ? outputs : inputs);
    add(before_launch, argument, inputs);
  }
  return call;
}

std::string key_of(const PythonCall& call) {
  const PythonCode& code = call.formula.python.value();
  Key key;
  key.add(call.formula.text, call.seed, call.field, call.output_width, call.bits, call.only_compile,
          code.folder, code.file, code.files, find_python().value_or("").string(),
          environment("PYTHONPATH"));
  for (const auto& [name, value] : call.formula.constants)
    key.add(name, value.kind(), value.to_string());
  for (const auto& [name, values, shape] : call.arrays)
    key.add(name, shape, content_digest(*values));
  return key.digest(cache_key_digits);
}

Array fit_result(ShapedArray result, const Argument& argument, const Fill& fill, bool any_length) {
  auto& [values, shape] = result;
  if (fill.whole_structs && argument.part) {
    const std::uint64_t bytes = bytes_of_structs(argument);
    if (values.bytes().size() == bytes) return take_part(argument, values);
    throw expr::Error(fmt::format(
        "Python gives {}, and the structs take {}; correct the expression, or the buffer's size",
        counted(values.bytes().size(), "byte"), bytes));
  }
  if (fill.bits) {
    shape = shape_of_bits(shape, values.scalar(), element_type(argument).scalar);
    values.reinterpret(element_type(argument).scalar);
  }
  const std::uint64_t count = value_count(argument);
  if (values.size() > count || (values.size() < count && !any_length)) {
    throw expr::Error(fmt::format(
        "Python gives {}{}, and '{}' has {}; correct the expression, or the buffer's size",
        counted(values.size(), "value"), shape.size() > 1 ? " of shape " + to_string(shape) : "",
        argument.name, count));
  }
  refuse_other_shape(shape, argument);
  return std::move(values);
}

}  // namespace xrun
