// Keeps the cubins that have the wanted kernel, which the driver does not give back.
#include "cuda/modules.hpp"

#include <algorithm>
#include <deque>
#include <mutex>
#include <utility>

#include "readers/elf.hpp"
#include "support/saving.hpp"
#include "support/system.hpp"

namespace xrun::hooks {
namespace {

struct KeptCubin {
  std::string bytes;
  CudaHandle module = nullptr;  // null while unknown
};

struct KeptCubins {
  std::mutex mutex;
  std::deque<KeptCubin> all;  // the newest first
};

// What this thread's current call has loaded.
thread_local KeptCubin* fresh_cubin = nullptr;
thread_local int fresh_cubins = 0;

void give_fresh_cubin_to(CudaHandle module) {
  if (std::exchange(fresh_cubins, 0) != 1) return;
  const std::scoped_lock lock(lasting<KeptCubins>().mutex);
  fresh_cubin->module = module;
}

}  // namespace

LoadedFunction load_function(CudaHandle kernel) {
  const auto& driver = lasting<CudaDriver>();
  LoadedFunction loaded{kernel};
  if (driver.find.missing() != nullptr) return {};
  if (driver.module_of(&loaded.module, kernel) != 0 &&
      (driver.function_of_kernel(&loaded.function, kernel) != 0 ||
       driver.module_of(&loaded.module, loaded.function) != 0))
    return {};
  driver.load_function(loaded.function);
  give_fresh_cubin_to(loaded.module);
  return loaded;
}

void note_cubin(std::string_view cubin) {
  constexpr std::string_view code = ".text.";
  const auto is_wanted_code = [&](const auto& section) {
    return section.first.starts_with(code) && is_wanted(section.first.substr(code.size()));
  };
  if (std::ranges::none_of(read_elf_sections(cubin), is_wanted_code)) return;
  auto& kept = lasting<KeptCubins>();
  const std::scoped_lock lock(kept.mutex);
  fresh_cubin = &kept.all.emplace_front(KeptCubin{std::string(cubin)});
  ++fresh_cubins;
}

void note_module_of_call(const DriverCall& call, CudaHandle launched) {
  if (fresh_cubins == 0) return;
  const std::string_view name = *call.result == 0 ? call.function : "";
  // Each of these calls has its answer first.
  const auto answer = [&] { return **static_cast<CudaHandle* const*>(call.arguments); };
  if (name.starts_with("cuModuleLoad") || name == "cuLibraryGetModule") {
    give_fresh_cubin_to(answer());
  } else if (name == "cuModuleGetFunction" || name == "cuKernelGetFunction") {
    load_function(answer());
  } else if (launched != nullptr) {
    load_function(launched);
  }
  fresh_cubins = 0;
}

std::string cubin_of(CudaHandle module, const std::string& symbol) {
  auto& kept = lasting<KeptCubins>();
  const std::scoped_lock lock(kept.mutex);
  const std::string* only = nullptr;
  bool several = false;
  // From the newest, since a module may have the handle of one that is gone.
  for (const KeptCubin& cubin : kept.all) {
    if (!read_elf_sections(cubin.bytes).contains(".text." + symbol)) continue;
    if (cubin.module == module) return cubin.bytes;
    several = several || (only != nullptr && *only != cubin.bytes);
    only = &cubin.bytes;
  }
  if (only == nullptr) throw Refusal("the driver does not show its machine code");
  if (several)
    throw Refusal("several modules have a kernel of that name, and it is unclear which one runs");
  return *only;
}

}  // namespace xrun::hooks
