// The environment that makes a program load the hooks.
#include "protocol/settings.hpp"

#include <cmath>

#include "common/cuda_toolkits.hpp"
#include "common/errors.hpp"
#include "common/host.hpp"
#include "common/text.hpp"
#include "protocol/places.hpp"

namespace xrun::hooks {
namespace {

fs::path hook_library(const std::string& name) {
  // The first is where a build folder has them.
  for (const char* from_program : {"hooks", XRUN_HOOKS_FROM_PROGRAM}) {
    std::error_code absent;
    fs::path library = fs::canonical(
        own_executable().parent_path() / from_program / ("libxrun-" + name + ".so"), absent);
    if (!absent) return library;
  }
  throw MachineError("the libraries that capture needs are not with " + own_executable().string() +
                     "; install xrun with 'cmake --install', which copies them too");
}

}  // namespace

Environment settings_for_listing(const fs::path& times_folder) {
  make_folders(times_folder / "vendors");
  write_file(times_folder / "vendors/xrun.icd", hook_library("opencl").string() + "\n");
  return {{times_variable, times_folder},
          {vendors_variable, environment("OCL_ICD_VENDORS").value_or("")},
          {drivers_variable, environment("OCL_ICD_FILENAMES").value_or("")},
          {cupti_variable, join(cuda_library_candidates("libcupti.so", {".13", ".12", ""}), "\n")},
          // Older loaders put a file's name right after this.
          {"OCL_ICD_VENDORS", times_folder / "vendors/"},
          {"CUDA_INJECTION64_PATH", hook_library("cuda")}};
}

Environment settings_for_saving(const SaveRequest& request) {
  write_file(request.folder / count_file, std::string(sizeof(std::uint64_t), '\0'));
  Environment settings{{save_variable, request.folder},
                       {kernel_variable, request.kernel},
                       {launch_variable, std::to_string(request.launch)},
                       {timeout_variable, std::to_string(std::llround(request.timeout_s * 1000))}};
  if (!request.wants_source) return settings;
  const auto auditors = environment("LD_AUDIT");
  settings["LD_AUDIT"] = hook_library("nvrtc").string() + (auditors ? ":" + *auditors : "");
  // A binary from one of these caches would hide its source.
  settings.insert({{"PYOPENCL_NO_CACHE", "1"},
                   {"OPENCV_OPENCL_CACHE_ENABLE", "0"},
                   {"CUPY_CACHE_IN_MEMORY", "1"},
                   {"USE_PYTORCH_KERNEL_CACHE", "0"}});
  return settings;
}

}  // namespace xrun::hooks
