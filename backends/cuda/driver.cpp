// Opens the CUDA driver, and turns its results into exceptions.
#include "cuda/driver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "api/device.hpp"
#include "common/errors.hpp"

namespace xrun::cuda {
namespace {

constexpr Result out_of_memory = 2;
constexpr Result stub_library = 34;
constexpr Result no_device = 100;
constexpr Result launch_out_of_resources = 701;
constexpr Result invalid_cluster_size = 912;

// After one of these, every call in the process fails. They are the errors that cuda.h describes
// that way, a failed assert, and hardware errors of the memory or of NVLink.
bool is_fatal(Result result) {
  constexpr std::array fatal{214, 220, 226, 700, 702, 710, 714, 715,
                             716, 717, 718, 719, 721, 810, 911};
  return std::ranges::count(fatal, result) > 0;
}

}  // namespace

std::string describe(const Driver& driver, Result result) {
  const char* name = nullptr;
  const char* text = nullptr;
  if (driver.error_name(result, &name) != 0 || driver.error_text(result, &text) != 0) {
    return fmt::format("CUDA error {}", result);
  }
  return fmt::format("{} ({})", text, name);
}

Driver open_driver() {
  const auto library = Library::open("libcuda.so.1");
  if (!library) {
    throw MachineError("no CUDA driver (libcuda.so.1); install NVIDIA's GPU driver to run CUDA");
  }
  Driver driver{*library};
  if (driver.device_uuid == nullptr) driver.device_uuid = library->required("cuDeviceGetUuid");
  const Result result = driver.init(0);
  if (result == stub_library) {
    throw MachineError(fmt::format(
        "{} is only CUDA's stub library; install NVIDIA's GPU driver, and take the stubs folder "
        "out of LD_LIBRARY_PATH",
        library->path().string()));
  }
  if (result == no_device) {
    throw MachineError("the CUDA driver sees no GPU; check nvidia-smi and CUDA_VISIBLE_DEVICES");
  }
  if (result != 0) {
    throw MachineError(fmt::format("the CUDA driver does not start: {}; check nvidia-smi",
                                   describe(driver, result)));
  }
  return driver;
}

void check(const Driver& driver, Result result, std::string_view action) {
  if (result == 0) return;
  if (is_fatal(result)) throw DeviceFault(describe(driver, result));
  const std::string message = fmt::format("cannot {}: {}", action, describe(driver, result));
  if (result == out_of_memory || result == launch_out_of_resources ||
      result == invalid_cluster_size)
    throw LimitError(message);
  throw LaunchError(message);
}

std::uint64_t attribute_of(const Driver& driver, int device, DeviceAttribute attribute) {
  int value = 0;
  check(driver, driver.device_attribute(&value, attribute, device), "query the device");
  return static_cast<std::uint64_t>(value);
}

}  // namespace xrun::cuda
