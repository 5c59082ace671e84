// The names and types of a saved launch's arguments, as far as its source or its driver tells.
#include "captured/parameters.hpp"

#include <fmt/format.h>

#include "common/errors.hpp"
#include "common/template_names.hpp"
#include "common/text.hpp"
#include "draft/examine.hpp"
#include "readers/kernel_names.hpp"

namespace xrun::captured {
namespace {

using scaffold::Layout;

constexpr std::size_t most_flat_fields = 128;

Fields fields_of(Layout layout);

void pad_until(std::uint64_t offset, Fields& fields) {
  const std::uint64_t end = fields.empty() ? 0 : end_of(fields.back());
  if (end < offset)
    fields.push_back({fmt::format("padding_{}", end), end, {Scalar::u8}, offset - end, true});
}

void add_flat(const Layout& layout, const std::string& name, std::uint64_t offset, Fields& fields) {
  const bool pointer = layout.kind == Layout::Kind::pointer;
  if (!pointer && layout.kind != Layout::Kind::structure) {
    pad_until(offset, fields);
    // A gap that alignment does not explain may be a member that was not read, so it is checked.
    const bool is_gap = layout.kind == Layout::Kind::bytes && layout.name.starts_with("padding_");
    fields.push_back(
        {is_gap ? fmt::format("bytes_at_{}", offset) : name, offset, layout.type, layout.count});
    fields.back().three_lanes = layout.kind == Layout::Kind::three_lanes && layout.type.lanes == 4;
    return;
  }
  for (std::uint64_t index = 0; index < layout.count && fields.size() <= most_flat_fields;
       ++index) {
    const std::string own = layout.count > 1 ? fmt::format("{}_{}", name, index) : name;
    std::uint64_t place = offset + index * (scaffold::bytes_of(layout) / layout.count);
    if (pointer) {
      pad_until(place, fields);
      fields.push_back({own,
                        place,
                        {Scalar::u64},
                        1,
                        false,
                        layout.read_only,
                        layout.fields.empty() ? Fields() : fields_of(layout.fields[0])});
      continue;
    }
    for (const Layout& inner : layout.fields) {
      const std::uint64_t alignment = scaffold::alignment_of(inner);
      place = (place + alignment - 1) / alignment * alignment;
      add_flat(inner, own.empty() ? inner.name : own + "_" + inner.name, place, fields);
      place += scaffold::bytes_of(inner);
    }
  }
}

// Of one element, if the layout is an array.
Fields fields_of(Layout layout) {
  if (layout.kind == Layout::Kind::bytes) return {};
  layout.count = layout.kind == Layout::Kind::three_lanes && layout.type.lanes == 1 ? 3 : 1;
  Fields fields;
  add_flat(layout, "", 0, fields);
  if (fields.size() > most_flat_fields) return {};
  pad_until(scaffold::bytes_of(layout), fields);
  return fields;
}

// "k<float, Pair<1, 2>>" has two.
std::vector<std::string> template_arguments_of(const std::string& name) {
  std::vector<std::string> arguments;
  int depth = 0;
  for (const char c : name.substr(template_name(name).size())) {
    if (c == '>' || c == ')') --depth;
    if (depth > 1 || (depth == 1 && c != ',')) {
      arguments.back() += c;
    } else if (c != '>') {
      arguments.emplace_back();
    }
    if (c == '<' || c == '(') ++depth;
  }
  return arguments;
}

scaffold::Defines instance_of(const scaffold::Twin& twin, const std::string& name) {
  const std::vector<std::string> arguments = template_arguments_of(name);
  const auto& parameters = twin.kernel.template_parameters;
  scaffold::Defines defines;
  for (std::size_t index = 0; index < std::min(arguments.size(), parameters.size()); ++index) {
    const std::string& own = parameters[index].name;
    defines.push_back({own + (is_template_parameter(twin.files.all_text, own) ? "" : "_ARGUMENT"),
                       std::string(trim(arguments[index]))});
  }
  return defines;
}

TypedParameter parameter_from(const scaffold::Slot& slot) {
  const scaffold::Variable& variable = slot.variable;
  const bool image = variable.type.starts_with("image");
  const bool cast = scaffold::is_pointer(slot) && slot.layout &&
                    slot.layout->kind == Layout::Kind::number && size_of(slot.layout->type) == 1 &&
                    slot.layout->count > 1;
  return {.name = variable.name,
          .fields = slot.layout && !cast ? fields_of(*slot.layout) : Fields(),
          .pointer = scaffold::is_pointer(slot),
          .shared = variable.shared,
          .texture = is_one_of(variable.type, "cudaTextureObject_t cudaSurfaceObject_t"),
          .cast = cast,
          .use = image && variable.write_only ? scaffold::Use::written : slot.use};
}

// Reads it as `xrun new` does. Throws InputError.
KernelTypes types_in_source(const SavedLaunch& launch, const SourceCopy& source,
                            const fs::path& folder, const fs::path& scratch) {
  const fs::path file = scratch / ("with_macros" + fs::path(source.file).extension().string());
  write_file(file, source.options.macro_lines + "#include \"" + source.file + "\"\n");
  std::vector<fs::path> searched{folder};
  for (const fs::path& one : source.options.include_folders) searched.push_back(folder / one);
  const std::string name = source_name(launch.kernel);
  scaffold::Defines defines;
  scaffold::Words warnings;
  auto twins = scaffold::read_twins(scaffold::read_source_files({&file, 1}, searched),
                                    {template_name(name)}, defines, warnings);
  if (!twins[0].source.preprocessed)
    throw InputError(warnings.empty() ? "there is no preprocessor; install clang" : warnings[0]);
  defines = instance_of(twins[0], name);
  KernelTypes types;
  for (const scaffold::Slot& slot : scaffold::examine(twins[0], defines, warnings).slots) {
    if (slot.passed) types.parameters.push_back(parameter_from(slot));
    if (slot.variable.constant && !slot.passed)
      types.constants[slot.variable.name] = parameter_from(slot).fields;
  }
  if (types.parameters.size() != launch.arguments.size()) {
    throw InputError(fmt::format("the kernel has {} there, and {} in the program",
                                 counted(types.parameters.size(), "parameter"),
                                 launch.arguments.size()));
  }
  return types;
}

// The driver compiled the very code that ran, so what it tells comes first.
void add_word_of_driver(const SavedArgument& argument, TypedParameter& parameter) {
  if (argument.type.empty()) return;
  parameter.name = argument.name;
  parameter.shared = argument.shared;
  parameter.pointer = argument.type.ends_with('*');
  auto type = parse_element_type(trim(replace_all(argument.type, "*", "")));
  if (!type || parameter.cast) return;
  const bool three_lanes = type->lanes == 3;
  if (three_lanes) type->lanes = 4;
  parameter.fields = {{.type = *type, .three_lanes = three_lanes}};
}

}  // namespace

KernelTypes read_types(const SavedLaunch& launch, const SourceCopy* source, const fs::path& folder,
                       const fs::path& scratch) {
  KernelTypes types;
  try {
    if (source != nullptr) types = types_in_source(launch, *source, folder, scratch);
  } catch (const InputError& error) {
    if (!launch.arguments.empty() && launch.arguments[0].type.empty())
      types.problem = replace_all(error.what(), "--kernel: ", "");
  }
  types.parameters.resize(launch.arguments.size());
  for (std::size_t index = 0; index < launch.arguments.size(); ++index) {
    const SavedArgument& argument = launch.arguments[index];
    TypedParameter& parameter = types.parameters[index];
    add_word_of_driver(argument, parameter);
    if (parameter.name.empty()) parameter.name = fmt::format("arg{}", index + 1);
    const bool by_value = !parameter.pointer && !argument.bytes.empty();
    if (by_value && bytes_of(parameter.fields) != argument.bytes.size()) parameter.fields.clear();
  }
  return types;
}

}  // namespace xrun::captured
