// Judges an output by its `check: {python: ...}`, and tells where Python makes a check weak.
#include "data/python_check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/hash.hpp"
#include "data/shapes.hpp"

namespace xrun {
namespace {

// How many of the output's values each truth value speaks for.
std::uint64_t values_for_each(std::uint64_t truths, const Argument& argument, std::uint64_t count) {
  const std::uint64_t lanes = element_type(argument).lanes;
  const std::uint64_t in_struct = lanes * (argument.part ? argument.part->offsets.size() : 1);
  for (const std::uint64_t each : {std::uint64_t{1}, lanes, in_struct}) {
    if (truths * each == value_count(argument) || truths * each == count) return each;
  }
  throw expr::Error(fmt::format(
      "{}: the check of '{}' gives {} truth values for {} elements; give one for each element, or "
      "one for all with .all()",
      argument.check.python->place, argument.name, truths, argument.count));
}

// One starts with all the values of the other, and these are not one constant.
bool start_alike(const Array& one, const Array& other) {
  const auto common = one.bytes().first(std::min(one.bytes().size(), other.bytes().size()));
  return same_bytes(common, other.bytes().first(common.size())) && common.size() > one.width() &&
         !same_bytes(common.subspan(one.width()), common.first(common.size() - one.width()));
}

}  // namespace

PythonFinding check_with_python(Values& values, const Case& subject, const Argument& argument,
                                const Arrays& inputs, const Arrays& outputs, std::uint64_t count,
                                std::uint64_t slack) {
  const std::string& place = argument.check.python->place;
  ShapedArray result;
  try {
    result = values.run_check(subject, argument, inputs, outputs);
  } catch (const PythonException& error) {
    return {.problem = error.what()};  // as when a wrong output is used as an index
  }
  const std::span<const std::byte> truths = result.values.bytes();
  if (truths.size() == 1) {
    if (truths[0] != std::byte{0}) return {.mismatches = 0};
    return {.problem = fmt::format("'{}' fails its check ({})", argument.name, place)};
  }
  const std::uint64_t each = values_for_each(truths.size(), argument, count);
  const auto judged = truths.first(count / each);
  const auto failed = static_cast<std::uint64_t>(std::ranges::count(judged, std::byte{0}));
  if (failed <= slack * argument.check.allow) return {.mismatches = failed};
  const auto first =
      each * static_cast<std::uint64_t>(std::ranges::find(judged, std::byte{0}) - judged.begin());
  const Output output{argument.name, outputs.at(argument.name), count};
  return {failed,
          fmt::format("{}[{}] is {}, which fails its check ({}; {} of {} fail)", argument.name,
                      first, shown(output, first), place, failed, judged.size())};
}

std::optional<std::string> weakness_of_python_check(Values& values, const Case& subject,
                                                    const Argument& argument, const Arrays& inputs,
                                                    const Arrays& outputs, std::uint64_t count) {
  const Array& written = *outputs.at(argument.name);
  const auto passes = [&](std::shared_ptr<const Array> instead) {
    Arrays other = outputs;
    other[argument.name] = std::move(instead);
    try {
      return !check_with_python(values, subject, argument, inputs, other, count).problem;
    } catch (const expr::Error&) {
      return false;  // such as a loop that never ends on zeros
    }
  };
  // A kernel that updates some fields of a struct leaves the others as they were.
  const bool is_field = argument.part && argument.fill.kind != Fill::Kind::owner;
  if (inputs.contains(argument.name) && !is_field && passes(inputs.at(argument.name))) {
    return fmt::format("leaving '{}' as it was would pass too; tighten its `check`", argument.name);
  }
  if (count == 0 || !passes(std::make_shared<const Array>(written.scalar(), written.size())))
    return std::nullopt;
  return fmt::format("all zeros in '{}' would pass too; tighten its `check`", argument.name);
}

std::optional<std::string> equal_fills_warning(const Case& subject, const Arrays& inputs) {
  std::vector<std::string> earlier;
  for (const Argument& argument : subject.arguments) {
    if (argument.fill.kind != Fill::Kind::python || !inputs.contains(argument.name)) continue;
    for (const std::string& name : earlier) {
      if (!start_alike(*inputs.at(name), *inputs.at(argument.name))) continue;
      return fmt::format(
          "'{}' and '{}' have the same values, so a kernel that mixes them up may pass; if they "
          "are random, draw one from np.random.default_rng([seed, 1])",
          name, argument.name);
    }
    earlier.push_back(argument.name);
  }
  return std::nullopt;
}

}  // namespace xrun
