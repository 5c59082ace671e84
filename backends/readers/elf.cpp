// The sections of a 64-bit little-endian ELF file, as GPU compilers write them.
#include "readers/elf.hpp"

#include <elf.h>

#include <cstdint>
#include <cstring>
#include <optional>
#include <vector>

namespace xrun {
namespace {

std::optional<std::string_view> bytes_at(std::string_view file, std::uint64_t offset,
                                         std::uint64_t size) {
  if (offset > file.size() || size > file.size() - offset) return std::nullopt;
  return file.substr(offset, size);
}

}  // namespace

std::map<std::string_view, std::string_view> read_elf_sections(std::string_view file) {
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

  std::map<std::string_view, std::string_view> sections;
  for (const Elf64_Shdr& section : table) {
    if (section.sh_type == SHT_NULL || section.sh_type == SHT_NOBITS) continue;
    const auto content = bytes_at(file, section.sh_offset, section.sh_size);
    if (!content || section.sh_name >= names->size()) return {};
    const std::string_view name = names->substr(section.sh_name);
    sections.emplace(name.substr(0, name.find('\0')), *content);
  }
  return sections;
}

}  // namespace xrun
