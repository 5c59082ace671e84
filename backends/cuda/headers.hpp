// Stand-ins for the ordinary headers that nvcc has and NVRTC lacks.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace xrun::cuda {

// A folder in `scratch` that holds them. They are files, since a header given to NVRTC as text
// would also replace the toolkit's own "limits" where a header beside it includes that.
std::filesystem::path stand_in_folder(const std::filesystem::path& scratch);

// Comes before every source, since nvcc gives a file these names without being asked.
extern const char* const implicit_declarations;

// Declares names such as uint32_t, FLT_MAX and CUtensorMap, if a failed build's log misses one.
// They cannot always come first, since a source written for NVRTC may declare these its own way.
std::string includes_missed_in(std::string_view log);

}  // namespace xrun::cuda
