// Poses as the only OpenCL driver, and hands the loader the platforms of the real ones.
#include <dirent.h>
#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <utility>
#include <vector>

#include "opencl/tables.hpp"
#include "protocol/places.hpp"
#include "support/system.hpp"

namespace xrun::hooks {
namespace {

using FindFunction = void* (*)(const char*);

struct Drivers {
  bool loaded = false;
  std::vector<FindFunction> finders;
  std::vector<cl_platform_id> platforms;
};

std::string first_line_of(const std::string& path) {
  std::array<char, PATH_MAX> text{};
  if (std::FILE* file = std::fopen(path.c_str(), "re")) {
    if (std::fgets(text.data(), text.size(), file) == nullptr) text[0] = '\0';
    std::fclose(file);
  }
  const std::string line = text.data();
  return line.substr(0, line.find_last_not_of(" \r\n") + 1);
}

// A loader from Conda has a folder in its own prefix.
std::string usual_vendors_folder(const void* in_loader) {
  if (std::string chosen = setting("OPENCL_VENDOR_PATH"); !chosen.empty()) return chosen;
  Dl_info loader{};
  const std::string file = dladdr(in_loader, &loader) != 0 ? loader.dli_fname : "";
  const std::string own = file.substr(0, file.rfind('/')) + "/../etc/OpenCL/vendors";
  return access(own.c_str(), R_OK) == 0 ? own : "/etc/OpenCL/vendors";
}

// In the order of the folder, as the loader takes them.
void add_drivers_in(const std::string& path, std::vector<std::string>& libraries) {
  DIR* folder = opendir(path.c_str());
  if (folder == nullptr) return;
  while (const dirent* entry = readdir(folder)) {
    const std::string_view name = entry->d_name;
    if (name.ends_with(".icd")) libraries.push_back(first_line_of(path + "/" + entry->d_name));
    // Conda's loader follows this link to the machine's drivers.
    if (name == "ocl-icd-system") add_drivers_in(path + "/" + entry->d_name, libraries);
  }
  closedir(folder);
}

// Those that the loader would have opened. The user may have named a folder, a file or a library.
std::vector<std::string> driver_libraries(const std::string& usual_folder) {
  const std::string chosen = setting(vendors_variable);
  const std::string path = chosen.empty() ? usual_folder : chosen;
  std::vector<std::string> libraries;
  if (access((path + "/").c_str(), R_OK) == 0) {
    add_drivers_in(path, libraries);
  } else if (chosen.ends_with(".icd")) {
    const std::string library = first_line_of(usual_folder + "/" + chosen);
    libraries.push_back(library.empty() ? first_line_of(chosen) : library);
  } else {
    libraries.push_back(chosen);
  }
  std::erase(libraries, "");
  return libraries;
}

// Gives the driver's platforms, unless it is known already.
std::vector<cl_platform_id> watch_driver(void* library, Drivers& drivers) {
  const auto find = reinterpret_cast<FindFunction>(
      library != nullptr ? dlsym(library, "clGetExtensionFunctionAddress") : nullptr);
  if (find == nullptr || find == clGetExtensionFunctionAddress ||
      std::ranges::count(drivers.finders, find) > 0)
    return {};
  const auto list = reinterpret_cast<decltype(&clGetPlatformIDs)>(find("clIcdGetPlatformIDsKHR"));
  cl_uint count = 0;
  if (list == nullptr || list(0, nullptr, &count) != CL_SUCCESS) return {};
  std::vector<cl_platform_id> platforms(count);
  if (list(count, platforms.data(), nullptr) != CL_SUCCESS) return {};
  drivers.finders.push_back(find);
  std::ranges::for_each(platforms, edit_table_of);
  return platforms;
}

void load_drivers(const void* in_loader, Drivers& drivers) {
  // A loader that knows this variable has opened its drivers already, and lists them itself.
  const std::string named = setting("OCL_ICD_FILENAMES") + ":" + setting(drivers_variable) + ":";
  for (std::size_t start = 0; start + 1 < named.size(); start = named.find(':', start) + 1) {
    const std::string name = named.substr(start, named.find(':', start) - start);
    if (!name.empty()) watch_driver(dlopen(name.c_str(), RTLD_LAZY | RTLD_NOLOAD), drivers);
  }
  for (const std::string& name : driver_libraries(usual_vendors_folder(in_loader))) {
    for (cl_platform_id platform : watch_driver(dlopen(name.c_str(), RTLD_LAZY), drivers))
      drivers.platforms.push_back(platform);
  }
}

cl_int list_platforms(cl_uint room, cl_platform_id* platforms, cl_uint* count) {
  auto& drivers = lasting<Drivers>();
  if (!std::exchange(drivers.loaded, true)) load_drivers(__builtin_return_address(0), drivers);
  const auto found = static_cast<cl_uint>(drivers.platforms.size());
  if (count != nullptr) *count = found;
  if (platforms != nullptr)
    std::copy_n(drivers.platforms.begin(), std::min(room, found), platforms);
  return found > 0 ? CL_SUCCESS : CL_PLATFORM_NOT_FOUND_KHR;
}

cl_int describe_platform(cl_platform_id platform, cl_platform_info question, std::size_t room,
                         void* answer, std::size_t* size) {
  return driver_of(platform).clGetPlatformInfo(platform, question, room, answer, size);
}

void* find_function(const char* name) {
  const std::string_view wanted = name;
  if (wanted == "clIcdGetPlatformIDsKHR") return reinterpret_cast<void*>(list_platforms);
  if (wanted == "clGetPlatformInfo") return reinterpret_cast<void*>(describe_platform);
  if (wanted.starts_with("clIcd")) return nullptr;
  for (const FindFunction find : lasting<Drivers>().finders) {
    if (void* function = find(name)) return function;
  }
  return nullptr;
}

}  // namespace
}  // namespace xrun::hooks

// NOLINTNEXTLINE(readability-*): OpenCL's name and declaration
extern "C" void* clGetExtensionFunctionAddress(const char* name) {
  return xrun::hooks::find_function(name);
}
