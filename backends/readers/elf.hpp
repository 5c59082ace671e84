// The sections of a 64-bit little-endian ELF file, as GPU compilers write them.
#pragma once

#include <map>
#include <string_view>

namespace xrun {

// Each section's bytes by name, as views into `file`. A damaged file gives no sections.
std::map<std::string_view, std::string_view> read_elf_sections(std::string_view file);

}  // namespace xrun
