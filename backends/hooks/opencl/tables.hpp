// The drivers' tables of functions, which the hook edits, and their entries as they were.
#pragma once

#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl_icd.h>

#include <string>

namespace xrun::hooks {

// The driver's own functions, for any of its objects.
const cl_icd_dispatch& driver_of(const void* object);

class TableEditor {
 public:
  // Entries past `bytes` belong to versions of OpenCL that the driver does not have.
  TableEditor(cl_icd_dispatch& table, std::size_t bytes) : table_(&table), bytes_(bytes) {}

  template <typename Function>
  void replace(Function cl_icd_dispatch::* entry, std::type_identity_t<Function> function) const {
    Function& place = table_->*entry;
    const auto offset = reinterpret_cast<char*>(&place) - reinterpret_cast<char*>(table_);
    if (static_cast<std::size_t>(offset) < bytes_ && place != nullptr) place = function;
  }

 private:
  cl_icd_dispatch* table_;
  std::size_t bytes_;
};

// Sends the platform's calls through the hook.
void edit_table_of(cl_platform_id platform);

// Each part of the hook replaces the entries that it needs.
void watch_launches(const TableEditor& table);
void watch_queues(const TableEditor& table);
void watch_arguments(const TableEditor& table);
void watch_programs(const TableEditor& table);

// What a clGet...Info function answers; zero or empty if it fails.
template <typename Value>
Value ask(auto function, auto... question) {
  Value value{};
  // NOLINTNEXTLINE(bugprone-sizeof-expression): some answers are handles
  function(question..., sizeof(Value), static_cast<void*>(&value), nullptr);
  return value;
}

std::string ask_text(auto function, auto... question) {
  std::size_t size = 0;
  if (function(question..., 0, nullptr, &size) != CL_SUCCESS || size == 0) return {};
  std::string text(size, '\0');
  function(question..., size, text.data(), nullptr);
  return text.substr(0, text.find('\0'));
}

inline std::string name_of(cl_kernel kernel) {
  return ask_text(driver_of(kernel).clGetKernelInfo, kernel, CL_KERNEL_FUNCTION_NAME);
}

inline cl_device_id device_of(cl_command_queue queue) {
  return ask<cl_device_id>(driver_of(queue).clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE);
}

inline std::string name_of(cl_device_id device) {
  return ask_text(driver_of(device).clGetDeviceInfo, device, CL_DEVICE_NAME);
}

}  // namespace xrun::hooks
