// What a cubin tells of its kernels and variables, with no PTX and no compiler's log.
#include "readers/cubin.hpp"

#include <elf.h>

#include <algorithm>

#include "readers/elf.hpp"

namespace xrun {
namespace {

// The attributes that are read here, by their numbers in the .nv.info sections.
enum class CubinFact : std::uint8_t {
  max_threads = 0x05,
  stack_bytes = 0x12,
  parameter = 0x17,
  all_parameter_bytes = 0x19,
  registers = 0x2f,
  barriers = 0x4c,
};

struct CubinAttribute {
  CubinFact fact;
  std::vector<std::uint32_t> words;
};

// Each has four bytes: its form, its number, and a value or the length of what follows.
std::vector<CubinAttribute> attributes_in(std::string_view section) {
  constexpr std::uint32_t with_length = 4;
  std::vector<CubinAttribute> attributes;
  while (section.size() >= 4) {
    const std::uint32_t head = records_of<std::uint32_t>(section.substr(0, 4))[0];
    const std::uint32_t value = head >> 16U;
    const bool is_long = head % 256 == with_length;
    attributes.push_back(
        {static_cast<CubinFact>(head >> 8U),
         is_long ? records_of<std::uint32_t>(section.substr(4, value)) : std::vector{value}});
    section.remove_prefix(std::min<std::size_t>(section.size(), 4 + (is_long ? value : 0)));
  }
  return attributes;
}

void read_own_attributes(std::string_view section, CubinKernel& kernel) {
  std::map<std::uint32_t, std::uint64_t> parameters;
  bool has_parameters = false;
  for (const auto& [fact, words] : attributes_in(section)) {
    if (fact == CubinFact::parameter && words.size() == 3)
      parameters[words[1] % 65536] = words[2] >> 18U;
    if (fact == CubinFact::all_parameter_bytes && !words.empty()) has_parameters = words[0] > 0;
    if (fact == CubinFact::barriers && !words.empty()) kernel.resources.barriers = words[0];
    if (fact == CubinFact::max_threads && words.size() == 3)
      kernel.max_block_threads = std::uint64_t{words[0]} * words[1] * words[2];
  }
  // Parameters of over 4 KiB are described in another way.
  if (has_parameters && parameters.empty()) return;
  kernel.parameter_bytes.emplace();
  for (const auto& [place, bytes] : parameters) kernel.parameter_bytes->push_back(bytes);
}

// `index` is the place of the kernel's symbol.
void read_registers_and_stack(const std::vector<CubinAttribute>& common, std::size_t index,
                              CubinKernel& kernel) {
  for (const auto& [fact, words] : common) {
    if (words.size() != 2 || words[0] != index) continue;
    if (fact == CubinFact::registers) kernel.resources.registers = words[1];
    // All ones where calls leave the size open.
    if (fact == CubinFact::stack_bytes && words[1] != UINT32_MAX)
      kernel.resources.stack_bytes = words[1];
  }
}

void read_shared_bytes(const std::vector<ElfSection>& table, CubinKernel& kernel) {
  const auto find = [&](const std::string& name) {
    return std::ranges::find(table, name, &ElfSection::name);
  };
  const auto own = find(".nv.shared." + kernel.symbol);
  // Where there is such a section, the kernel's own includes the driver's kilobyte.
  const std::uint64_t reserved = find(".nv.shared.reserved.0") != table.end() ? 1024 : 0;
  kernel.resources.shared_bytes =
      own == table.end() ? 0 : own->bytes - std::min(own->bytes, reserved);
}

}  // namespace

std::optional<Cubin> read_cubin(std::string_view file) {
  const std::vector<ElfSection> table = read_elf_section_table(file);
  if (table.empty()) return std::nullopt;
  const auto header = records_of<Elf64_Ehdr>(file.substr(0, sizeof(Elf64_Ehdr)))[0];
  if (header.e_machine != EM_CUDA) return std::nullopt;
  Cubin cubin{.architecture =
                  (header.e_flags >> (header.e_ident[EI_ABIVERSION] >= 8 ? 8U : 0U)) % 256};
  const ElfSections sections = read_elf_sections(file);
  const std::vector<ElfSymbol> symbols = read_elf_symbols(sections);
  const auto common = attributes_in(section_content(sections, ".nv.info"));
  for (std::size_t index = 0; index < symbols.size(); ++index) {
    const ElfSymbol& symbol = symbols[index];
    if (!symbol.defined || symbol.section >= table.size() || symbol.bytes == 0) continue;
    const ElfSection& section = table[symbol.section];
    const bool constant = section.name == ".nv.constant3";
    if (constant || section.name.starts_with(".nv.global")) {
      const std::string_view content = section.content.value_or("");
      cubin.variables.push_back(
          {std::string(symbol.name), constant,
           content.substr(std::min<std::uint64_t>(symbol.value, content.size()), symbol.bytes)});
    }
    constexpr unsigned is_kernel = 0x10;
    if (!symbol.function || (symbol.other & is_kernel) == 0) continue;
    CubinKernel& kernel = cubin.kernels.emplace_back(CubinKernel{std::string(symbol.name)});
    read_registers_and_stack(common, index, kernel);
    read_own_attributes(section_content(sections, ".nv.info." + kernel.symbol), kernel);
    read_shared_bytes(table, kernel);
  }
  return cubin;
}

}  // namespace xrun
