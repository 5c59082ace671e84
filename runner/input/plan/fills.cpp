// Resolves what a buffer is filled with, what is expected of it, and how it is judged.
#include "plan/fills.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "data/array_file.hpp"
#include "data/shapes.hpp"
#include "plan/buffers.hpp"
#include "plan/formulas.hpp"
#include "spec/limits.hpp"

namespace xrun::planning {
namespace {

using expr::Value;

Value fitting(Scalar scalar, Value value) {
  std::array<std::byte, sizeof(double)> place{};
  store(scalar, value, place.data());
  return value;
}

void check_length(const OwnBuffer& buffer, std::uint64_t length, const Place& place) {
  const std::uint64_t most = std::min(buffer.lanes, specs::most_repeated_values);
  if (length >= 1 && length <= most) return;
  fail_at(place, fmt::format("the list has {}, and there is room for 1 to {}; change the list or "
                             "the 'count', or write an expression in i",
                             counted(length, "value"), most));
}

Fill formula_fill(const OwnBuffer& buffer, const specs::Term& term, Purpose purpose) {
  Names& names = buffer.context.names;
  Reading reading = read_formula(buffer, term, purpose);
  if (!reading.index && !reading.buffers) {
    return names.evaluate(term, [&](const Value& value) {
      Fill fill{.kind = Fill::Kind::repeat};
      const bool list = value.is(Value::Kind::sequence);
      const std::uint64_t length = list ? value.as_sequence().size() : 1;
      check_length(buffer, length, *term.place);
      for (std::uint64_t at = 0; at < length; ++at) {
        fill.values.push_back(fitting(buffer.scalar, list ? value.as_sequence().at(at) : value));
      }
      return fill;
    });
  }
  if (!reading.buffers && buffer.context.checked != nullptr) {
    // The two ends show most mistakes before anything runs.
    for (const std::uint64_t end : {std::uint64_t{0}, buffer.lanes - 1}) {
      names.push({"i", Value::integer(end)});
      std::ignore =
          names.evaluate(term, [&](const Value& value) { return fitting(buffer.scalar, value); });
      names.cut_to(names.size() - 1);
    }
  }
  return {.kind = Fill::Kind::formula, .formula = std::move(reading.formula)};
}

Fill list_fill(const OwnBuffer& buffer, const specs::FillSpec& written) {
  check_length(buffer, written.terms.size(), *written.place);
  Fill fill{.kind = Fill::Kind::repeat};
  Checked* checked = buffer.context.checked;
  if (checked != nullptr && written.constant &&
      !checked->lists.emplace(&written, buffer.scalar).second) {
    return fill;
  }
  for (const specs::TermPtr& term : written.terms) {
    fill.values.push_back(buffer.context.names.evaluate(
        *term, [&](const Value& value) { return fitting(buffer.scalar, value); }));
  }
  return fill;
}

Fill random_fill(const OwnBuffer& buffer, const specs::FillSpec& written) {
  const bool uniform = written.kind == Fill::Kind::uniform;
  const bool whole = uniform && !is_float(buffer.scalar);
  const auto bound = [&](std::size_t which) {
    return buffer.context.names.evaluate(*written.terms[which], [&](const Value& value) {
      if (whole) {
        fitting(buffer.scalar, Value::integer(value.as_integer() - (which == 1 ? 1 : 0)));
        return Value::integer(value.as_integer());
      }
      if (!std::isfinite(value.as_real())) throw expr::Error("this must be finite; give a number");
      if (is_float(buffer.scalar)) fitting(buffer.scalar, value);
      return Value::real(value.as_real());
    });
  };
  const Value first = bound(0);
  const Value second = bound(1);
  if (uniform &&
      (whole ? first.as_integer() >= second.as_integer() : first.as_real() >= second.as_real())) {
    fail_at(*written.place,
            "'uniform' leaves out its upper bound, so that must be above the lower");
  }
  if (!uniform && second.as_real() < 0) {
    fail_at(*written.place, "the standard deviation is negative; write [mean, deviation]");
  }
  return {.kind = written.kind, .values = {first, second}};
}

Fill file_fill(const OwnBuffer& buffer, const specs::FillSpec& written, const Argument& argument) {
  Fill fill{.kind = Fill::Kind::file,
            .file = resolve_path(buffer.context, *written.file),
            .key = written.key ? buffer.context.names.render(*written.key) : "",
            .bits = written.bits};
  if (buffer.context.checked == nullptr) return fill;
  try {
    const auto [shape, is_new] = buffer.context.checked->array_shapes.try_emplace(
        {fill.file, fill.key, fill.bits, buffer.scalar, buffer.lanes});
    if (is_new) shape->second = check_array_file(fill, buffer.scalar, buffer.lanes);
    if (!argument.shape.empty()) refuse_other_shape(shape->second, argument);
  } catch (const expr::Error& error) {
    fail_at(*written.file->place, error.what());
  }
  return fill;
}

Fill resolve_fill(const OwnBuffer& buffer, const specs::FillSpec& written, Purpose purpose,
                  const Argument& argument) {
  switch (written.kind) {
    case Fill::Kind::formula:
      return formula_fill(buffer, *written.terms.front(), purpose);
    case Fill::Kind::repeat:
      return list_fill(buffer, written);
    case Fill::Kind::file:
      return file_fill(buffer, written, argument);
    case Fill::Kind::python:
      return {.kind = Fill::Kind::python,
              .formula = python_formula(buffer, *written.python, purpose),
              .bits = written.bits};
    default:
      return random_fill(buffer, written);
  }
}

Formula judged_count(const OwnBuffer& buffer, const specs::Term& term, const Argument& argument) {
  const Names& names = buffer.context.names;
  Reading reading = read_formula(buffer, term, Purpose::check);
  if (!reading.buffers && names.whole(term, "count", 0) > argument.count) {
    names.fail(term, fmt::format("the check's 'count' is above the {} of '{}'; lower it",
                                 counted(argument.count, "element"), argument.name));
  }
  return std::move(reading.formula);
}

Check resolve_check(const OwnBuffer& buffer, const Argument& argument) {
  const Context& context = buffer.context;
  const specs::ArgumentSpec& written = *context.variant.arguments[buffer.index];
  const auto* of_field = &buffer.written != &written ? buffer.written.check.get() : nullptr;
  Check check;
  const specs::CheckSpec* bounds = nullptr;
  const specs::Term* count = nullptr;
  const specs::PythonSpec* python = nullptr;
  for (const specs::CheckSpec* level : {context.spec.check.get(), written.check.get(), of_field,
                                        context.variant.check.get(), written.variant_check.get()}) {
    if (level == nullptr) continue;
    check.enabled = level->enabled;
    check.any_order = level->any_order.value_or(check.any_order);
    if (level->abs || level->rel || level->ulp || level->allow) bounds = level;
    if (level->count) count = level->count.get();
    if (level->python) python = level->python.get();
  }
  if (!check.enabled) return {.enabled = false};
  if (bounds != nullptr) {
    check.abs = context.names.amount(bounds->abs, "abs");
    check.rel = context.names.amount(bounds->rel, "rel");
    check.ulp = context.names.amount(bounds->ulp, "ulp");
    if (bounds->allow) check.allow = context.names.whole(*bounds->allow, "allow", 0);
  }
  if (count != nullptr) check.count = judged_count(buffer, *count, argument);
  if (python != nullptr) check.python = python_formula(buffer, *python, Purpose::check);
  return check;
}

Fill default_fill(Scalar scalar) {
  if (!is_float(scalar)) return {.kind = Fill::Kind::bits};
  return {.kind = Fill::Kind::uniform, .values = {Value::real(-1), Value::real(1)}};
}

Fill offsets_of_pointer(const OwnBuffer& field) {
  const auto& target = field.written.points_to;
  if (target && target->offset) return formula_fill(field, *target->offset, Purpose::fill);
  return {.kind = Fill::Kind::repeat, .values = {Value::integer(0)}};
}

// A field has its own fill and `expected`, or else those of the whole buffer.
Argument resolve_field(const OwnBuffer& whole, const Argument& owner, const Leaf& leaf,
                       std::uint64_t stride, bool with_checks) {
  const specs::ArgumentSpec& written = *leaf.written;
  Argument field{.name = owner.name + leaf.path,
                 .access = owner.access,
                 .type = leaf.type,
                 .count = owner.count / stride * leaf.offsets.size(),
                 .part = Part{owner.name, leaf.offsets, stride}};
  field.shape = owner.shape.empty() ? Shape{owner.count / stride} : owner.shape;
  if (leaf.offsets.size() > 1) field.shape.push_back(leaf.offsets.size());
  const OwnBuffer buffer{
      whole.context, written, whole.index, leaf.type.scalar, field.count * leaf.type.lanes,
      whole.reads};
  const auto resolve = [&](const auto& own, const auto& inherited, Purpose purpose) {
    if (own) return resolve_fill(buffer, *own, purpose, field);
    if (!inherited) return Fill();
    Fill fill = resolve_fill(inherited->file ? whole : buffer, *inherited, purpose, field);
    fill.whole_structs = fill.kind == Fill::Kind::file || fill.bits;
    return fill;
  };
  if (written.points_to || written.null_pointer) {
    field.check.enabled = false;
    if (written.points_to) field.part->points_to = written.points_to->name;
    if (starts_filled(whole.written)) field.fill = offsets_of_pointer(buffer);
    return field;
  }
  if (starts_filled(whole.written)) {
    field.fill =
        written.value.empty()
            ? resolve(written.fill, whole.written.fill, Purpose::fill)
            : list_fill(buffer,
                        {.terms = written.value, .constant = false, .place = written.place});
    if (field.fill.kind == Fill::Kind::none) field.fill = default_fill(leaf.type.scalar);
  }
  if (!is_output(field) || !with_checks) return field;
  field.expected = resolve(written.expected, whole.written.expected, Purpose::expected);
  field.check = resolve_check(buffer, field);
  // The count is of structs.
  if (field.check.count && leaf.offsets.size() > 1)
    field.check.count->text =
        fmt::format("({}) * {}", field.check.count->text, leaf.offsets.size());
  if (field.check.any_order)
    fail_at(*written.place, "structs cannot be checked in any order; use a buffer for each field");
  return field;
}

}  // namespace

std::vector<std::size_t> resolve_contents(const Context& context, std::size_t index,
                                          Argument& argument, std::vector<Argument>& fields,
                                          bool with_checks) {
  const specs::ArgumentSpec& written = *context.variant.arguments[index];
  const ElementType type = element_type(argument);
  std::vector<std::size_t> reads;
  const OwnBuffer buffer{context, written, index, type.scalar, argument.count * type.lanes, reads};
  if (!written.fields.empty()) {
    const Layout layout = lay_out(written, context.names);
    for (const Leaf& leaf : layout.leaves)
      fields.push_back(resolve_field(buffer, argument, leaf, layout.bytes, with_checks));
    argument.check.enabled = false;
    return reads;
  }
  if (written.view) {
    reads.push_back(index_named(context, written.view->name));
    // A view cannot be poisoned without spoiling its owner's fill, so it starts as that does.
    const bool filled = starts_filled(*context.variant.arguments[reads[0]]);
    if (filled) argument.fill.kind = Fill::Kind::owner;
    if (is_output(argument)) argument.access = filled ? Access::inout : Access::out;
  } else if (written.fill) {
    argument.fill = resolve_fill(buffer, *written.fill, Purpose::fill, argument);
  } else if (starts_filled(written)) {
    argument.fill = default_fill(type.scalar);
  }
  if (!is_output(argument) || !with_checks) return reads;
  if (written.expected)
    argument.expected = resolve_fill(buffer, *written.expected, Purpose::expected, argument);
  argument.check = resolve_check(buffer, argument);
  return reads;
}

}  // namespace xrun::planning
