// Stand-ins for the ordinary headers that nvcc has and NVRTC lacks.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace xrun::cuda {

// Each header's text by the name that includes it.
const std::map<std::string, std::string>& stand_in_headers();

// Comes before every source, since nvcc gives a file these names without being asked.
extern const char* const implicit_declarations;

// Declares names such as uint32_t, FLT_MAX and CUtensorMap, if a failed build's log misses one.
// They cannot always come first, since a source written for NVRTC may declare these its own way.
std::string includes_missed_in(std::string_view log);

}  // namespace xrun::cuda
