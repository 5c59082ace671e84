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
    std::vector<const char*> names;
    std::vector<const char*> texts;
    for (const auto& [header, text] : stand_in_headers()) {
      names.push_back(header.c_str());
      texts.push_back(text.c_str());
    }
    nvrtc_.create(&program_, source.c_str(), name.c_str(), static_cast<int>(names.size()),
                  texts.data(), names.data());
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

std::vector<std::string> nvrtc_options(const Nvrtc& nvrtc, const BuildRequest& request,
                                       const std::string& arch) {
  // Unmarked functions count as device code, so that a header shared with the host compiles.
  std::vector<std::string> options{"-arch=" + arch, "-default-device"};
  // A hit in the driver's cache leaves the log empty, and the log has the figures.
  if (version_of(nvrtc) >= std::pair(12, 9)) options.emplace_back("--no-cache");
  std::ranges::move(common_options(request), std::back_inserter(options));
  std::ranges::move(one_per_string(request.options), std::back_inserter(options));
  return options;
}

std::vector<std::string> with_toolkit_headers(const Nvrtc& nvrtc,
                                              std::vector<std::string> options) {
  for (const fs::path& folder : toolkit_folders(nvrtc, "include")) {
    if (!fs::exists(folder / "cuda_fp16.h")) continue;
    options.push_back("-I" + folder.string());
    options.push_back("-I" + (folder / "cccl").string());
    break;
  }
  return options;
}

Compiled compile_source(const Toolkit& toolkit, const BuildRequest& request,
                        const std::string& arch, const std::string& source) {
  Compiled compiled{{.options = nvrtc_options(toolkit.nvrtc, request, arch)}};
  Build& build = compiled.build;
  std::vector<std::string> names = name_expressions(request);
  NvrtcProgram program(toolkit.nvrtc,
                       std::string(signature_declaration) + implicit_declarations + source +
                           open_namespaces(request),
                       request.file_name);
  const bool succeeded = program.compile(names, with_toolkit_headers(toolkit.nvrtc, build.options));
  build.log = clean_log(program.log());
  if (!succeeded) {
    describe_failure(request, build);
    return compiled;
  }
  for (std::string& name : names) name = program.lowered(name);
  build.binary = program.cubin();
  compiled.ptx = program.ptx();
  describe_kernel(toolkit, request, names, compiled);
  return compiled;
}

}  // namespace

Compiled compile_with_nvrtc(const Toolkit& toolkit, const BuildRequest& request,
                            const std::string& arch) {
  Compiled compiled = compile_source(toolkit, request, arch, request.source);
  if (compiled.build.outcome != BuildOutcome::failed) return compiled;
  // Only a source that fails as it stands is helped, so one that compiles is never changed.
  const std::string helped = includes_missed_in(compiled.build.log) +
                             without_host_functions(request.source, request.kernel);
  return helped == request.source ? compiled : compile_source(toolkit, request, arch, helped);
}

}  // namespace xrun::cuda
