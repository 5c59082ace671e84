// Finds NVRTC, and declares the part of it that xrun uses.
#pragma once

#include <vector>

#include "common/library.hpp"

namespace xrun::cuda {

using Program = struct OpaqueProgram*;
using DriverVersion = std::pair<int, int>;  // the newest CUDA that it serves, such as 12.4

struct Nvrtc {
  Library library;
  int (*version)(int*, int*) = library.required("nvrtcVersion");
  int (*architecture_count)(int*) = library.required("nvrtcGetNumSupportedArchs");
  int (*architectures)(int*) = library.required("nvrtcGetSupportedArchs");
  int (*create)(Program*, const char*, const char*, int, const char* const*,
                const char* const*) = library.required("nvrtcCreateProgram");
  int (*destroy)(Program*) = library.required("nvrtcDestroyProgram");
  int (*add_name)(Program, const char*) = library.required("nvrtcAddNameExpression");
  int (*compile)(Program, int, const char* const*) = library.required("nvrtcCompileProgram");
  int (*lowered_name)(Program, const char*, const char**) = library.required("nvrtcGetLoweredName");
  int (*log_size)(Program, std::size_t*) = library.required("nvrtcGetProgramLogSize");
  int (*log)(Program, char*) = library.required("nvrtcGetProgramLog");
  int (*cubin_size)(Program, std::size_t*) = library.required("nvrtcGetCUBINSize");
  int (*cubin)(Program, char*) = library.required("nvrtcGetCUBIN");
  int (*ptx_size)(Program, std::size_t*) = library.required("nvrtcGetPTXSize");
  int (*ptx)(Program, char*) = library.required("nvrtcGetPTX");
};

// sm_90 for sm_90a. That and sm_100f are their chips with more instructions.
std::string chip_of(const std::string& arch);

// Why a compiler of this major version, which knows these chips, cannot serve. Empty if it can.
std::string objection_to(int major, const std::vector<std::string>& chips, const std::string& arch,
                         std::optional<DriverVersion> driver);

// The first on this machine that compiles for `arch`, if one is given, and whose code the driver
// can load, if one is given. Throws MachineError that names what was found.
Nvrtc open_nvrtc(const std::string& arch = "", std::optional<DriverVersion> driver = std::nullopt);

std::pair<int, int> version_of(const Nvrtc& nvrtc);
std::string name_of(const Nvrtc& nvrtc);                        // "NVRTC 13.0.88"
std::vector<std::string> architectures_of(const Nvrtc& nvrtc);  // sm_75, sm_80...
// Where the toolkit that this NVRTC belongs to may keep `folder`, such as "include". Those that
// exist.
std::vector<std::filesystem::path> toolkit_folders(const Nvrtc& nvrtc, const std::string& folder);
// The folders of that toolkit's headers.
std::vector<std::filesystem::path> header_folders(const Nvrtc& nvrtc);

}  // namespace xrun::cuda
