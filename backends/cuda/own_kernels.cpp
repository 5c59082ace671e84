// Finds the kernels of its own file that a host function can launch, and gives it their figures.
#include "cuda/own_kernels.hpp"

#include <set>

#include "common/process.hpp"
#include "common/text.hpp"
#include "cuda/machine_code.hpp"
#include "readers/cpp_signature.hpp"
#include "readers/elf.hpp"
#include "readers/nvidia.hpp"

namespace xrun::cuda {
namespace {

std::string_view function_of(std::string_view section_or_symbol) {
  for (const std::string_view start : {".text.unlikely.", ".text.startup.", ".text."}) {
    if (section_or_symbol.starts_with(start)) return section_or_symbol.substr(start.size());
  }
  return section_or_symbol;
}

// Each function is in a section of its own, whose relocations name all that it calls. A kernel is
// launched through a function of the host that has its name.
std::set<std::string> reached_functions(const fs::path& object) {
  const auto objdump = find_program("XRUN_OBJDUMP", {"objdump"});
  const std::string listing = objdump ? run_tool({*objdump, "-r", object}).output : "";
  std::multimap<std::string_view, std::string_view> calls;
  std::string_view caller;
  for (const std::string_view line : split(listing, '\n')) {
    if (line.ends_with("]:")) {
      const auto open = line.find('[') + 1;
      caller = function_of(line.substr(open, line.size() - 2 - open));
    } else if (contains(line, " R_")) {
      const std::string_view target = line.substr(line.rfind(' ') + 1);
      calls.emplace(caller, function_of(target.substr(0, target.find_first_of("+-"))));
    }
  }
  std::set<std::string> reached{"xrun_call"};
  for (std::vector<std::string_view> waiting{"xrun_call"}; !waiting.empty();) {
    const auto [first, last] = calls.equal_range(waiting.back());
    waiting.pop_back();
    for (auto call = first; call != last; ++call) {
      // A shared section, such as .data, would lead to every kernel.
      if (!call->second.starts_with('.') && reached.emplace(call->second).second)
        waiting.push_back(call->second);
    }
  }
  return reached;
}

}  // namespace

void describe_own_kernels(const Toolkit& toolkit, const BuildRequest& request,
                          const fs::path& object, const std::string& ptx, const std::string& cubin,
                          Build& build) {
  // The host's function for a template kernel is static, which shows only in its mangled name.
  std::set<std::string> reached;
  for (const std::string& name : reached_functions(object)) reached.insert(demangled(name));
  bool first = true;
  for (const auto& [section, content] : read_elf_sections(cubin)) {
    const std::string name(function_of(section));
    const bool own = contains(ptx, ".entry " + name + "(") && reached.contains(demangled(name));
    const auto kernel = own ? read_ptx_kernel(ptx, name) : std::nullopt;
    if (!kernel) continue;
    Build one{.log = build.log, .binary = cubin, .entry = name};
    describe_nvidia_build(*kernel, request, one);
    read_machine_code(*kernel, one);
    build.resources =
        std::exchange(first, false) ? one.resources : largest(build.resources, one.resources);
    build.ptx += one.ptx;
    if (request.disassemble && toolkit.nvdisasm)
      build.assembly += disassemble(*toolkit.nvdisasm, toolkit.scratch, *kernel, one);
  }
}

}  // namespace xrun::cuda
