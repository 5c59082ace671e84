// Finds out why an installed OpenCL driver offers nothing, which the ICD loader keeps to itself.
#include "opencl/drivers.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <map>

#include "common/files.hpp"
#include "common/host.hpp"
#include "common/text.hpp"
#include "opencl/api.hpp"

namespace xrun::opencl {
namespace {

// A loader that is not the system's, such as conda's, reads the folder of its own prefix.
fs::path default_vendors_folder() {
  Dl_info loader{};
  std::error_code absent;
  if (dladdr(dlsym(RTLD_DEFAULT, "clGetPlatformIDs"), &loader) != 0) {
    fs::path own = fs::path(loader.dli_fname).parent_path().parent_path() / "etc/OpenCL/vendors";
    if (fs::is_directory(own, absent)) return own;
  }
  return "/etc/OpenCL/vendors";
}

// The libraries that ocl-icd or Khronos's loader would load, each with the file or variable that
// names it.
std::map<std::string, std::string> registered_drivers() {
  std::map<std::string, std::string> drivers;
  const auto add_icd_file = [&](const fs::path& file) {
    const std::string text = read_file(file).value_or("");
    const std::string library(trim(text.substr(0, text.find('\n'))));
    if (!library.empty()) drivers.emplace(library, file.string());
  };
  const std::string listed = environment("OCL_ICD_FILENAMES").value_or("");
  for (const std::string_view library : split(listed, ':'))
    drivers.emplace(library, "OCL_ICD_FILENAMES");

  const fs::path usual = environment("OPENCL_VENDOR_PATH").value_or(default_vendors_folder());
  const auto setting = environment("OCL_ICD_VENDORS");
  const fs::path chosen = setting.value_or(usual);
  std::error_code absent;
  if (!setting || fs::is_directory(chosen, absent)) {
    for (const fs::directory_entry& entry : fs::directory_iterator(chosen, absent)) {
      if (entry.path().extension() == ".icd") add_icd_file(entry.path());
    }
  } else if (chosen.extension() == ".icd") {
    const bool in_usual = !chosen.has_parent_path() && fs::exists(usual / chosen, absent);
    add_icd_file(in_usual ? usual / chosen : chosen);
  } else {
    drivers.emplace(chosen.string(), "OCL_ICD_VENDORS");
  }
  return drivers;
}

// The library stays open, since a driver may have started threads in it.
std::optional<std::string> load_error(const std::string& library) {
  void* handle = dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (handle != nullptr && (dlsym(handle, "clIcdGetPlatformIDsKHR") != nullptr ||
                            dlsym(handle, "clGetExtensionFunctionAddress") != nullptr))
    return std::nullopt;
  const char* error = dlerror();
  return error != nullptr ? error : "no reason is given";
}

}  // namespace

std::vector<std::string> driver_problems() {
  std::vector<std::string> problems;
  std::vector<cl::Platform> platforms;
  cl::Platform::get(&platforms);
  for (const cl::Platform& platform : platforms) {
    cl_uint count = 0;
    const cl_int code = clGetDeviceIDs(platform(), CL_DEVICE_TYPE_ALL, 0, nullptr, &count);
    if (code == CL_SUCCESS || code == CL_DEVICE_NOT_FOUND) continue;
    problems.push_back(
        printable(fmt::format("the OpenCL platform {} cannot list its devices: {}",
                              platform.getInfo<CL_PLATFORM_NAME>(), error_name(code))));
  }
  for (const auto& [library, origin] : registered_drivers()) {
    if (const auto error = load_error(library)) {
      problems.push_back(printable(fmt::format(
          "the OpenCL driver {}, named in {}, does not load: {}", library, origin, *error)));
    }
  }
  return problems;
}

}  // namespace xrun::opencl
