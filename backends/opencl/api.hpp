// OpenCL 1.2 through the ICD loader and CLHPP, and its error codes as exceptions.
#pragma once

#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#include <CL/opencl.hpp>
#include <string_view>

#include "api/target.hpp"

namespace xrun::opencl {

std::string error_name(cl_int code);
// Throws LimitError or LaunchError, saying what was tried.
void check(cl_int code, std::string_view action);

// Of every platform, in an order that is the same in each process.
std::vector<cl::Device> all_devices();
cl::Device find_device(const DeviceInfo& info);
cl::Context make_context(const cl::Device& device);
bool has_extension(const cl::Device& device, std::string_view name);

}  // namespace xrun::opencl
