// How a kernel's types lie in memory, in the terms of a spec.
#include "draft/layouts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"
#include "draft/tracer.hpp"

namespace xrun::scaffold {
namespace {

constexpr int most_fields = 256;
constexpr int deepest_struct = 6;
constexpr std::uint64_t pointer_bytes = 8;

std::uint64_t rounded_up(std::uint64_t bytes, std::uint64_t step) {
  return (bytes + step - 1) / step * step;
}

// Where the last field ends.
std::uint64_t end_of(const std::vector<Layout>& fields) {
  std::uint64_t end = 0;
  for (const Layout& field : fields) end = rounded_up(end, alignment_of(field)) + bytes_of(field);
  return end;
}

Layout plain_bytes(std::string name, std::uint64_t bytes, std::uint64_t alignment) {
  const Scalar scalar = alignment >= 8 ? Scalar::u64 : alignment == 4 ? Scalar::u32 : Scalar::u8;
  return {Layout::Kind::bytes, std::move(name), {scalar}, "", bytes / size_of(scalar)};
}

// False if the fields reach past that place already, as in a packed struct.
bool pad_to(std::vector<Layout>& fields, std::uint64_t offset, std::uint64_t alignment) {
  const std::uint64_t end = end_of(fields);
  if (end > offset || offset % alignment != 0) return false;
  if (rounded_up(end, alignment) < offset)
    fields.push_back(plain_bytes(fmt::format("padding_{}", end), offset - end, 1));
  return true;
}

// "ns::Pair<float>" is declared as "Pair".
std::string declared_name(const std::string& type) {
  const Words words = words_of(type);
  const auto parts = pieces(words, "::");
  return parts.empty() ? "" : std::string(word_at(parts.back(), 0));
}

}  // namespace

std::uint64_t alignment_of(const Layout& layout) {
  if (layout.kind == Layout::Kind::pointer) return pointer_bytes;
  std::uint64_t alignment = layout.fields.empty() ? size_of(layout.type) : 1;
  for (const Layout& field : layout.fields) alignment = std::max(alignment, alignment_of(field));
  return alignment;
}

std::uint64_t bytes_of(const Layout& layout) {
  if (layout.kind == Layout::Kind::pointer) return layout.count * pointer_bytes;
  if (layout.fields.empty()) return layout.count * size_of(layout.type);
  return layout.count * rounded_up(end_of(layout.fields), alignment_of(layout));
}

bool holds_a_pointer(const Layout& layout) {
  return layout.kind == Layout::Kind::pointer ||
         std::ranges::any_of(layout.fields, holds_a_pointer);
}

bool is_handle(const std::string& type) {
  return starts_with_any(type, "image1d_ image2d_ image3d_") ||
         is_one_of(type, "sampler_t cudaTextureObject_t cudaSurfaceObject_t CUtensorMap");
}

const Define* LayoutReader::define_for(const std::string& type) const {
  for (std::size_t index = 0; index < twin_->template_defines.size(); ++index) {
    if (twin_->kernel.template_parameters[index].name == type)
      return find_define(*defines_, twin_->template_defines[index]);
  }
  return find_define(*defines_, type);
}

std::optional<Layout> LayoutReader::layout_of(Variable& variable, const std::string& expression,
                                              bool pointee) {
  const Define* define = define_for(variable.type);
  const Typedefs& typedefs = twin_->declarations.typedefs;
  if (define) variable.type = read_variable(words_of(define->value), typedefs).type;
  if (const auto told = questions_->type_of(expression)) {
    variable.type = told->type;
    variable.stars = told->stars;
    variable.bounds = told->bounds;
    variable.read_only = variable.read_only || told->read_only;
  }
  Variable rest = variable;
  std::string place = expression;
  if (pointee && rest.stars > 0) {
    --rest.stars;
    place += "[0]";
  }
  std::uint64_t length = 1;
  for (const Words& bound : variable.bounds) {
    auto side = value_of(Tracer(*twin_, *defines_).traced(bound, SIZE_MAX), *defines_);
    if (!side && !bound.empty()) side = questions_->number(spelling_of(bound));
    if (side.value_or(0) <= 0 && !bound.empty()) return std::nullopt;
    length *= static_cast<std::uint64_t>(side.value_or(1));
    place += "[0]";
  }
  auto layout = element(rest, place);
  if (!layout) return std::nullopt;
  layout->count *= length;
  if (define && layout->kind == Layout::Kind::number &&
      parse_element_type(define->value) == layout->type) {
    layout->define = define->name;
  }
  return layout;
}

std::optional<Layout> LayoutReader::element(Variable variable, const std::string& expression) {
  variable.bounds.clear();
  if (variable.stars > 0) {
    Layout pointer{.kind = Layout::Kind::pointer, .read_only = variable.read_only};
    // A pointer in what a pointer points to stays null; a list would have no end.
    if (pointers_++ == 0 && variable.stars == 1 && !variable.type.starts_with("function")) {
      variable.stars = 0;
      if (auto target = element(variable, expression + "[0]")) pointer.fields = {*target};
    }
    --pointers_;
    return pointer;
  }
  if (variable.type == "void") return plain_bytes("", widest_element_bytes, 1);
  if (!parse_element_type(variable.type))
    variable.type = questions_->number_type_of(expression).value_or(variable.type);
  if (const auto type = parse_element_type(variable.type)) {
    if (type->lanes != 3) return Layout{.type = *type};
    const bool packed = is_cuda(*twin_);
    return Layout{
        Layout::Kind::three_lanes, "", {type->scalar, packed ? 1U : 4U}, "", packed ? 3U : 1U};
  }
  const auto bytes = questions_->number(fmt::format("sizeof({})", expression));
  const auto alignment = questions_->number(fmt::format("__alignof__(__typeof__({}))", expression));
  const auto declared = twin_->declarations.structs.find(declared_name(variable.type));
  std::optional<Layout> layout;
  if (declared != twin_->declarations.structs.end() && depth_ < deepest_struct) {
    ++depth_;
    layout = structure(declared->second, expression);
    --depth_;
    if (!bytes && !declared->second.plain) layout.reset();
  }
  if (!bytes) return layout;
  if (layout && pad_to(layout->fields, *bytes, alignment_of(*layout))) return layout;
  return plain_bytes("", *bytes, alignment.value_or(1));
}

std::optional<Layout> LayoutReader::structure(const Struct& declared,
                                              const std::string& expression) {
  Layout layout{.kind = Layout::Kind::structure};
  const bool sized = questions_->number(fmt::format("sizeof({})", expression)).has_value();
  bool whole = !declared.fields.empty();
  for (Variable field : declared.fields) {
    if (++fields_ > most_fields) return std::nullopt;
    const auto offset = questions_->number(
        fmt::format("__builtin_offsetof(__typeof__({}), {})", expression, field.name));
    auto inner = layout_of(field, expression + "." + field.name, false);
    // After a failure it goes on all the same, so that one run of the compiler gets every question.
    whole = whole && inner &&
            (!sized || (offset && pad_to(layout.fields, *offset, alignment_of(*inner))));
    if (!whole) continue;
    inner->name = field.name;
    layout.fields.push_back(std::move(*inner));
  }
  return whole ? std::optional(layout) : std::nullopt;
}

}  // namespace xrun::scaffold
