// Finds, among all that a program had NVRTC compile, the source of the saved kernel.
#include <algorithm>

#include "captured/source_copy.hpp"
#include "common/text.hpp"
#include "protocol/packing.hpp"
#include "protocol/places.hpp"
#include "readers/elf.hpp"

namespace xrun::captured {
namespace {

using CompileKind = hooks::CompileEntry::Kind;

std::string_view code_in(std::string_view cubin, const std::string& kernel) {
  return section_content(read_elf_sections(cubin), ".text." + kernel);
}

void add_to_source(CompileKind kind, std::string_view bytes, SavedSource& source) {
  if (kind == CompileKind::source) source = {std::string(bytes)};
  if (kind == CompileKind::option) source.options.emplace_back(bytes);
  if (kind == CompileKind::header_name) source.headers.push_back({std::string(bytes)});
  if (kind == CompileKind::header_text && !source.headers.empty())
    source.headers.back().text = bytes;
}

}  // namespace

std::optional<SavedSource> source_from_compiles(std::string_view log, const SavedLaunch& launch) {
  constexpr std::size_t entry_bytes = sizeof(hooks::CompileEntry);
  const std::string_view code = code_in(launch.binary, launch.kernel);
  if (code.empty()) return std::nullopt;
  std::map<std::pair<std::uint64_t, std::uint64_t>, SavedSource> programs;
  // PTX shows only that a kernel has the name, so it counts if no other source has that too.
  std::map<std::string, SavedSource> by_name;
  while (log.size() >= entry_bytes) {
    const auto entry = packing::unpack<hooks::CompileEntry>(log);
    const std::string_view bytes = log.substr(entry_bytes, entry.bytes);
    log.remove_prefix(entry_bytes + bytes.size());
    SavedSource& source = programs[{entry.process, entry.program}];
    add_to_source(entry.kind, bytes, source);
    if (source.text.empty()) continue;
    if (entry.kind == CompileKind::cubin && code_in(bytes, launch.kernel) == code) return source;
    if (entry.kind == CompileKind::ptx && contains(bytes, ".entry " + launch.kernel + "("))
      by_name[packing::pack(source)] = source;
  }
  return by_name.size() == 1 ? std::optional(by_name.begin()->second) : std::nullopt;
}

}  // namespace xrun::captured
