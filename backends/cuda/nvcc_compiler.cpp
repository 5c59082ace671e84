// Compiles a CUDA kernel or a host function with nvcc, which takes any file that a program can.
#include <fmt/format.h>

#include <algorithm>

#include "common/cuda_toolkits.hpp"
#include "common/host.hpp"
#include "common/text.hpp"
#include "cuda/compilers.hpp"
#include "cuda/own_kernels.hpp"
#include "host/linking.hpp"

namespace xrun::cuda {
namespace {

struct Nvcc {
  fs::path program;
  std::string name;  // "nvcc 13.0.88"
  fs::path libraries;
  std::string problem;  // instead of the rest, if there is none that suits
};

Nvcc find_nvcc(const Toolkit& toolkit, const std::string& arch) {
  std::vector<std::string> objections;
  for (const fs::path& program :
       toolkit_programs("XRUN_NVCC", "nvcc", toolkit_folders(toolkit.nvrtc, "bin"))) {
    const std::string about = run_tool({program, "--version"}).output;
    const std::size_t start = std::min(about.find(", V"), about.size());
    const std::string version =
        replace_all(about.substr(start, about.find('\n', start) - start), ", V", "");
    const auto major = static_cast<int>(leading_number(version).value_or(0));
    const std::string listed = run_tool({program, "--list-gpu-code"}).output;
    const auto lines = split(trim(listed), '\n');
    const std::vector<std::string> chips(lines.begin(), lines.end());
    const std::string objection = objection_to(major, chips, arch, toolkit.driver);
    const fs::path root = fs::canonical(program).parent_path().parent_path();
    if (objection.empty())
      return {program, "nvcc " + version, root / (fs::exists(root / "lib64") ? "lib64" : "lib")};
    objections.push_back(fmt::format(", and nvcc {} {}", version, objection));
  }
  if (const auto chosen = environment("XRUN_NVCC"); chosen && objections.empty())
    objections.push_back(fmt::format(", and XRUN_NVCC names no program ({})", *chosen));
  return {.problem = "it needs nvcc" + join(objections, "") +
                     "; install the CUDA Toolkit, or set XRUN_NVCC to its path"};
}

const Nvcc& nvcc_for(const Toolkit& toolkit, const std::string& arch) {
  static std::map<std::pair<std::string, std::optional<DriverVersion>>, Nvcc> known;
  const std::pair key(arch, toolkit.driver);
  if (!known.contains(key)) known[key] = find_nvcc(toolkit, arch);
  return known[key];
}

// pip's packages have libcudart.so.13, but not the libcudart.so that nvcc asks the linker for.
void add_link_names(const Nvcc& nvcc, const fs::path& folder, std::vector<std::string>& command) {
  if (!fs::exists(nvcc.libraries) || fs::exists(nvcc.libraries / "libcudart.so")) return;
  for (const fs::directory_entry& library : fs::directory_iterator(nvcc.libraries)) {
    const fs::path name = library.path().stem();
    if (name.string().starts_with("libcu") && name.extension() == ".so" &&
        !fs::exists(folder / name))
      fs::create_symlink(library, folder / name);
  }
  command.insert(command.end(), {"-L" + folder.string(), "-L" + nvcc.libraries.string()});
}

std::string architecture_option(const std::string& arch) {
  return fmt::format("-gencode=arch=compute_{},code={}", arch.substr(3), arch);
}

std::vector<std::string> nvcc_options(const BuildRequest& request, const std::string& arch) {
  std::vector<std::string> options = common_options(request);
  options.insert(options.begin(),
                 {architecture_option(arch), "--expt-relaxed-constexpr", "--extended-lambda"});
  for (std::string& word : option_words(request.options)) {
    // These two are NVRTC's alone.
    if (word != "-default-device" && word != "--no-cache") options.push_back(std::move(word));
  }
  return options;
}

// Each name is the first value of a variable, which the PTX then spells out in its mangled form.
std::string name_variables(std::span<const std::string> expressions) {
  std::string text;
  for (std::size_t index = 0; index < expressions.size(); ++index)
    text += fmt::format("__device__ const void* xrun_name_{} = (const void*){};\n", index,
                        expressions[index]);
  return text;
}

std::string mangled_name(std::string_view ptx, std::size_t index) {
  const std::string start = fmt::format("xrun_name_{} = ", index);
  const auto at = ptx.find(start);
  if (at == std::string_view::npos) return "";
  std::string_view name = ptx.substr(at + start.size());
  if (name.starts_with("generic(")) name.remove_prefix(8);
  return std::string(name.substr(0, name.find_first_of(");")));
}

// nvcc names its files after the source, and for a library also after the architecture.
fs::path kept_file(const fs::path& folder, std::string_view ending) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.path().stem().string().starts_with("xrun_source") &&
        entry.path().extension() == ending)
      return entry.path();
  }
  return {};
}

void add_library_options(const Nvcc& nvcc, const BuildRequest& request,
                         std::vector<std::string>& command) {
  // One runtime then serves all the libraries that a worker loads.
  command.insert(command.end(), {"-shared", "-cudart=shared", "-Xcompiler=-O2",
                                 "-Xcompiler=" + join(host_code_options(), ",")});
  // That step takes a second, and only relocatable device code needs it.
  const std::string given = join(request.options, " ");
  if (!contains(given, "-rdc") && !contains(given, "-relocatable"))
    command.emplace_back("--no-device-link");
  std::vector<std::string> options = linker_options(request);
  options.push_back("-rpath=" + nvcc.libraries.string());
  for (const std::string& option : options)
    command.insert(command.end(), {"-Xlinker", "\"" + option + "\""});
  std::ranges::move(link_inputs(request), std::back_inserter(command));
}

}  // namespace

Compiled compile_with_nvcc(const Toolkit& toolkit, const BuildRequest& request,
                           const std::string& arch) {
  Compiled compiled{{.options = nvcc_options(request, arch)}};
  Build& build = compiled.build;
  const Nvcc& nvcc = nvcc_for(toolkit, arch);
  if (!nvcc.problem.empty()) {
    build.message = nvcc.problem;
    return compiled;
  }
  build.compiler = nvcc.name;
  build.files_read[nvcc.program];
  const fs::path folder = toolkit.scratch / "nvcc";
  fs::remove_all(folder);
  make_folders(folder);
  std::vector<std::string> names = name_expressions(request);
  const fs::path source = folder / "xrun_source.cu";
  const fs::path output = folder / "output";
  write_file(source, request.host ? wrapped_source(request)
                                  : signature_declaration + request.source +
                                        open_namespaces(request) + name_variables(names));
  std::vector<std::string> command{nvcc.program, source,       "-o",  output,
                                   "--keep",     "--keep-dir", folder};
  std::ranges::copy(build.options, std::back_inserter(command));
  command.insert(command.end(), {"-MD", "-MF", folder / "headers"});
  if (request.host) {
    add_link_names(nvcc, folder, command);
    add_library_options(nvcc, request, command);
    if (!build_library(command, output, request, build)) return compiled;
    describe_own_kernels(toolkit, request, kept_file(folder, ".o"),
                         read_file(kept_file(folder, ".ptx")).value_or(""),
                         read_file(kept_file(folder, ".cubin")).value_or(""), build);
  } else {
    command.emplace_back("-cubin");
    if (!run_compiler(command, build)) {
      build.log = replace_all(build.log, folder.string() + "/", "");  // gone when the user reads it
      if (build.outcome == BuildOutcome::failed) describe_failure(request, build);
      return compiled;
    }
    build.binary = read_file(output).value_or("");
    compiled.ptx = read_file(kept_file(folder, ".ptx")).value_or("");
    for (std::size_t index = 0; index < names.size(); ++index)
      names[index] = mangled_name(compiled.ptx, index);
    describe_kernel(toolkit, request, names, compiled);
  }
  add_dependencies(folder / "headers", build);
  return compiled;
}

bool assemble_with_nvcc(const Toolkit& toolkit, const std::string& ptx, const std::string& arch,
                        Build& build) {
  const Nvcc& nvcc = nvcc_for(toolkit, arch);
  if (!nvcc.problem.empty()) return false;
  const fs::path source = toolkit.scratch / "edited.ptx";
  const fs::path output = toolkit.scratch / "edited.cubin";
  write_file(source, ptx);
  // With more registers than before, a block might no longer fit.
  const auto registers = std::max<std::int64_t>(build.resources.registers.value_or(255), 32);
  if (run_tool({nvcc.program, "-cubin", "-lineinfo", architecture_option(arch),
                fmt::format("--maxrregcount={}", registers), source, "-o", output})
          .exit_code != 0)
    return false;
  build.binary = read_file(output).value_or(build.binary);
  return true;
}

}  // namespace xrun::cuda
