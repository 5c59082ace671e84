// Writes small ELF files for the readers to read.
#pragma once

#include <elf.h>

#include <map>
#include <string>
#include <vector>

namespace xrun::made {

template <typename Record>
std::string bytes_of(const Record& record) {
  return {reinterpret_cast<const char*>(&record), sizeof record};
}

struct Function {
  std::string name;
  std::uint64_t bytes = 0;
};

inline std::string elf(std::map<std::string, std::string> sections,
                       const std::vector<Function>& functions = {}) {
  std::string names(1, '\0');
  const auto add_name = [&](const std::string& name) {
    names += name + '\0';
    return static_cast<Elf64_Word>(names.size() - name.size() - 1);
  };
  for (const Function& function : functions) {
    sections[".symtab"] += bytes_of(Elf64_Sym{.st_name = add_name(function.name),
                                              .st_info = STT_FUNC,
                                              .st_shndx = 1,
                                              .st_size = function.bytes});
  }
  std::string body;
  std::string table = bytes_of(Elf64_Shdr{});
  const auto add_section = [&](Elf64_Word name, const std::string& content) {
    table += bytes_of(Elf64_Shdr{.sh_name = name,
                                 .sh_type = SHT_PROGBITS,
                                 .sh_offset = sizeof(Elf64_Ehdr) + body.size(),
                                 .sh_size = content.size()});
    body += content;
  };
  for (const auto& [name, content] : sections) add_section(add_name(name), content);
  add_section(add_name(".strtab"), names);
  const auto count = static_cast<Elf64_Half>(sections.size() + 2);
  return bytes_of(Elf64_Ehdr{.e_ident = {ELFMAG0, 'E', 'L', 'F', ELFCLASS64, ELFDATA2LSB},
                             .e_shoff = sizeof(Elf64_Ehdr) + body.size(),
                             .e_shnum = count,
                             .e_shstrndx = static_cast<Elf64_Half>(count - 1)}) +
         body + table;
}

}  // namespace xrun::made
