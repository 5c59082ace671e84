// Compiles CUDA source to a cubin with NVRTC, which is quick but takes device code alone.
#include <algorithm>

#include "common/text.hpp"
#include "cuda/compilers.hpp"
#include "cuda/headers.hpp"
#include "cuda/host_code.hpp"
#include "readers/build_log.hpp"

namespace xrun::cuda {
namespace {

class NvrtcProgram : public Handle {
 public:
  NvrtcProgram(const Nvrtc& nvrtc, const std::string& source, const std::string& name)
      : nvrtc_(nvrtc) {
    nvrtc_.create(&program_, source.c_str(), name.c_str(), 0, nullptr, nullptr);
  }
  ~NvrtcProgram() override { nvrtc_.destroy(&program_); }

  bool compile(const std::vector<std::string>& expressions,
               const std::vector<std::string>& options) {
    for (const std::string& expression : expressions) nvrtc_.add_name(program_, expression.c_str());
    std::vector<const char*> words(options.size());
    std::ranges::transform(options, words.begin(), &std::string::c_str);
    return nvrtc_.compile(program_, static_cast<int>(words.size()), words.data()) == 0;
  }
  [[nodiscard]] std::string lowered(const std::string& expression) const {
    const char* name = nullptr;
    return nvrtc_.lowered_name(program_, expression.c_str(), &name) == 0 ? name : "";
  }
  [[nodiscard]] std::string log() const { return fetch(nvrtc_.log_size, nvrtc_.log); }
  [[nodiscard]] std::string cubin() const { return fetch(nvrtc_.cubin_size, nvrtc_.cubin); }
  [[nodiscard]] std::string ptx() const { return fetch(nvrtc_.ptx_size, nvrtc_.ptx); }

 private:
  std::string fetch(int (*size_of)(Program, std::size_t*), int (*get)(Program, char*)) const {
    std::size_t size = 0;
    size_of(program_, &size);
    std::string bytes(size, '\0');
    if (size > 0) get(program_, bytes.data());
    return bytes;
  }

  const Nvrtc& nvrtc_;
  Program program_ = nullptr;
};

// NVRTC takes one option in each string, with its value attached.
std::vector<std::string> one_per_string(const std::vector<std::string>& options) {
  std::vector<std::string> separate;
  for (const std::string& option : options) {
    const std::string marked =
        replace_all(replace_all(option, "-Xptxas ", "-Xptxas="), " -", "\n-");
    for (const std::string_view word : split(marked, '\n')) separate.emplace_back(trim(word));
  }
  return separate;
}

// The same for each spelling of an option. ptxas's options add up, so those keep their values.
std::string option_name(const std::string& option) {
  std::string name = option.substr(std::min(option.find_first_not_of('-'), option.size()));
  if (name.starts_with("ptxas-options")) return name;
  name = name.substr(0, name.find_first_of("= "));
  return name == "device-as-default-execution-space" ? "default-device" : name;
}

std::vector<std::string> nvrtc_options(const Nvrtc& nvrtc, const BuildRequest& request,
                                       const std::string& arch) {
  // Unmarked functions count as device code, so that a header shared with the host compiles.
  std::vector<std::string> options{"-default-device"};
  // A hit in the driver's cache leaves the log empty, and the log has the figures.
  if (version_of(nvrtc) >= std::pair(12, 9)) options.emplace_back("--no-cache");
  std::ranges::move(common_options(request), std::back_inserter(options));
  // Before 12.9, NVRTC refuses an option that is given twice, so the user's replaces xrun's.
  const std::vector<std::string> users = one_per_string(request.options);
  std::erase_if(options, [&](const std::string& own) {
    return !own.starts_with("-I") && std::ranges::count(users, option_name(own), option_name) > 0;
  });
  options.insert(options.begin(), "-arch=" + arch);
  options.insert(options.end(), users.begin(), users.end());
  return options;
}

// Without help, a source gets no name unasked, and a stand-in only for a header that is missing.
enum class Help : std::uint8_t { none, like_nvcc };

std::vector<std::string> with_header_folders(const Toolkit& toolkit, Help help,
                                             std::vector<std::string> options) {
  for (const fs::path& folder : header_folders(toolkit.nvrtc))
    options.push_back("-I" + folder.string());
  // They usually come first, since the real headers of these names are for the host.
  options.insert(help == Help::like_nvcc ? options.begin() : options.end(),
                 "-I" + stand_in_folder(toolkit.scratch).string());
  return options;
}

Compiled compile_source(const Toolkit& toolkit, const BuildRequest& request,
                        const std::string& arch, const std::string& source, Help help) {
  Compiled compiled{{.options = nvrtc_options(toolkit.nvrtc, request, arch)}};
  Build& build = compiled.build;
  std::vector<std::string> names = name_expressions(request);
  NvrtcProgram program(toolkit.nvrtc,
                       std::string(signature_declaration) +
                           (help == Help::none ? "" : implicit_declarations) + source +
                           open_namespaces(request),
                       request.file_name);
  const bool succeeded = program.compile(names, with_header_folders(toolkit, help, build.options));
  build.log = clean_log(program.log());
  if (!succeeded) {
    describe_failure(request, build);
    return compiled;
  }
  for (std::string& name : names) name = program.lowered(name);
  // NVRTC's name may not tell an update, and pip updates the headers apart from it.
  build.files_read[toolkit.nvrtc.library.path()];
  for (const fs::path& folder : header_folders(toolkit.nvrtc)) build.files_read[folder];
  build.binary = program.cubin();
  compiled.ptx = program.ptx();
  describe_kernel(toolkit, request, names, compiled);
  return compiled;
}

}  // namespace

Compiled compile_with_nvrtc(const Toolkit& toolkit, const BuildRequest& request,
                            const std::string& arch) {
  Compiled compiled = compile_source(toolkit, request, arch, request.source, Help::like_nvcc);
  if (compiled.build.outcome != BuildOutcome::failed) return compiled;
  // Only a source that fails as it stands is helped, so one that compiles is never changed.
  const std::string helped = includes_missed_in(compiled.build.log) +
                             without_host_functions(request.source, request.kernel);
  if (helped != request.source)
    compiled = compile_source(toolkit, request, arch, helped, Help::like_nvcc);
  const Build& build = compiled.build;
  if (build.outcome != BuildOutcome::failed || contains(build.log, "static assertion failed") ||
      contains(build.log, "#error directive"))
    return compiled;
  // A source written for NVRTC may declare a name such as `ulong` or INFINITY in its own way.
  Compiled plain = compile_source(toolkit, request, arch, request.source, Help::none);
  return plain.build.outcome == BuildOutcome::built ? plain : compiled;
}

}  // namespace xrun::cuda
