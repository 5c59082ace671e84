// Reads the MessagePack note in which an AMD code object describes its kernels.
#include "readers/amd_note.hpp"

#include <elf.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "readers/elf.hpp"
#include "readers/rounding.hpp"

namespace xrun {
namespace {

using Note = nlohmann::json;

constexpr std::uint32_t metadata_note_type = 32;

std::vector<std::string_view> metadata_notes(std::string_view section) {
  std::vector<std::string_view> notes;
  while (section.size() >= sizeof(Elf64_Nhdr)) {
    const auto header = records_of<Elf64_Nhdr>(section.substr(0, sizeof(Elf64_Nhdr))).front();
    const std::uint64_t start = sizeof header + round_up(header.n_namesz, 4);
    if (start + header.n_descsz > section.size()) break;
    if (header.n_type == metadata_note_type &&
        section.substr(sizeof header).starts_with("AMDGPU")) {
      notes.push_back(section.substr(start, header.n_descsz));
    }
    section.remove_prefix(std::min(section.size(), start + round_up(header.n_descsz, 4)));
  }
  return notes;
}

// The parser recurses, so a damaged note that nests without end would overflow the stack.
class DepthLimit : public nlohmann::json_sax<Note> {
 public:
  bool start_object(std::size_t /*size*/) override { return ++depth_ < deepest; }
  bool start_array(std::size_t /*size*/) override { return ++depth_ < deepest; }
  bool end_object() override { return --depth_ >= 0; }
  bool end_array() override { return --depth_ >= 0; }
  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
  bool string(string_t& /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool key(string_t& /*value*/) override { return true; }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Note::exception& /*error*/) override {
    return false;
  }

 private:
  static constexpr int deepest = 16;
  int depth_ = 0;
};

Note parse_note(std::string_view bytes) {
  DepthLimit limit;
  if (!Note::sax_parse(bytes, &limit, Note::input_format_t::msgpack)) return {};
  return Note::from_msgpack(bytes, true, false);
}

const Note& member_of(const Note& map, const std::string& key) {
  static const Note absent;
  const auto found = map.find(key);
  return found == map.end() ? absent : *found;
}

std::optional<std::int64_t> note_figure(const Note& map, const std::string& key) {
  const Note& value = member_of(map, key);
  if (value.is_boolean()) return value.get<bool>() ? 1 : 0;
  if (!value.is_number_integer()) return std::nullopt;
  const auto figure = value.get<std::int64_t>();
  return figure >= 0 && figure <= largest_figure ? std::optional(figure) : std::nullopt;
}

std::string note_text(const Note& map, const std::string& key) {
  const Note& value = member_of(map, key);
  return value.is_string() ? value.get<std::string>() : "";
}

Resources amd_resources(const Note& kernel) {
  Resources resources;
  for (const std::string name :
       {"vgpr_count", "agpr_count", "sgpr_count", "vgpr_spill_count", "sgpr_spill_count",
        "private_segment_fixed_size", "wavefront_size", "max_flat_workgroup_size",
        "workgroup_processor_mode", "uses_dynamic_stack"}) {
    if (const auto figure = note_figure(kernel, "." + name)) resources.vendor[name] = *figure;
  }
  resources.registers = vendor_figure(resources, "vgpr_count");
  resources.shared_bytes = note_figure(kernel, ".group_segment_fixed_size");
  // With recursion or a call through a pointer, the fixed size is only where the stack starts.
  if (vendor_figure(resources, "uses_dynamic_stack") != 1) {
    resources.stack_bytes = vendor_figure(resources, "private_segment_fixed_size");
  }
  const auto vector = vendor_figure(resources, "vgpr_spill_count");
  const auto scalar = vendor_figure(resources, "sgpr_spill_count");
  if (vector && scalar) resources.spills = *vector + *scalar > 0;
  return resources;
}

std::optional<Signature> amd_signature(const Note& kernel) {
  const std::map<std::string, ParameterKind> kinds{
      {"by_value", ParameterKind::value},
      {"global_buffer", ParameterKind::pointer},
      {"image", ParameterKind::pointer},
      {"sampler", ParameterKind::value},
      {"dynamic_shared_pointer", ParameterKind::shared}};
  Signature signature;
  for (const Note& argument : member_of(kernel, ".args")) {
    const std::string kind = note_text(argument, ".value_kind");
    if (kind.starts_with("hidden_")) continue;
    if (!kinds.contains(kind)) return std::nullopt;
    Parameter parameter{.name = note_text(argument, ".name"),
                        .kind = kinds.at(kind),
                        .type = pointee_of(note_text(argument, ".type_name"))};
    // A typedef hides which kind of image it is.
    if (kind == "image") parameter.image = image_kind_of(parameter.type).value_or(ImageKind::plane);
    if (kind == "sampler") parameter.type = "sampler_t";
    if (kind == "by_value") parameter.bytes = note_figure(argument, ".size");
    signature.parameters.push_back(std::move(parameter));
  }
  return signature;
}

// The note counts a kernel's own spills alone, and does not say which helpers the kernel calls.
void allow_for_helpers(const std::vector<ElfSymbol>& symbols, BinaryKernels& kernels) {
  const bool has_helpers = std::ranges::any_of(symbols, [&](const ElfSymbol& symbol) {
    return symbol.function && !kernels.contains(std::string(symbol.name));
  });
  for (auto& [name, kernel] : kernels) {
    Resources& used = kernel.resources;
    if (has_helpers && used.spills == false && used.stack_bytes != 0) used.spills.reset();
    const auto own = std::ranges::find(symbols, name, &ElfSymbol::name);
    if (!has_helpers && own != symbols.end() && own->bytes <= std::uint64_t{largest_figure}) {
      used.code_bytes = own->bytes;
    }
  }
}

}  // namespace

BinaryKernels read_amd_kernels(std::string_view binary) {
  const ElfSections sections = read_elf_sections(binary);
  BinaryKernels kernels;
  for (const std::string_view bytes : metadata_notes(section_content(sections, ".note"))) {
    const Note note = parse_note(bytes);
    for (const Note& kernel : member_of(note, "amdhsa.kernels")) {
      const std::string name = note_text(kernel, ".name");
      if (!name.empty()) kernels[name] = {amd_resources(kernel), amd_signature(kernel)};
    }
  }
  allow_for_helpers(read_elf_symbols(sections), kernels);
  return kernels;
}

}  // namespace xrun
