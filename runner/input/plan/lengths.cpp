// Buffers that take their size from their data, and `len(buffer)` in the spec's other fields.
#include "plan/lengths.hpp"

#include <algorithm>

#include "data/shapes.hpp"
#include "plan/buffers.hpp"
#include "plan/fills.hpp"

namespace xrun::planning {
namespace {

void add_names_in_fills(const specs::ArgumentSpec& written, std::set<std::string>& names) {
  for (const specs::ArgumentPtr& field : written.fields) add_names_in_fills(*field, names);
  for (const specs::TermPtr& term : written.value)
    names.insert(term->names.begin(), term->names.end());
  if (!written.fill) return;
  for (const specs::TermPtr& term : written.fill->terms)
    names.insert(term->names.begin(), term->names.end());
  if (const auto& python = written.fill->python)
    names.insert(python->names.begin(), python->names.end());
}

// Only those that the fill reads, since another may be the length that is being worked out.
void bind_scalars(const Context& context, const specs::ArgumentSpec& written, Names& names) {
  std::set<std::string> read;
  add_names_in_fills(written, read);
  for (const specs::ArgumentPtr& other : context.variant.arguments) {
    if (other->access == Access::value && read.contains(other->name))
      names.push({other->name, scalar_value(resolve_value(*other, context.names))});
  }
}

// Adds the buffer with its fill to the case, after those that the fill reads.
void add_with_sources(const Context& context, std::size_t index, Argument argument, Case& item) {
  const auto& all = context.variant.arguments;
  Names names = context.names;
  bind_scalars(context, *all[index], names);
  std::vector<Argument> fields;
  for (const std::size_t read :
       resolve_contents({context.spec, context.variant, context.backend, names}, index, argument,
                        fields, false)) {
    if (std::ranges::count(item.arguments, all[read]->name, &Argument::name) == 0)
      add_with_sources(context, read, resolve_buffer(context, *all[read]), item);
  }
  if (const auto& view = all[index]->view)
    argument.part = resolve_view(*view, argument, argument_named(item, view->name), context.names);
  std::ranges::move(fields, std::back_inserter(item.arguments));
  item.arguments.push_back(std::move(argument));
}

}  // namespace

Shape shape_from_data(const Context& context, const specs::ArgumentSpec& written) {
  const Spec& spec = context.spec;
  const ElementType type = resolve_type(*written.type, context.names);
  Case item{.seed = spec.seed ? context.names.whole(*spec.seed, "seed", 0) : 0};
  add_with_sources(context, index_named(context, written.name),
                   {.name = written.name, .type = type}, item);
  try {
    return element_shape(spec.shape_of_last(item), type);
  } catch (const expr::Error& error) {
    const Place& place = *written.fill->place;
    // Errors in Python and in formulas already say where they are.
    if (std::string_view(error.what()).starts_with(place.file + ":")) {
      const std::string read = to_string(item.arguments.back().fill.formula.constants);
      throw InputError(printable(error.what() + (read.empty() ? "" : " (with " + read + ")")));
    }
    fail_at(place, error.what());
  }
}

BufferLengths::BufferLengths(const Context& context)
    : context_(&context), case_names_(context.names.size()) {
  context.names.length_of = [this](const std::string& name) { return length_of(name); };
}

std::optional<std::uint64_t> BufferLengths::length_of(const std::string& name) {
  const auto& all = context_->variant.arguments;
  const std::size_t index = index_named(*context_, name);
  if (index == all.size() || all[index]->access == Access::value) return std::nullopt;
  const specs::ArgumentSpec& written = *all[index];
  const auto [known, is_new] = known_.try_emplace(name);
  if (known->second) return known->second;
  if (!is_new) {
    fail_at(*written.place,
            "the size of " + specs::in_quotes(name) + " depends on itself; give it a 'count'");
  }
  Names names = context_->names;
  names.cut_to(case_names_);
  const Argument buffer =
      resolve_buffer({context_->spec, context_->variant, context_->backend, names}, written);
  // Reading the length counts as reading the defines that it comes from.
  for (const Binding& binding : names.from(0)) {
    if (binding.was_read) std::ignore = context_->names.find(binding.name);
  }
  known->second =
      written.fields.empty() ? value_count(buffer) : buffer.count / lay_out(written, names).bytes;
  return known->second;
}

}  // namespace xrun::planning
