// Stand-ins for the ordinary headers that nvcc has and NVRTC lacks.
#pragma once

#include <map>
#include <string>

namespace xrun::cuda {

// Each header's text by the name that includes it.
const std::map<std::string, std::string>& stand_in_headers();

// Comes before every source, since nvcc gives a file these names without being asked.
extern const char* const implicit_declarations;

}  // namespace xrun::cuda
