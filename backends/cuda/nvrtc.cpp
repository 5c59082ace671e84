// Finds NVRTC, and the toolkit around it.
#include "cuda/nvrtc.hpp"

#include <fmt/format.h>

#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/host.hpp"

namespace xrun::cuda {
namespace {

std::vector<std::string> nvrtc_candidates() {
  if (const auto chosen = environment("XRUN_NVRTC")) return {*chosen};
  // A toolkit that the user picked, as environment modules do, comes before the system's.
  std::vector<std::string> folders;
  for (const char* variable : {"CUDA_HOME", "CUDA_PATH"}) {
    if (const auto root = environment(variable)) {
      folders.insert(folders.end(), {*root + "/lib64/", *root + "/lib/"});
    }
  }
  folders.insert(folders.end(), {"", "/usr/local/cuda/lib64/", "/opt/cuda/lib64/"});
  std::vector<std::string> candidates;
  for (const std::string& folder : folders) {
    for (const char* suffix : {".13", ".12", ".11.2", ""}) {
      candidates.push_back(folder + "libnvrtc.so" + suffix);
    }
  }
  return candidates;
}

}  // namespace

Nvrtc open_nvrtc() {
  for (const std::string& candidate : nvrtc_candidates()) {
    const auto library = Library::open(candidate);
    if (!library) continue;
    Nvrtc nvrtc{*library};
    // NVRTC opens its built-ins by name alone, which fails outside the loader's search path.
    const auto [major, minor] = version_of(nvrtc);
    Library::open(library->path().parent_path() /
                  fmt::format("libnvrtc-builtins.so.{}.{}", major, minor));
    return nvrtc;
  }
  throw MachineError(
      "no NVRTC (libnvrtc.so); install the CUDA Toolkit to compile CUDA, or set XRUN_NVRTC to the "
      "library's path");
}

std::pair<int, int> version_of(const Nvrtc& nvrtc) {
  std::pair<int, int> version;
  nvrtc.version(&version.first, &version.second);
  return version;
}

std::string name_of(const Nvrtc& nvrtc) {
  const auto [major, minor] = version_of(nvrtc);
  const std::string version = fmt::format("{}.{}", major, minor);
  // Only the file's name tells the patch level.
  const std::string file = nvrtc.library.path().filename();
  const auto full = file.find(version + ".");
  return "NVRTC " + (full == std::string::npos ? version : file.substr(full));
}

std::vector<int> architectures_of(const Nvrtc& nvrtc) {
  int count = 0;
  nvrtc.architecture_count(&count);
  std::vector<int> numbers(static_cast<std::size_t>(count));
  nvrtc.architectures(numbers.data());
  return numbers;
}

std::vector<fs::path> toolkit_folders(const Nvrtc& nvrtc, const std::string& folder) {
  std::vector<fs::path> found;
  // The library lies in lib64, in lib/<triplet>, or in targets/<triplet>/lib.
  fs::path root = nvrtc.library.path().parent_path();
  for (int level = 0; level < 3; ++level) {
    root = root.parent_path();
    std::error_code ignored;
    if (fs::is_directory(root / folder, ignored)) found.push_back(root / folder);
  }
  return found;
}

}  // namespace xrun::cuda
