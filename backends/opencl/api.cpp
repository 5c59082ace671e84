// OpenCL 1.2 through the ICD loader and CLHPP, and its error codes as exceptions.
#include "opencl/api.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "api/device.hpp"
#include "common/errors.hpp"
#include "common/text.hpp"

namespace xrun::opencl {

std::string error_name(cl_int code) {
  static const std::map<cl_int, const char*> names{
      {CL_DEVICE_NOT_AVAILABLE, "the device is not available"},
      {CL_MEM_OBJECT_ALLOCATION_FAILURE, "the device is out of memory"},
      {CL_OUT_OF_RESOURCES, "out of resources"},
      {CL_OUT_OF_HOST_MEMORY, "the host is out of memory"},
      {CL_BUILD_PROGRAM_FAILURE, "the build failed"},
      {CL_INVALID_COMMAND_QUEUE, "the queue is broken"},
      {CL_INVALID_MEM_OBJECT, "a buffer is needed"},
      {CL_INVALID_BINARY, "the binary is not valid"},
      {CL_INVALID_BUILD_OPTIONS, "the build options are not valid"},
      {CL_INVALID_ARG_VALUE, "its value is not valid"},
      {CL_INVALID_ARG_SIZE, "its size is not the parameter's"},
      {CL_INVALID_KERNEL_ARGS, "an argument is missing"},
      {CL_INVALID_WORK_GROUP_SIZE, "the block is not valid for this kernel"},
      {CL_INVALID_WORK_ITEM_SIZE, "the block is too long in one dimension"},
      {CL_INVALID_BUFFER_SIZE, "the buffer is too large"},
      {CL_INVALID_GLOBAL_WORK_SIZE, "there are too many threads"},
  };
  const auto found = names.find(code);
  if (found == names.end()) return fmt::format("OpenCL error {}", code);
  return fmt::format("{} (OpenCL error {})", found->second, code);
}

void check(cl_int code, std::string_view action) {
  if (code == CL_SUCCESS) return;
  const std::string message = fmt::format("cannot {}: {}", action, error_name(code));
  constexpr std::array limits{
      CL_MEM_OBJECT_ALLOCATION_FAILURE, CL_OUT_OF_RESOURCES,       CL_OUT_OF_HOST_MEMORY,
      CL_INVALID_WORK_GROUP_SIZE,       CL_INVALID_WORK_ITEM_SIZE, CL_INVALID_BUFFER_SIZE,
      CL_INVALID_GLOBAL_WORK_SIZE};
  if (std::ranges::count(limits, code) > 0) throw LimitError(message);
  throw LaunchError(message);
}

std::vector<cl::Device> all_devices() {
  // No platform, and a platform with no device, are errors to OpenCL but only empty lists here.
  std::vector<cl::Platform> platforms;
  cl::Platform::get(&platforms);
  std::vector<cl::Device> devices;
  for (const cl::Platform& platform : platforms) {
    std::vector<cl::Device> found;
    platform.getDevices(CL_DEVICE_TYPE_ALL, &found);
    devices.insert(devices.end(), found.begin(), found.end());
  }
  return devices;
}

cl::Device find_device(const DeviceInfo& info) {
  const std::vector<cl::Device> devices = all_devices();
  const auto index = static_cast<std::size_t>(info.index);
  if (index >= devices.size() ||
      !contains(info.name, trim(devices[index].getInfo<CL_DEVICE_NAME>()))) {
    throw MachineError(fmt::format("opencl:{} ({}) is no longer there", index, info.name));
  }
  return devices[index];
}

cl::Context make_context(const cl::Device& device) {
  cl_int code = CL_SUCCESS;
  cl::Context context(device, nullptr, nullptr, nullptr, &code);
  check(code, "open the device");
  return context;
}

bool has_extension(const cl::Device& device, std::string_view name) {
  const std::string extensions = device.getInfo<CL_DEVICE_EXTENSIONS>();
  return std::ranges::count(split(extensions, ' '), name) > 0;
}

}  // namespace xrun::opencl
