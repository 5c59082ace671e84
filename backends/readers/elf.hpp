// The sections and symbols of a 64-bit little-endian ELF file, as GPU compilers write them.
#pragma once

#include <cstdint>
#include <cstring>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace xrun {

using ElfSections = std::map<std::string_view, std::string_view>;

struct ElfSymbol {
  std::string_view name;
  std::uint64_t value = 0;
  std::uint64_t bytes = 0;
  bool function = false;
  bool defined = false;
  std::uint16_t section = 0;  // its place in the table
  std::uint8_t other = 0;     // flags of the vendor's
};

struct ElfSection {
  std::string_view name;
  std::uint64_t bytes = 0;                  // once loaded
  std::optional<std::string_view> content;  // none if it starts as zeros
};

// In the file's order. A damaged file gives none.
std::vector<ElfSection> read_elf_section_table(std::string_view file);

// Each section's bytes by name, as views into `file`. A damaged file gives no sections.
ElfSections read_elf_sections(std::string_view file);
std::string_view section_content(const ElfSections& sections, std::string_view name);  // or empty

// In the table's order, which relocations count by.
std::vector<ElfSymbol> read_elf_symbols(const ElfSections& sections);

// The whole records that a section holds.
template <typename Record>
std::vector<Record> records_of(std::string_view bytes) {
  std::vector<Record> records(bytes.size() / sizeof(Record));
  if (!records.empty()) std::memcpy(records.data(), bytes.data(), records.size() * sizeof(Record));
  return records;
}

}  // namespace xrun
