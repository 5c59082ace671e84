// Finds out why an installed OpenCL driver offers nothing, which the ICD loader keeps to itself.
#pragma once

#include <string>
#include <vector>

namespace xrun::opencl {

// One sentence for each driver that does not load, or that fails to list its devices.
std::vector<std::string> driver_problems();

}  // namespace xrun::opencl
