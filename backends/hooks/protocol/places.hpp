// The environment variables by which xrun instructs its hooks, and the files in which they answer.
#pragma once

#include <cstdint>

namespace xrun::hooks {

// A folder for the names and times of launches. Each process has files of its own there.
constexpr const char* times_variable = "XRUN_CAPTURE_TIMES";
constexpr const char* launches_ending = ".launches";    // LoggedLaunch records, and then zeros
constexpr const char* kernels_ending = ".kernels";      // lines of backend, device, version, symbol
constexpr const char* unsettled_ending = ".unsettled";  // while launches may be missing
constexpr const char* problem_ending = ".problem";      // why the process could not be watched
constexpr const char* time_all_variable = "XRUN_CAPTURE_TIME_ALL";
constexpr const char* cupti_variable = "XRUN_CAPTURE_CUPTI";  // libraries to try, one on each line

struct LoggedLaunch {
  std::uint32_t kernel = 0;  // its line, from 1
  std::uint32_t order = 0;   // of the calls, where the records have another
  bool in_graph = false;
  bool timed = false;
  bool in_sampling = false;  // one of those of which only a random sample is timed
  std::uint64_t time_ns = 0;
  std::uint64_t at_ns = 0;  // since 1970, to put the launches of several processes in order
};

// The rest is set only to save a launch. Whatever may be private goes to this folder alone.
constexpr const char* save_variable = "XRUN_CAPTURE_SAVE";
constexpr const char* kernel_variable = "XRUN_CAPTURE_KERNEL";
constexpr const char* launch_variable = "XRUN_CAPTURE_LAUNCH";
constexpr const char* timeout_variable = "XRUN_CAPTURE_TIMEOUT_MS";
constexpr const char* count_file = "count";    // the kernel's launches so far, in all processes
constexpr const char* launch_file = "launch";  // a packed SavedLaunch
constexpr const char* done_file = "done";      // one byte, which is 1 once all contents are there
constexpr const char* before_ending = ".before";  // after the number of a SavedMemory
constexpr const char* after_ending = ".after";
constexpr const char* compiles_file = "compiles";  // each CompileEntry is followed by its bytes

// Something that the program gave to NVRTC, or got from it.
struct CompileEntry {
  enum class Kind : std::uint64_t { source, header_name, header_text, option, cubin, ptx };
  Kind kind = Kind::source;
  std::uint64_t process = 0;
  std::uint64_t program = 0;
  std::uint64_t bytes = 0;
};

// What OCL_ICD_VENDORS was before xrun set it.
constexpr const char* vendors_variable = "XRUN_CAPTURE_VENDORS";
// A copy of OCL_ICD_FILENAMES, which the loader cuts off at its first colon as it reads it.
constexpr const char* drivers_variable = "XRUN_CAPTURE_DRIVERS";

}  // namespace xrun::hooks
