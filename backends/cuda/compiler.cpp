// Compiles CUDA source with NVRTC or nvcc, for the architecture that it needs.
#include "cuda/compiler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <regex>

#include "common/c_words.hpp"
#include "common/text.hpp"
#include "cuda/compilers.hpp"
#include "cuda/machine_code.hpp"
#include "host/compiler_process.hpp"
#include "readers/cpp_signature.hpp"
#include "readers/nvidia.hpp"
#include "readers/ptx_races.hpp"
#include "readers/ptx_usage.hpp"
#include "readers/ptxas_log.hpp"

namespace xrun::cuda {
namespace {

// Takes the options such as -arch=sm_90a out of the request, and gives what the last one names.
std::optional<std::string> take_architecture(BuildRequest& request) {
  static const std::regex option(
      R"(\s(?:(?:-Xptxas|--ptxas-options)[=\s]+)?)"
      R"((?:-arch|--gpu-architecture)[=\s]+(?:sm|compute)_(\d+[af]?)(?=\s))");
  std::string options = "\n" + join(request.options, "\n") + "\n";
  std::optional<std::string> arch;
  for (std::smatch found; std::regex_search(options, found, option);) {
    arch = "sm_" + found.str(1);
    options = found.prefix().str() + found.suffix().str();
  }
  request.options.clear();
  for (const std::string_view rest : split(options, '\n')) {
    if (!trim(rest).empty()) request.options.emplace_back(trim(rest));
  }
  return arch;
}

// Machine code also runs on later chips of its major version, unless it is in one chip's own form.
bool runs_on(const std::string& arch, const std::string& target) {
  const auto built = leading_number(arch.substr(3)).value_or(0);
  const auto chip = leading_number(target.substr(3)).value_or(0);
  return built == chip || (built < chip && built / 10 == chip / 10 && !arch.ends_with('a'));
}

// From sm_90 on, some instructions exist only in the form that runs on one chip alone.
bool may_need_own_form(const Build& build, const std::string& arch) {
  return build.outcome == BuildOutcome::failed && !arch.ends_with('a') &&
         leading_number(arch.substr(3)) >= 90 &&
         (contains(build.log, ".target") || contains(build.log, "not_supported_before_SM_"));
}

std::optional<DriverVersion> driver_of(const Target& target) {
  if (!target.device) return std::nullopt;
  const auto numbers = split(std::string_view(target.device->driver).substr(strlen("CUDA ")), '.');
  return DriverVersion(leading_number(numbers.at(0)).value_or(0),
                       leading_number(numbers.at(1)).value_or(0));
}

class CudaCompiler : public Compiler {
 public:
  CudaCompiler(const Target& target, fs::path scratch)
      : toolkit_{nvrtc_for(target), driver_of(target)}, arch_(target.arch.value_or("")) {
    toolkit_.nvdisasm = find_nvdisasm(toolkit_.nvrtc);
    toolkit_.scratch = std::move(scratch);
  }

  Build build(const BuildRequest& asked) override {
    if (is_compiled(asked.source)) return take_binary(toolkit_, asked, arch_);
    BuildRequest request = asked;
    const std::string named = take_architecture(request).value_or(arch_);
    // Naming the plain chip takes nothing from a target such as sm_90a.
    const bool obeyed = named != chip_of(arch_) && runs_on(named, arch_) &&
                        std::ranges::count(architectures_of(toolkit_.nvrtc), chip_of(named)) > 0;
    const std::string arch = obeyed ? named : arch_;
    Build build = build_in_needed_form(request, arch);
    if (chip_of(named) != chip_of(arch_)) {
      build.warnings.push_back(
          obeyed
              ? fmt::format("it is built for {}, as its options ask, and not for {}", named, arch_)
              : fmt::format("its options ask for {0}, which does not work for {1}, so it is "
                            "built for {1}",
                            named, arch_));
    }
    return build;
  }

 private:
  [[nodiscard]] Build build_in_needed_form(const BuildRequest& request,
                                           const std::string& arch) const {
    Build build = build_for(request, arch);
    if (!may_need_own_form(build, arch)) return build;
    const std::string own_form = chip_of(arch_) + "a";
    Build again = build_for(request, own_form);
    if (toolkit_.driver) return again;  // it is for a GPU that is here
    if (again.outcome != BuildOutcome::failed)
      build.message = fmt::format("it needs {0}; use --target {0}: {1}", own_form, build.message);
    return build;
  }

  [[nodiscard]] Build build_for(const BuildRequest& request, const std::string& arch) const {
    auto [build, ptx] =
        (runs_a_program(request) ? compile_with_nvcc : compile_with_nvrtc)(toolkit_, request, arch);
    if (request.warp_order == WarpOrder::any || request.host ||
        build.outcome != BuildOutcome::built)
      return build;
    const auto exposed = with_races_exposed(ptx.substr(0, ptx.find('\0')), request.warp_order);
    if (exposed && !assemble_with_nvcc(toolkit_, *exposed, arch, build)) {
      build.message =
          "the race check saw no atomics and only one order of the warps, since nvcc is missing "
          "or does not take the kernel's PTX";
    }
    return build;
  }

  Toolkit toolkit_;
  std::string arch_;
};

}  // namespace

std::vector<std::string> common_options(const BuildRequest& request) {
  std::vector<std::string> options{"--ptxas-options=-v"};
  // Correctly rounded division and square root are the default.
  if (request.precision == Precision::fast) options.emplace_back("--use_fast_math");
  if (request.max_registers)
    options.push_back(fmt::format("--maxrregcount={}", *request.max_registers));
  if (!contains(join(request.options, " "), "-std")) options.emplace_back("-std=c++17");
  for (const std::string& folder : request.include_folders) options.push_back("-I" + folder);
  return options;
}

std::string open_namespaces(const BuildRequest& request) {
  const std::string name = request.kernel.substr(0, request.kernel.find('<'));
  std::string text = added_lines_marker;
  for (auto end = name.find("::", 1); !request.constants.empty() && end != std::string::npos;
       end = name.find("::", end + 1)) {
    text += fmt::format("using namespace {};\n", name.substr(0, end));
  }
  return text;
}

std::vector<std::string> name_expressions(const BuildRequest& request) {
  std::vector<std::string> expressions{"&" + request.kernel,
                                       "&xrun_signature<decltype(&" + request.kernel + ")>"};
  for (const std::string& name : request.constants) expressions.push_back("&" + name);
  return expressions;
}

void describe_failure(const BuildRequest& request, Build& build) {
  const auto limit = ptxas_limit_message(build.log);
  build.outcome = limit ? BuildOutcome::over_limit : BuildOutcome::failed;
  build.message = limit.value_or(explain_failure(build.log, request));
}

void describe_kernel(const Toolkit& toolkit, const BuildRequest& request,
                     std::span<const std::string> mangled_names, Compiled& compiled) {
  Build& build = compiled.build;
  build.entry = mangled_names[0];
  const auto kernel = read_ptx_kernel(compiled.ptx, build.entry);
  if (!kernel || build.binary.empty() || !contains(compiled.ptx, ".entry " + build.entry)) {
    build.message = fmt::format(
        "the compiler made no machine code for '{}'; it must be a __global__ function, built "
        "without -dlto or another -arch. For a function of the host, write `host` in place of "
        "`kernel`",
        request.kernel);
    return;
  }
  for (std::size_t index = 0; index < request.constants.size(); ++index)
    build.symbols[request.constants[index]] = mangled_names[2 + index];
  Signature signature = read_cpp_signature(mangled_names[1], kernel->parameter_bytes);
  signature.passes_shared_and_constant = false;
  add_ptx_usage(*kernel, build.entry, signature);
  build.signature = std::move(signature);
  describe_nvidia_build(*kernel, request, build);
  read_machine_code(*kernel, build);
  if (request.disassemble && toolkit.nvdisasm)
    build.assembly = disassemble(*toolkit.nvdisasm, toolkit.scratch, *kernel, build);
  build.outcome = BuildOutcome::built;
}

Nvrtc nvrtc_for(const Target& target) {
  return open_nvrtc(target.arch.value_or(""), driver_of(target));
}

std::optional<fs::path> find_nvdisasm(const Nvrtc& nvrtc) {
  return find_program("XRUN_NVDISASM", {"nvdisasm"}, toolkit_folders(nvrtc, "bin"));
}

std::unique_ptr<Compiler> make_compiler(const Target& target, const Workspace& workspace) {
  return std::make_unique<CudaCompiler>(target, workspace.own);
}

}  // namespace xrun::cuda
