// What a compiler is asked for, and what it gives back.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "api/descriptors.hpp"

namespace xrun {

enum class Precision : std::uint8_t { ieee, fast, native };

// CUDA has two. A backend is only ever asked for one by name.
enum class CompilerChoice : std::uint8_t { automatic, nvrtc, nvcc };

// For a check of races in shared memory, warps can be made to leave each barrier one by one.
enum class WarpOrder : std::uint8_t { any, upwards, downwards };

struct BuildRequest {
  std::string source;     // complete: the defines are in it, and its includes name absolute paths
  std::string file_name;  // as the user knows it
  std::string kernel;     // a plain name, a C++ name or a template instance
  std::vector<std::string> options;
  std::vector<std::string> include_folders;
  std::vector<std::string> constants;  // names of the module's variables that arguments fill
  Precision precision = Precision::ieee;
  std::optional<std::int64_t> max_registers;
  bool disassemble = false;  // machine assembly is wanted even where that takes another tool
  CompilerChoice compiler = CompilerChoice::automatic;
  bool host = false;              // `kernel` names a function of the host
  std::vector<std::string> link;  // for that: libraries by name, and files by absolute path
  WarpOrder warp_order = WarpOrder::any;
};

// Whether the compiler is a program that reads the machine's own headers and libraries.
inline bool runs_a_program(const BuildRequest& request) {
  return request.host || request.compiler == CompilerChoice::nvcc;
}

// What keeps a multiprocessor from holding one more block.
enum class OccupancyLimit : std::uint8_t { block_size, registers, shared_memory, barriers };

struct Occupancy {
  double share = 0;
  std::optional<OccupancyLimit> limit;  // none if the share is 1
};

// One thread's or one block's costs. Whatever the compiler does not tell stays unknown.
struct Resources {
  std::optional<std::int64_t> registers;
  std::optional<std::int64_t> stack_bytes;  // per thread, outside registers
  std::optional<bool> spills;               // callees included
  std::optional<std::int64_t> spill_bytes;  // spill stores, callees included
  std::optional<std::int64_t> shared_bytes;
  std::optional<std::int64_t> constant_bytes;
  std::optional<std::int64_t> barriers;
  std::optional<std::int64_t> code_bytes;
  std::optional<double> occupancy;  // 0 to 1
  std::optional<OccupancyLimit> occupancy_limit;
  std::map<std::string, std::int64_t> vendor;  // the vendor's own figures, under its own names
};

// Of several kernels: the largest of each figure, or null if one of them lacks the figure.
inline Resources largest(Resources a, const Resources& b) {
  const auto raise = [](auto& figure, const auto& other) {
    figure = figure && other ? std::max(figure, other) : std::nullopt;
  };
  for (const auto member : {&Resources::registers, &Resources::stack_bytes, &Resources::spill_bytes,
                            &Resources::shared_bytes, &Resources::constant_bytes,
                            &Resources::barriers, &Resources::code_bytes}) {
    raise(a.*member, b.*member);
  }
  raise(a.spills, b.spills);
  if (b.occupancy < a.occupancy) a.occupancy_limit = b.occupancy_limit;
  a.occupancy = std::min(a.occupancy, b.occupancy);
  for (const auto& [name, figure] : b.vendor) a.vendor[name] = std::max(a.vendor[name], figure);
  return a;
}

enum class ParameterKind : std::uint8_t { value, pointer, shared };

struct Parameter {
  std::string name;  // empty where the compiler does not tell
  ParameterKind kind = ParameterKind::value;
  std::string type;                    // as C or OpenCL spell it; for a pointer, what it points to
  std::optional<std::uint64_t> bytes;  // of a value
  // Where the kernel takes it as an image, and what its code shows of how.
  std::optional<ImageKind> image;
  std::optional<bool> image_of_floats;
  std::optional<bool> surface;
};

struct Signature {
  std::vector<Parameter> parameters;
  // False where shared memory is a property of the launch and constants are symbols of the module.
  bool passes_shared_and_constant = true;
  bool needs_cooperative_launch = false;  // its blocks wait for each other
  bool needs_cluster_size = false;        // it works across a cluster, and does not fix the size
};

enum class BuildOutcome : std::uint8_t { built, failed, over_limit, crashed, timed_out };

struct Build {
  BuildOutcome outcome = BuildOutcome::failed;
  std::string message;  // the cause, unless built; or why the warps have no order
  std::string log;
  std::string compiler;  // name and version; empty for the target's own
  // What a compiler outside this process read, itself included, each with its size and time.
  std::map<std::string, std::string> files_read;
  bool host = false;                 // the binary is a shared library with a host function
  std::vector<std::string> options;  // as the compiler got them
  std::vector<std::string> warnings;
  std::string binary;
  std::string entry;                           // the kernel's name in the binary
  std::map<std::string, std::string> symbols;  // each constant's name in the binary
  std::vector<std::string> variables;  // the module's own in global memory that the kernel reaches
  std::optional<std::uint64_t> max_block_threads;  // by the kernel's own attributes
  std::optional<Signature> signature;
  Resources resources;
  std::string assembly;   // machine assembly of this kernel and its callees; empty if unknown
  std::string ptx;        // likewise
  std::string code;       // equal for two builds exactly when their code and constants are
  std::string code_kind;  // what `code` was taken from: "machine", "ptx", or empty for nothing
  std::optional<double> seconds;  // that it took when it was first built
};

}  // namespace xrun
