// Where the CUDA driver enters the hook, as CUDA_INJECTION64_PATH tells it to.
#include <sstream>

#include "cuda/api.hpp"
#include "protocol/places.hpp"
#include "support/launch_log.hpp"
#include "support/saving.hpp"
#include "support/system.hpp"

namespace xrun::hooks {
namespace {

void start_watching() {
  const auto& cupti = lasting<Cupti>();
  if (cupti.find.missing() != nullptr) {
    LaunchLog().report_problem(
        "the program uses CUDA, and there is no CUPTI (libcupti.so) to watch it with; install the "
        "CUDA Toolkit, or set XRUN_CUPTI to the library's path");
    return;
  }
  int error = is_saving() ? start_saving() : 0;
  if (error == 0) error = start_listing();
  if (error == 0) return;
  const char* name = "an unknown error";
  cupti.error_name(error, &name);
  LaunchLog().report_problem(std::string("CUPTI cannot watch the program: ") + name +
                             "; run it with no other profiler, and with a CUPTI that suits the "
                             "driver, which XRUN_CUPTI can name");
}

}  // namespace

void* open_cupti() {
  if (const std::string chosen = setting("XRUN_CUPTI"); !chosen.empty())
    return dlopen(chosen.c_str(), RTLD_LAZY);
  const std::array names{"libcupti.so.13", "libcupti.so.12", "libcupti.so"};
  // Two copies cannot work in one process, so the program's own comes first.
  for (const char* name : names) {
    if (void* library = dlopen(name, RTLD_LAZY | RTLD_NOLOAD)) return library;
  }
  std::istringstream candidates(setting(cupti_variable));
  for (std::string name; std::getline(candidates, name);) {
    if (void* library = dlopen(name.c_str(), RTLD_LAZY)) return library;
  }
  return nullptr;
}

}  // namespace xrun::hooks

// NOLINTNEXTLINE(readability-identifier-naming): the name that the driver looks for
extern "C" int InitializeInjection() {
  [[maybe_unused]] static const bool started = (xrun::hooks::start_watching(), true);
  return 1;
}
