// The CUDA backend: finds GPUs and architectures, and makes their compilers and devices.
#include "cuda/backend.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <future>

#include "common/cuda_toolkits.hpp"
#include "common/errors.hpp"
#include "common/process.hpp"
#include "common/text.hpp"
#include "cuda/compiler.hpp"
#include "cuda/device.hpp"
#include "cuda/driver.hpp"
#include "cuda/limit_kernels.hpp"
#include "cuda/support.hpp"
#include "readers/ncu_log.hpp"
#include "readers/nvidia.hpp"
#include "readers/sanitizer_logs.hpp"

namespace xrun::cuda {
namespace {

constexpr std::uint64_t prohibited_mode = 2;
constexpr std::uint64_t exclusive_process_mode = 3;

Target target_for(const std::string& arch, std::optional<DeviceInfo> device = std::nullopt) {
  Target target{.provider = "cuda",
                .language = "cuda",
                .vendor = "nvidia",
                .arch = arch,
                .max_block_threads = 1024,
                .device = std::move(device)};
  const Nvrtc nvrtc = nvrtc_for(target);
  target.compiler = name_of(nvrtc) + (find_nvdisasm(nvrtc) ? " with nvdisasm" : "");
  return target;
}

Target describe_gpu(const Driver& driver, int index) {
  int device = 0;
  int version = 0;
  std::size_t memory = 0;
  std::array<char, 256> name{};
  std::array<unsigned char, 16> uuid{};
  check(driver, driver.device(&device, index), "open the device");
  for (const Result result : {driver.version(&version), driver.device_memory(&memory, device),
                              driver.device_name(name.data(), name.size() - 1, device),
                              driver.device_uuid(uuid.data(), device)}) {
    check(driver, result, "query the device");
  }
  const auto get = [&](DeviceAttribute attribute, int offset = 0) {
    return attribute_of(driver, device,
                        static_cast<DeviceAttribute>(static_cast<int>(attribute) + offset));
  };
  const auto extent = [&](DeviceAttribute x) { return Extent{get(x), get(x, 1), get(x, 2)}; };
  const std::uint64_t mode = get(DeviceAttribute::compute_mode);
  if (mode == prohibited_mode) throw MachineError("its compute mode is Prohibited");
  const DeviceInfo info{.index = index,
                        .name = name.data(),
                        .identity = fmt::format("{:02x}", fmt::join(uuid, "")),
                        .driver = fmt::format("CUDA {}.{}", version / 1000, version % 1000 / 10),
                        .gpu = true,
                        .compute_units = get(DeviceAttribute::multiprocessors),
                        .memory_bytes = memory,
                        .max_buffer_bytes = memory,
                        .max_shared_bytes = get(DeviceAttribute::max_shared_opt_in),
                        .cache_bytes = get(DeviceAttribute::l2_bytes),
                        .max_block = extent(DeviceAttribute::max_block_x),
                        .max_grid = extent(DeviceAttribute::max_grid_x),
                        .exclusive = mode == exclusive_process_mode};
  Target target = target_for(
      fmt::format("sm_{}{}", get(DeviceAttribute::major), get(DeviceAttribute::minor)), info);
  target.max_block_threads = get(DeviceAttribute::max_block_threads);
  return target;
}

void add_gpu(const Driver& driver, int index, Inventory& inventory) {
  try {
    inventory.devices.push_back(describe_gpu(driver, index));
  } catch (const std::runtime_error& error) {
    inventory.problems.push_back(fmt::format("cuda:{} is left out: {}", index, error.what()));
    inventory.has_unusable_gpu = true;
  }
}

// Keeps what goes wrong as one of the inventory's problems, so that the rest is still found.
template <typename Step>
void attempt(Inventory& inventory, const Step& step) {
  try {
    step();
  } catch (const std::runtime_error& error) {
    inventory.problems.emplace_back(error.what());
  }
}

class CudaBackend : public Backend {
 public:
  [[nodiscard]] std::string name() const override { return "cuda"; }
  [[nodiscard]] bool knows_architecture(std::string_view arch) const override {
    return arch.starts_with("sm_");
  }
  [[nodiscard]] std::optional<Occupancy> occupancy(const Target& target, const Resources& resources,
                                                   std::uint64_t block_threads,
                                                   std::uint64_t dynamic_shared) const override {
    return nvidia_occupancy(target.arch.value_or(""), resources, block_threads, dynamic_shared);
  }
  [[nodiscard]] std::string support_source() const override { return support_kernels; }
  [[nodiscard]] std::string limits_source() const override { return limit_kernels; }
  [[nodiscard]] std::vector<SanitizerPass> sanitizer_passes(
      const Target& /*target*/) const override {
    const auto program = find_toolkit_program("XRUN_COMPUTE_SANITIZER", "compute-sanitizer");
    if (!program) {
      throw MachineError(
          "--sanitize needs compute-sanitizer for CUDA; install the CUDA Toolkit, or set "
          "XRUN_COMPUTE_SANITIZER to its path");
    }
    const auto pass = [&](std::vector<std::string> command, WarpOrder order = WarpOrder::any) {
      command.insert(command.begin(), *program);
      command.insert(command.end(), {"--print-limit=1", "--show-backtrace=no",
                                     "--report-api-errors=no", "--log-file"});
      return SanitizerPass{"compute-sanitizer", command, {"-lineinfo"}, order};
    };
    // Without padding, a stray access can land in the next buffer.
    return {pass({"--tool=memcheck", "--padding=65536"}),
            pass({"--tool=racecheck"}, WarpOrder::upwards),
            pass({"--tool=racecheck"}, WarpOrder::downwards), pass({"--tool=synccheck"})};
  }
  [[nodiscard]] SanitizerLog read_sanitizer_log(std::string_view log) const override {
    return read_compute_sanitizer_log(log);
  }
  [[nodiscard]] std::vector<std::string> profiler_command(const std::string& report,
                                                          bool cold) const override {
    const auto program = find_toolkit_program("XRUN_NCU", "ncu");
    if (!program) {
      throw MachineError(
          "--profile needs Nsight Compute; install the CUDA Toolkit, or set XRUN_NCU to the path "
          "of ncu");
    }
    // By default it would fix the GPU's clocks, and print numbers as the user's language does.
    return {"env",
            "LC_ALL=C",
            *program,
            "--clock-control=none",
            cold ? "--cache-control=all" : "--cache-control=none",
            "--target-processes=application-only",
            fmt::format("--launch-count={}", most_profiled_kernels + 1),
            "--set=detailed",
            "--section=WarpStateStats",
            "--metrics=" + ncu_metrics(),
            "--export=" + replace_all(report, "%", "%%"),
            "--csv",
            "--page=raw",
            "--print-units=base",
            "--log-file"};
  }
  [[nodiscard]] Counters read_profiler_log(std::string_view log) const override {
    return read_ncu_log(log);
  }

  void prepare_process(const Workspace& workspace) override {
    workspace_ = workspace;
    // A launch that blocks would wait for ever behind the held stream.
    unsetenv("CUDA_LAUNCH_BLOCKING");
    // One stream needs one of the driver's eight work queues. Each takes 20 ms to open and close.
    if (!workspace.host_functions) setenv("CUDA_DEVICE_MAX_CONNECTIONS", "1", 0);
  }

  Inventory discover() override {
    Inventory inventory;
    // Each takes a tenth of a second or more to load.
    auto starting = std::async(std::launch::async, open_driver);
    attempt(inventory, [&] {
      inventory.architectures = architectures_of(open_nvrtc());
      const bool has_hopper = std::ranges::count(inventory.architectures, "sm_90") > 0;
      inventory.stand_in = target_for(has_hopper ? "sm_90" : inventory.architectures.back());
    });
    attempt(inventory, [&] {
      const Driver driver = starting.get();
      int count = 0;
      check(driver, driver.device_count(&count), "count the GPUs");
      inventory.has_unusable_gpu = count > 0 && !inventory.stand_in;
      for (int index = 0; inventory.stand_in && index < count; ++index)
        add_gpu(driver, index, inventory);
    });
    return inventory;
  }

  Target find_architecture(const std::string& arch) override { return target_for(arch); }
  std::unique_ptr<Compiler> make_compiler(const Target& target) override {
    return cuda::make_compiler(target, workspace_);
  }
  std::unique_ptr<Device> open_device(const Target& target) override {
    return cuda::open_device(device_of(target), workspace_.own);
  }

 private:
  Workspace workspace_;
};

}  // namespace

std::unique_ptr<Backend> make_backend() { return std::make_unique<CudaBackend>(); }

}  // namespace xrun::cuda
