// A user's host function, loaded into this process.
#include "host/function.hpp"

#include <dlfcn.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>

#include "common/hash.hpp"
#include "host/linking.hpp"

namespace xrun {
namespace {

Library load_copy(const Build& build, const fs::path& scratch) {
  const fs::path file = scratch / (random_token() + ".so");
  write_file(file, build.binary);
  const auto library = Library::open(file);
  const char* cause = library ? nullptr : dlerror();
  fs::remove(file);
  if (library) return *library;
  throw LaunchError(std::string("cannot load the host function: ") +
                    (cause != nullptr ? cause : "") +
                    "; if that names a library, add its folder to LD_LIBRARY_PATH");
}

std::atomic<bool>& is_in_a_call() {
  static std::atomic<bool> flag = false;
  return flag;
}

// A driver may abort in its own clean-up, which would hide that the function called exit().
void leave_before_drivers(int status, void* /*unused*/) {
  if (!is_in_a_call()) return;
  std::fflush(nullptr);
  std::_Exit(status);
}

}  // namespace

HostFunction::HostFunction(const Build& build, const fs::path& scratch)
    : name_(build.entry),
      parameters_(whole_signature(build.binary).value_or(Signature()).parameters),
      library_(load_copy(build, scratch)) {
  on_exit(leave_before_drivers, nullptr);  // the handler that is added last runs first
}

void HostFunction::call(std::span<void* const> values, void* queue) {
  std::vector<void*> all;
  all.reserve(parameters_.size());
  auto next = values.begin();
  for (const Parameter& parameter : parameters_)
    all.push_back(is_filled_by_xrun(parameter) ? static_cast<void*>(&queue) : *next++);
  is_in_a_call() = true;
  const char* problem = call_(all.data());
  is_in_a_call() = false;
  if (problem != nullptr) throw LaunchError(name_ + " " + problem);
}

}  // namespace xrun
