// Compiles OpenCL C for an AMD chip with clang.
#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"
#include "offline/amd.hpp"
#include "offline/tool.hpp"
#include "readers/amd_assembly.hpp"
#include "readers/amd_note.hpp"
#include "readers/elf.hpp"

namespace xrun::offline {
namespace {

// clang writes "local memory (120000) exceeds limit (65536)".
void recognise_limit(Build& build) {
  const auto figure_after = [&](std::string_view label) -> std::optional<std::uint64_t> {
    const auto at = build.message.find(label);
    if (at == std::string::npos) return std::nullopt;
    return leading_number(build.message.substr(at + label.size()));
  };
  const auto needed = figure_after("error: local memory (");
  const auto limit = figure_after("exceeds limit (");
  if (needed && limit) refuse_local_memory(*needed, *limit, build);
}

// Nothing is linked, so no tool would refuse it. A driver supplies what printf calls.
std::optional<std::string_view> undefined_symbol(const std::vector<ElfSymbol>& symbols) {
  const auto found = std::ranges::find_if(symbols, [](const ElfSymbol& symbol) {
    return !symbol.defined && !symbol.name.empty() && !symbol.name.starts_with("__printf");
  });
  return found == symbols.end() ? std::nullopt : std::optional(found->name);
}

// The assembly knows what the note does not: which functions the kernel calls.
void add_listing(const AmdListing& listing, const std::vector<ElfSymbol>& symbols, Build& build) {
  if (listing.functions.empty()) return;
  build.assembly = listing.text;
  build.code = listing.canonical;
  build.code_kind = "machine";
  Resources& used = build.resources;
  used.spills = used.spills.value_or(false) || listing.spills;
  std::uint64_t bytes = 0;
  for (const ElfSymbol& symbol : symbols) {
    if (std::ranges::count(listing.functions, symbol.name) > 0) bytes += symbol.bytes;
  }
  used.code_bytes = bytes;
}

void warn_of_cap(const BuildRequest& request, Build& build) {
  const auto used = build.resources.registers;
  if (!request.max_registers || !used || *used <= *request.max_registers) return;
  build.warnings.push_back(fmt::format(
      "max_registers is {}, but the compiler used {} VGPRs: the cap is out of its range, and "
      "does not apply to AGPRs or called functions",
      *request.max_registers, *used));
}

class ClangCompiler : public Compiler {
 public:
  ClangCompiler(std::string chip, const fs::path& scratch)
      : chip_(std::move(chip)),
        folder_(scratch / "build"),
        libraries_(amd_libraries_for(tools_, chip_, scratch)) {}

  Build build(const BuildRequest& request) override {
    Build build{.options = options_for(request), .entry = request.kernel};
    const fs::path source = write_source(folder_, request);
    const fs::path assembly = folder_ / "kernel.s";
    const fs::path object = folder_ / "kernel.o";
    std::vector<std::string> compile{tools_.clang};
    compile.insert(compile.end(), build.options.begin(), build.options.end());
    compile.insert(compile.end(), {"-S", source, "-o", assembly});
    if (!run_compiler(compile, build) ||
        !run_compiler({tools_.clang, "-target", "amdgcn-amd-amdhsa", "-mcpu=" + chip_,
                       wave_option(build), "-c", assembly, "-o", object},
                      build)) {
      recognise_limit(build);
      return build;
    }
    build.binary = read_file(object).value_or("");
    const auto symbols = read_elf_symbols(read_elf_sections(build.binary));
    if (const auto name = undefined_symbol(symbols)) {
      build.message =
          fmt::format("{} uses '{}', which is defined nowhere", request.file_name, *name);
      return build;
    }
    if (!describe_kernel(read_amd_kernels(build.binary), request, build)) return build;
    add_listing(read_amd_listing(read_file(assembly).value_or(""), build.entry), symbols, build);
    warn_of_cap(request, build);
    build.outcome = BuildOutcome::built;
    return build;
  }

 private:
  // The assembler must agree with the compiler on the width of a wave.
  static std::string wave_option(const Build& build) {
    const bool wide = std::ranges::count(build.options, "-mwavefrontsize64") > 0;
    return wide ? "-mwavefrontsize64" : "-mno-wavefrontsize64";
  }

  [[nodiscard]] std::vector<std::string> options_for(const BuildRequest& request) const {
    std::vector<std::string> options{"-x",
                                     "cl",
                                     "-target",
                                     "amdgcn-amd-amdhsa",
                                     "-mcpu=" + chip_,
                                     "-O3",
                                     "--rocm-device-lib-path=" + libraries_.string()};
    // ROCm's runtime builds whole programs. Otherwise a helper that is not `static` must suit any
    // caller, and spills where the driver's build would not.
    const std::string whole_program = "-amdgpu-internalize-symbols";
    if (!contains(join(request.options, " "), whole_program))
      options.insert(options.end(), {"-mllvm", whole_program});
    if (request.max_registers) {
      // There is no option for it, only an attribute of kernels.
      options.push_back(fmt::format("-D__kernel=__kernel __attribute__((amdgpu_num_vgpr({})))",
                                    *request.max_registers));
      options.emplace_back("-Dkernel=__kernel");
    }
    for (const std::string& folder : request.include_folders) options.push_back("-I" + folder);
    for (std::string& option : standard_options(request)) options.push_back(std::move(option));
    return options;
  }

  AmdTools tools_ = find_amd_tools();
  std::string chip_;
  fs::path folder_;
  fs::path libraries_;
};

}  // namespace

std::unique_ptr<Compiler> make_amd_compiler(const std::string& chip, const fs::path& scratch) {
  return std::make_unique<ClangCompiler>(chip, scratch);
}

}  // namespace xrun::offline
