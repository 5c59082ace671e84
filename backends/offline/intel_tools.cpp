// Finds ocloc, and the chips that it knows.
#include <fmt/format.h>

#include <algorithm>

#include "common/errors.hpp"
#include "common/text.hpp"
#include "offline/intel.hpp"
#include "offline/tool.hpp"

namespace xrun::offline {
namespace {

// The help lists them after "<device_type> can be:", among families, which give several binaries.
std::vector<std::string> chips_in_help(std::string_view help) {
  constexpr std::string_view label = "can be:";
  std::vector<std::string> chips;
  for (const std::string_view line : split(help, '\n')) {
    const auto at = line.find(label);
    if (at == std::string_view::npos) continue;
    for (const std::string_view piece : split(line.substr(at + label.size()), ',')) {
      const std::string_view name = trim(piece);
      if (is_intel_chip(name) && std::ranges::count(chips, name) == 0) chips.emplace_back(name);
    }
  }
  if (std::ranges::count(chips, "dg2-g10") > 0 && std::ranges::count(chips, "dg2") == 0) {
    chips.emplace_back("dg2");
  }
  return chips;
}

}  // namespace

bool is_intel_chip(std::string_view arch) {
  constexpr std::string_view stems =
      "bdw skl kbl cfl apl bxt glk whl aml cml icl lkf ehl jsl tgl rkl adl rpl dg1 dg2 acm ats pvc "
      "mtl arl lnl bmg ptl";
  return std::ranges::count(split(stems, ' '), arch.substr(0, 3)) > 0;
}

IntelTools find_intel_tools() {
  constexpr std::string_view packages =
      "intel-opencl-icd (or intel-ocloc, where that is a package)";
  IntelTools tools{require_program("XRUN_OCLOC", {"ocloc"}, {}, "Intel", packages)};
  tools.chips = chips_in_help(run_tool({tools.ocloc, "compile", "--help"}).output);
  if (tools.chips.empty()) {
    throw MachineError(fmt::format("{} lists no Intel chips; install {}, or set XRUN_OCLOC",
                                   tools.ocloc.string(), packages));
  }
  return tools;
}

std::string intel_compiler_for(const IntelTools& tools, const std::string& chip,
                               const fs::path& scratch) {
  if (std::ranges::count(tools.chips, chip) == 0) {
    throw MachineError(
        fmt::format("this ocloc does not know {}; set XRUN_OCLOC to a newer one, or {}", chip,
                    suggest(chip, tools.chips)));
  }
  // It answers with a file in its working folder.
  make_folders(scratch);
  const ToolResult result =
      run_tool({"env", "-C", scratch, tools.ocloc, "query", "OCL_DRIVER_VERSION"});
  const std::string version = read_file(scratch / "OCL_DRIVER_VERSION").value_or(result.output);
  return "ocloc " + std::string(trim(version.substr(0, version.find('\0'))));
}

}  // namespace xrun::offline
