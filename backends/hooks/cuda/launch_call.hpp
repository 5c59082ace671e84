// Reads a launch from the arguments of any of the driver's functions that make one.
#pragma once

#include "api/geometry.hpp"
#include "cuda/api.hpp"

namespace xrun::hooks {

struct LaunchCall {
  CudaHandle kernel = nullptr;
  CudaHandle stream = nullptr;
  Geometry geometry;
  std::uint64_t shared_bytes = 0;
  void** parameters = nullptr;              // the place of each,
  const char* packed_parameters = nullptr;  // or all in one block
  std::size_t packed_bytes = 0;
};

std::optional<LaunchCall> launch_of(const DriverCall& call);  // none for any other function

}  // namespace xrun::hooks
