// Reads an Intel zebin: an ELF file that describes its kernels in YAML.
#include "readers/zebin.hpp"

#include <elf.h>
#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "common/text.hpp"
#include "readers/elf.hpp"

namespace xrun {
namespace {

// Not a kernel: it holds the functions that are called through a stack.
constexpr std::string_view function_holder = "Intel_Symbol_Table_Void_Program";

std::string yaml_text(const YAML::Node& map, const char* key) {
  const YAML::Node value = map[key];
  return value && value.IsScalar() ? value.Scalar() : "";
}

// The format leaves out a figure that has its default.
std::optional<std::int64_t> yaml_figure(const YAML::Node& map, const char* key,
                                        std::optional<std::int64_t> if_absent = std::nullopt) {
  if (!map[key]) return if_absent;
  const std::string text = yaml_text(map, key);
  const auto figure = leading_number(text);
  if (!figure || *figure > std::uint64_t{largest_figure} || std::to_string(*figure) != text)
    return {};
  return *figure;
}

// Private memory is given for each work-item. Scratch is given for each hardware thread and rounded
// up to a power of two, so it says nothing exact about one work-item.
void read_thread_memory(const YAML::Node& kernel, Resources& resources) {
  std::int64_t own = 0;
  std::int64_t scratch = 0;
  std::optional<bool> spills = false;
  for (const YAML::Node& buffer : kernel["per_thread_memory_buffers"]) {
    const auto bytes = yaml_figure(buffer, "size");
    if (!bytes || *bytes + own + scratch > largest_figure) return;
    (yaml_text(buffer, "is_simt_thread") == "true" ? own : scratch) += *bytes;
    const std::string usage = yaml_text(buffer, "usage");
    if (usage == "spill_fill_space") spills = true;
    // One space for both private arrays and spills does not say which it holds.
    if (usage != "private_space" && spills == false) spills.reset();
  }
  resources.vendor["private_bytes"] = own;
  resources.vendor["scratch_bytes"] = scratch;
  if (vendor_figure(resources, "spill_size").value_or(0) > 0) spills = true;
  const bool calls = yaml_text(kernel["execution_env"], "has_stack_calls") == "true";
  if (!calls || spills == true) resources.spills = spills;
  if (!calls && scratch == 0) resources.stack_bytes = own;
}

Resources intel_resources(const YAML::Node& kernel) {
  Resources resources;
  const YAML::Node settings = kernel["execution_env"];
  if (!settings || !yaml_figure(settings, "simd_size")) return resources;
  for (const char* name : {"simd_size", "grf_count", "spill_size"}) {
    if (const auto figure = yaml_figure(settings, name)) resources.vendor[name] = *figure;
  }
  resources.shared_bytes = yaml_figure(settings, "slm_size", 0);
  resources.barriers = yaml_figure(settings, "barrier_count", 0);
  read_thread_memory(kernel, resources);
  return resources;
}

std::optional<Signature> intel_signature(const YAML::Node& kernel) {
  if (!kernel["args_info"]) return std::nullopt;
  Signature signature;
  for (const YAML::Node& argument : kernel["args_info"]) {
    if (yaml_figure(argument, "index") != std::ssize(signature.parameters)) return std::nullopt;
    const std::string space = yaml_text(argument, "address_qualifier");
    const std::string type = yaml_text(argument, "type_name");  // as in "float*;8"
    const auto end = std::min(type.find(';'), type.size());
    Parameter parameter{.name = yaml_text(argument, "name"),
                        .type = pointee_of(type.substr(0, end))};
    if (space != "__private") {
      parameter.kind = space == "__local" ? ParameterKind::shared : ParameterKind::pointer;
    } else if (end < type.size()) {
      parameter.bytes = leading_number(type.substr(end + 1));
    }
    signature.parameters.push_back(std::move(parameter));
  }
  return signature;
}

void read_intel_code(const ElfSections& sections, const std::string& name, BinaryKernel& kernel) {
  std::string_view text = section_content(sections, ".text." + name);
  if (text.empty()) return;
  const std::vector<ElfSymbol> symbols = read_elf_symbols(sections);
  // The section is padded; the symbol has the code's own size.
  const auto own = std::ranges::find(symbols, name, &ElfSymbol::name);
  if (own != symbols.end() && own->bytes > 0) text = text.substr(0, own->bytes);
  kernel.resources.code_bytes = text.size();
  kernel.code = fmt::format("{} {} {}", vendor_figure(kernel.resources, "simd_size").value_or(0),
                            vendor_figure(kernel.resources, "grf_count").value_or(0), text);
  // Equal instructions compute different things from different tables and functions.
  for (const Elf64_Rel& use :
       records_of<Elf64_Rel>(section_content(sections, ".rel.text." + name))) {
    const std::uint64_t index = ELF64_R_SYM(use.r_info);
    kernel.code +=
        fmt::format("|{} {}", use.r_offset, index < symbols.size() ? symbols[index].value : 0);
  }
  kernel.code.append("|").append(section_content(sections, fmt::format(".rela.text.{}", name)));
  for (const auto& [section, content] : sections) {
    if (section.starts_with(".data") || section.ends_with(function_holder)) {
      kernel.code.append("|").append(content);
    }
  }
}

}  // namespace

BinaryKernels read_zebin_kernels(std::string_view binary) try {
  const ElfSections sections = read_elf_sections(binary);
  const std::string_view text = section_content(sections, ".ze_info");
  const YAML::Node info = YAML::Load(std::string(text.substr(0, text.find('\0'))));
  BinaryKernels kernels;
  if (!info.IsMap()) return kernels;
  for (const YAML::Node& kernel : info["kernels"]) {
    const std::string name = yaml_text(kernel, "name");
    if (name.empty() || name == function_holder || kernels.contains(name)) continue;
    kernels[name].resources = intel_resources(kernel);
    read_intel_code(sections, name, kernels[name]);
  }
  for (const YAML::Node& kernel : info["kernels_misc_info"]) {
    const auto found = kernels.find(yaml_text(kernel, "name"));
    if (found != kernels.end()) found->second.signature = intel_signature(kernel);
  }
  return kernels;
} catch (const YAML::Exception&) {
  return {};
}

}  // namespace xrun
