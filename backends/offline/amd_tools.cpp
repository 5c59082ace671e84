// Finds clang and ROCm's device libraries, and the chips that they serve together.
#include <fmt/format.h>

#include <algorithm>

#include "common/errors.hpp"
#include "common/hash.hpp"
#include "common/host.hpp"
#include "common/text.hpp"
#include "offline/amd.hpp"
#include "offline/tool.hpp"
#include "readers/build_log.hpp"

namespace xrun::offline {
namespace {

constexpr int newest_clang = 24;
constexpr int oldest_clang = 15;

fs::path rocm_folder() { return environment("ROCM_PATH").value_or("/opt/rocm"); }

bool holds_libraries(const fs::path& folder) {
  std::error_code ignored;
  return fs::exists(folder / "ocml.bc", ignored);
}

fs::path find_libraries(const fs::path& clang) {
  if (const auto chosen = environment("XRUN_ROCM_DEVICE_LIBS")) {
    if (holds_libraries(*chosen)) return fs::absolute(*chosen);
    throw MachineError(fmt::format(
        "XRUN_ROCM_DEVICE_LIBS is '{}', which holds no ocml.bc; correct it, or unset it and "
        "install rocm-device-libs",
        *chosen));
  }
  const fs::path prefix = fs::canonical(clang).parent_path().parent_path();
  std::vector<fs::path> parents{prefix, prefix / "lib", prefix.parent_path(), rocm_folder()};
  for (int version = newest_clang; version >= oldest_clang; --version) {
    const fs::path resources = fmt::format("/usr/lib/llvm-{0}/lib/clang/{0}", version);
    parents.insert(parents.end(), {resources, resources / "lib"});
  }
  parents.insert(parents.end(),
                 {"/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu", "/usr/lib64"});
  for (const fs::path& parent : parents) {
    if (holds_libraries(parent / "amdgcn/bitcode")) return parent / "amdgcn/bitcode";
  }
  throw MachineError(
      "--target for AMD chips needs ROCm's device libraries; install rocm-device-libs, or set "
      "XRUN_ROCM_DEVICE_LIBS to the folder of ocml.bc");
}

// Each clang needs files that older libraries lack: clang 22 refuses those of ROCm 5.
bool accepts_its_libraries(const fs::path& clang) {
  const ToolResult result =
      run_tool({clang, "-###", "-c", "-x", "cl", "-target", "amdgcn-amd-amdhsa", "-mcpu=gfx900",
                "--rocm-device-lib-path=" + find_libraries(clang).string(), "/dev/null"});
  return !contains(result.errors, "device library for ABI version");
}

fs::path find_clang() {
  // ROCm's own goes first, as a distribution's may be too old to read ROCm's libraries.
  std::vector<std::string> names{"amdclang"};
  for (int version = newest_clang; version >= oldest_clang; --version) {
    names.push_back(fmt::format("clang-{}", version));
  }
  names.emplace_back("clang");
  const std::vector<fs::path> folders{rocm_folder() / "bin", rocm_folder() / "llvm/bin"};
  fs::path first =
      require_program("XRUN_CLANG", names, folders, "AMD", "clang-19 and rocm-device-libs");
  if (environment("XRUN_CLANG")) return first;
  for (const std::string& name : names) {
    const auto clang = find_program("XRUN_CLANG", {name}, folders);
    if (clang && accepts_its_libraries(*clang)) return *clang;
  }
  return first;  // its own error then says what is missing
}

std::string version_file(const std::string& chip) {
  return "oclc_isa_version_" + chip.substr(3) + ".bc";
}

bool has_version_file(const AmdTools& tools, const std::string& chip) {
  return fs::exists(tools.libraries / version_file(chip));
}

// A chip's own file holds nothing but its version as a number. Libraries that know gfx940 take the
// same paths for these later chips as for gfx940 and gfx1030, so only that number is lacking.
bool needs_only_its_number(const AmdTools& tools, const std::string& chip) {
  return (chip.starts_with("gfx94") || chip.starts_with("gfx110")) &&
         has_version_file(tools, "gfx940");
}

bool is_served(const AmdTools& tools, const std::string& chip) {
  return has_version_file(tools, chip) || needs_only_its_number(tools, chip);
}

// 9402 for gfx942.
std::uint64_t isa_version(const std::string& chip) {
  const std::uint64_t digits = leading_number(chip.substr(3)).value_or(0);
  return (digits / 10 * 100) + (digits % 10);
}

}  // namespace

AmdTools find_amd_tools() {
  AmdTools tools{.clang = find_clang()};
  const ToolResult result = run_tool(
      {tools.clang, "-target", "amdgcn-amd-amdhsa", "-nogpulib", "--print-supported-cpus"});
  const std::string printed = result.errors + result.output;
  for (const std::string_view whole_line : split(printed, '\n')) {
    const std::string_view line = trim(whole_line);
    if (contains(line, "clang version")) tools.version = line;
    if (is_amd_chip(line) && !contains(line, "generic")) tools.known_chips.emplace_back(line);
  }
  if (tools.known_chips.empty()) {
    throw MachineError(
        fmt::format("{} cannot compile for AMD chips; install clang-19, or set XRUN_CLANG",
                    tools.clang.string()));
  }
  std::ranges::stable_sort(tools.known_chips, {}, &std::string::size);
  tools.libraries = find_libraries(tools.clang);
  return tools;
}

std::vector<std::string> amd_chips(const AmdTools& tools) {
  std::vector<std::string> chips = tools.known_chips;
  std::erase_if(chips, [&](const std::string& chip) { return !is_served(tools, chip); });
  return chips;
}

std::string amd_compiler_for(const AmdTools& tools, const std::string& chip) {
  if (std::ranges::count(tools.known_chips, chip) == 0) {
    throw MachineError(fmt::format("{} does not know {}; set XRUN_CLANG to a newer one, or {}",
                                   tools.version, chip, suggest(chip, amd_chips(tools))));
  }
  if (!is_served(tools, chip)) {
    throw MachineError(fmt::format(
        "the device libraries in {} do not support {}; install a newer rocm-device-libs (ROCm and "
        "conda-forge have one), and set XRUN_ROCM_DEVICE_LIBS to its folder",
        tools.libraries.string(), chip));
  }
  // The libraries carry no version of their own.
  Key content;
  for (const char* name : {"ocml.bc", "ockl.bc", "opencl.bc"}) {
    content.add(sha256_of_file(tools.libraries / name));
  }
  return fmt::format("{}, device libraries {}{}", tools.version, content.digest(8),
                     has_version_file(tools, chip) ? "" : " (older than the chip)");
}

fs::path amd_libraries_for(const AmdTools& tools, const std::string& chip,
                           const fs::path& scratch) {
  if (has_version_file(tools, chip)) return tools.libraries;
  fs::path folder = scratch / "libraries";
  fs::remove_all(folder);
  make_folders(folder);
  for (const auto& file : fs::directory_iterator(tools.libraries)) {
    fs::create_symlink(file.path(), folder / file.path().filename());
  }
  const fs::path source = scratch / "version.ll";
  write_file(
      source,
      fmt::format("@__oclc_ISA_version = linkonce_odr protected addrspace(4) constant i32 {}\n",
                  isa_version(chip)));
  const ToolResult result =
      run_tool({tools.clang, "-target", "amdgcn-amd-amdhsa", "-nogpulib", "-O0", "-c", "-emit-llvm",
                source, "-o", folder / version_file(chip)});
  if (result.exit_code != 0) {
    throw MachineError(
        fmt::format("cannot fit the device libraries to {}: {}", chip, first_error(result.errors)));
  }
  return folder;
}

}  // namespace xrun::offline
