// A user's host function, loaded into this process.
#include "host/function.hpp"

#include <dlfcn.h>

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

}  // namespace

HostFunction::HostFunction(const Build& build, const fs::path& scratch)
    : name_(build.entry),
      parameters_(whole_signature(build.binary).value_or(Signature()).parameters),
      library_(load_copy(build, scratch)) {}

void HostFunction::call(std::span<void* const> values, void* queue) {
  std::vector<void*> all;
  all.reserve(parameters_.size());
  auto next = values.begin();
  for (const Parameter& parameter : parameters_)
    all.push_back(is_filled_by_xrun(parameter) ? static_cast<void*>(&queue) : *next++);
  const char* problem = call_(all.data());
  if (problem != nullptr) throw LaunchError(name_ + " " + problem);
}

}  // namespace xrun
