// Finds NVRTC, and the toolkit around it.
#include "cuda/nvrtc.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "common/cuda_toolkits.hpp"
#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/host.hpp"
#include "common/text.hpp"

namespace xrun::cuda {
namespace {

std::vector<std::string> nvrtc_candidates() {
  if (const auto chosen = environment("XRUN_NVRTC")) return {*chosen};
  return cuda_library_candidates("libnvrtc.so", {".13", ".12", ".11.2", ""});
}

}  // namespace

std::string chip_of(const std::string& arch) {
  return arch.substr(0, arch.find_last_not_of("af") + 1);
}

std::string objection_to(int major, const std::vector<std::string>& chips, const std::string& arch,
                         std::optional<DriverVersion> driver) {
  if (chips.empty()) return "compiles for no GPU";
  if (!arch.empty() && std::ranges::count(chips, chip_of(arch)) == 0)
    return fmt::format("cannot compile for {}, only for {}", arch, join(chips, ", "));
  // A driver loads the machine code of any toolkit of its own major version, or of an older one.
  if (driver && driver->first < major) {
    return fmt::format("needs a driver for CUDA {}, and this one is for CUDA {}.{}", major,
                       driver->first, driver->second);
  }
  return "";
}

Nvrtc open_nvrtc(const std::string& arch, std::optional<DriverVersion> driver) {
  std::set<fs::path> seen;
  std::vector<std::string> objections;
  for (const std::string& candidate : nvrtc_candidates()) {
    const auto library = Library::open(candidate);
    if (!library && environment("XRUN_NVRTC")) {
      throw MachineError(
          fmt::format("XRUN_NVRTC names no NVRTC that loads ({}); correct it, or unset it and "
                      "install the CUDA Toolkit",
                      dlerror()));
    }
    if (!library || !seen.insert(library->path()).second) continue;
    if (static_cast<void (*)()>(library->optional("nvrtcGetSupportedArchs")) == nullptr) {
      objections.push_back(library->path().string() + " is older than NVRTC 11.2");
      continue;
    }
    Nvrtc nvrtc{*library};
    const auto [major, minor] = version_of(nvrtc);
    const std::string objection = objection_to(major, architectures_of(nvrtc), arch, driver);
    if (!objection.empty()) {
      objections.push_back(name_of(nvrtc) + " " + objection);
      continue;
    }
    // NVRTC opens its built-ins by name alone, which fails outside the loader's search path.
    Library::open(library->path().parent_path() /
                  fmt::format("libnvrtc-builtins.so.{}.{}", major, minor));
    return nvrtc;
  }
  if (!objections.empty()) {
    throw MachineError(join(objections, "; ") +
                       "; install another version of the CUDA Toolkit, or set XRUN_NVRTC to its "
                       "library");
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

std::vector<std::string> architectures_of(const Nvrtc& nvrtc) {
  int count = 0;
  nvrtc.architecture_count(&count);
  std::vector<int> numbers(static_cast<std::size_t>(count));
  nvrtc.architectures(numbers.data());
  std::vector<std::string> names;
  names.reserve(numbers.size());
  for (const int number : numbers) names.push_back(fmt::format("sm_{}", number));
  return names;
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

std::vector<fs::path> header_folders(const Nvrtc& nvrtc) {
  for (const fs::path& folder : toolkit_folders(nvrtc, "include")) {
    if (fs::exists(folder / "cuda_fp16.h")) return {folder, folder / "cccl"};
  }
  // pip's CUDA 11 and 12 keep each part in a folder of its own, beside NVRTC's.
  std::vector<fs::path> folders;
  for (const char* part : {"cuda_runtime/include", "cuda_cccl/include", "cuda_nvcc/include"})
    std::ranges::move(toolkit_folders(nvrtc, part), std::back_inserter(folders));
  return folders;
}

}  // namespace xrun::cuda
