// Saves a CUDA launch: its cubin, its parameters, and the memory that it reaches before and after.
#include <atomic>
#include <memory>
#include <thread>
#include <utility>

#include "cuda/launch_call.hpp"
#include "cuda/memories.hpp"
#include "cuda/modules.hpp"
#include "support/saving.hpp"
#include "support/system.hpp"

namespace xrun::hooks {
namespace {

constexpr int driver_domain = 1;
constexpr int resource_domain = 3;
constexpr std::uint32_t module_loaded = 6;

struct LoadedModule {
  std::uint32_t id;
  std::size_t bytes;
  const char* cubin;
};

struct ResourceEvent {
  void* context;
  void* stream;
  const LoadedModule* module;
};

std::atomic<bool> made_a_texture = false;

// It gives up in the end, since the work may wait for something that the program does later.
void wait_for_stream(CudaHandle stream, const std::string& work) {
  constexpr unsigned without_timer = 2;
  constexpr CudaResult not_ready = 600;
  const auto& driver = lasting<CudaDriver>();
  const auto deadline = std::chrono::steady_clock::now() + longest_wait();
  CudaHandle event = nullptr;
  CudaResult result = driver.make_event(&event, without_timer);
  if (result == 0) result = driver.record(event, stream);
  if (result == 0) result = driver.query(event);
  while (result == not_ready && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    result = driver.query(event);
  }
  driver.free_event(event);
  if (result == not_ready) {
    throw Refusal(work +
                  " did not end while the program was held, so it waits for another kernel or for "
                  "the host; if it is only slow, raise --timeout");
  }
  if (result != 0) throw Refusal(work + " failed with CUDA error " + std::to_string(result));
}

std::vector<SavedArgument> parameters_of(CudaHandle function, const LaunchCall& launch) {
  std::vector<SavedArgument> arguments;
  std::size_t offset = 0;
  std::size_t bytes = 0;
  while (lasting<CudaDriver>().parameter(function, arguments.size(), &offset, &bytes) == 0) {
    if (launch.parameters == nullptr && offset + bytes > launch.packed_bytes)
      throw Refusal("the program gives it too few parameters");
    const char* place = launch.parameters != nullptr
                            ? static_cast<const char*>(launch.parameters[arguments.size()])
                            : launch.packed_parameters + offset;
    arguments.push_back({.bytes = {place, bytes}});
  }
  return arguments;
}

// Lives from the start of the driver's call to its end.
class LaunchSaver {
 public:
  LaunchSaver(const LaunchCall& launch, const std::string& symbol)
      : saved_{.backend = "cuda",
               .kernel = symbol,
               .geometry = launch.geometry,
               .shared_bytes = launch.shared_bytes,
               .may_use_textures = made_a_texture},
        stream_(launch.stream) {
    const auto& driver = lasting<CudaDriver>();
    auto [function, module] = load_function(launch.kernel);
    if (function == nullptr) throw Refusal("the driver does not know the kernel's handle");
    int device = 0;
    std::array<char, 256> name{};
    driver.current_device(&device);
    driver.device_name(name.data(), name.size(), device);
    saved_.device = name.data();
    saved_.binary = cubin_of(module, symbol);
    saved_.arguments = parameters_of(function, launch);
    wait_for_stream(stream_, "the work before it");
    memory_.emplace(saved_);
    for (SavedArgument& argument : saved_.arguments) memory_->add_targets_of(argument);
    memory_->add_variables(module);
    memory_->copy_before();
  }

  void finish() {
    wait_for_stream(stream_, "it");
    memory_->copy_after();
    *map_done_byte() = 1;
    write_launch(saved_);
  }

 private:
  SavedLaunch saved_;
  CudaHandle stream_;
  std::optional<ReachedMemory> memory_;
};

// What became of the launch that this thread is making.
struct CurrentLaunch {
  bool counted = false;
  bool chosen = false;
  LaunchSaver* saver = nullptr;  // null if it is refused
};
thread_local CurrentLaunch current_launch;

// A launch that goes into a graph does not run now.
bool is_launch_to_count(const LaunchCall& launch, const char* symbol) {
  if (symbol == nullptr || !is_saving() || !is_wanted(symbol)) return false;
  int in_graph = 0;
  lasting<CudaDriver>().is_in_graph(launch.stream, &in_graph);
  return in_graph == 0;
}

void saving_step(const char* symbol, const auto& step) {
  const auto& driver = lasting<CudaDriver>();
  // Else these calls would spoil a graph that the program is recording on another stream.
  int mode = 2;
  driver.swap_graph_mode(&mode);
  try {
    if (driver.find.missing() != nullptr)
      throw Refusal("that needs a driver for CUDA 12.4 or later");
    step();
  } catch (const std::exception& reason) {
    write_refusal(symbol, reason);
  }
  driver.swap_graph_mode(&mode);
}

void end_launch(const DriverCall& call) {
  const CurrentLaunch ended = std::exchange(current_launch, {});
  std::unique_ptr<LaunchSaver> saver(ended.saver);
  if (saver) {
    saving_step(call.symbol, [&] {
      if (*call.result == 0) saver->finish();
      saver.reset();
    });
  }
  if (*call.result != 0) take_back_launch(ended.chosen);
}

void on_driver_call(const DriverCall& call) {
  const std::string_view name = call.function;
  if (name == "cuTexObjectCreate" || name == "cuSurfObjectCreate") made_a_texture = true;
  const auto launch = launch_of(call);
  if (call.has_ended != 0) {
    note_module_of_call(call, launch ? launch->kernel : nullptr);
    if (launch && current_launch.counted) end_launch(call);
  } else if (launch && is_launch_to_count(*launch, call.symbol)) {
    current_launch = {.counted = true, .chosen = count_launch()};
    if (current_launch.chosen)
      saving_step(call.symbol,
                  [&] { current_launch.saver = new LaunchSaver(*launch, call.symbol); });
  }
}

void on_event(void* /*own*/, int domain, std::uint32_t id, const void* data) {
  thread_local bool in_own_call = false;
  // Also once the launch is counted, since another thread may be the one that loads its module.
  if (domain == resource_domain && id == module_loaded) {
    const LoadedModule& module = *static_cast<const ResourceEvent*>(data)->module;
    note_cubin({module.cubin, module.bytes});
  }
  if (domain != driver_domain || in_own_call || (!current_launch.counted && !is_saving())) return;
  in_own_call = true;
  on_driver_call(*static_cast<const DriverCall*>(data));
  in_own_call = false;
}

}  // namespace

int start_saving() {
  const auto& cupti = lasting<Cupti>();
  void* subscriber = nullptr;
  if (const int error = cupti.subscribe(&subscriber, on_event, nullptr)) return error;
  if (const int error = cupti.enable_domain(1, subscriber, resource_domain)) return error;
  return cupti.enable_domain(1, subscriber, driver_domain);
}

}  // namespace xrun::hooks
