// What compiling with clang and with ocloc have in common.
#include "offline/tool.hpp"

#include <fmt/format.h>

#include "common/errors.hpp"
#include "common/host.hpp"
#include "common/text.hpp"

namespace xrun::offline {

fs::path require_program(const char* setting, const std::vector<std::string>& names,
                         const std::vector<fs::path>& more_folders, std::string_view vendor,
                         std::string_view packages) {
  if (const auto found = find_program(setting, names, more_folders)) return *found;
  if (const auto chosen = environment(setting)) {
    throw MachineError(
        fmt::format("{} is '{}', which is no program; correct it, or unset it and install {}",
                    setting, *chosen, packages));
  }
  throw MachineError(fmt::format("--target for {} chips needs {}; install {}, or set {}", vendor,
                                 names.back(), packages, setting));
}

std::vector<std::string> standard_options(const BuildRequest& request) {
  std::vector<std::string> options{"-cl-kernel-arg-info"};
  if (request.precision == Precision::fast) options.emplace_back("-cl-fast-relaxed-math");
  if (request.precision == Precision::ieee) {
    options.emplace_back("-cl-fp32-correctly-rounded-divide-sqrt");
  }
  // A driver would split them at spaces.
  for (const std::string& option : request.options) {
    for (const std::string_view word : split(option, ' ')) {
      if (!word.empty()) options.emplace_back(word);
    }
  }
  return options;
}

fs::path write_source(const fs::path& folder, const BuildRequest& request) {
  fs::remove_all(folder);
  make_folders(folder);
  fs::path file = folder / "kernel.cl";
  write_file(file, request.source);
  return file;
}

bool describe_kernel(const BinaryKernels& kernels, const BuildRequest& request, Build& build) {
  if (const auto found = kernels.find(request.kernel); found != kernels.end()) {
    describe_build(found->second, build);
    return true;
  }
  std::vector<std::string> names;
  for (const auto& [name, kernel] : kernels) names.push_back(name);
  build.message =
      names.empty() ? fmt::format("the compiler's output for {} has no kernel, so none named '{}'",
                                  request.file_name, request.kernel)
                    : missing_kernel_message(request, names);
  return false;
}

void refuse_local_memory(std::uint64_t needed, std::uint64_t limit, Build& build) {
  build.outcome = BuildOutcome::over_limit;
  build.message = fmt::format("needs {} bytes of __local memory; the limit is {} bytes ({})",
                              needed, limit, format_bytes(limit));
}

}  // namespace xrun::offline
