// The sections and symbols of a 64-bit little-endian ELF file, as GPU compilers write them.
#include "readers/elf.hpp"

#include <elf.h>

namespace xrun {
namespace {

std::optional<std::string_view> bytes_at(std::string_view file, std::uint64_t offset,
                                         std::uint64_t size) {
  if (offset > file.size() || size > file.size() - offset) return std::nullopt;
  return file.substr(offset, size);
}

std::string_view name_at(std::string_view names, std::uint64_t offset) {
  const std::string_view rest = offset < names.size() ? names.substr(offset) : "";
  return rest.substr(0, rest.find('\0'));
}

}  // namespace

std::vector<ElfSection> read_elf_section_table(std::string_view file) {
  Elf64_Ehdr header{};
  if (file.size() < sizeof header || !file.starts_with(ELFMAG "\2\1")) return {};
  std::memcpy(&header, file.data(), sizeof header);
  std::vector<Elf64_Shdr> table(header.e_shnum);
  const auto table_bytes = bytes_at(file, header.e_shoff, table.size() * sizeof(Elf64_Shdr));
  if (!table_bytes || header.e_shstrndx >= table.size()) return {};
  std::memcpy(table.data(), table_bytes->data(), table_bytes->size());
  const Elf64_Shdr& name_table = table[header.e_shstrndx];
  const auto names = bytes_at(file, name_table.sh_offset, name_table.sh_size);
  if (!names) return {};

  std::vector<ElfSection> sections;
  for (const Elf64_Shdr& section : table) {
    sections.push_back({name_at(*names, section.sh_name), section.sh_size});
    if (section.sh_type == SHT_NULL || section.sh_type == SHT_NOBITS) continue;
    sections.back().content = bytes_at(file, section.sh_offset, section.sh_size);
    if (!sections.back().content || section.sh_name >= names->size()) return {};
  }
  return sections;
}

ElfSections read_elf_sections(std::string_view file) {
  ElfSections sections;
  for (const ElfSection& section : read_elf_section_table(file)) {
    if (section.content) sections.emplace(section.name, *section.content);
  }
  return sections;
}

std::string_view section_content(const ElfSections& sections, std::string_view name) {
  const auto found = sections.find(name);
  return found == sections.end() ? std::string_view() : found->second;
}

std::vector<ElfSymbol> read_elf_symbols(const ElfSections& sections) {
  const std::string_view names = section_content(sections, ".strtab");
  std::vector<ElfSymbol> symbols;
  for (const Elf64_Sym& symbol : records_of<Elf64_Sym>(section_content(sections, ".symtab"))) {
    symbols.push_back({.name = name_at(names, symbol.st_name),
                       .value = symbol.st_value,
                       .bytes = symbol.st_size,
                       .function = ELF64_ST_TYPE(symbol.st_info) == STT_FUNC,
                       .defined = symbol.st_shndx != SHN_UNDEF,
                       .section = symbol.st_shndx,
                       .other = symbol.st_other});
  }
  return symbols;
}

}  // namespace xrun
