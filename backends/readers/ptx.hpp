// Picks one kernel out of a PTX module.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace xrun {

struct PtxLine {
  std::string_view predicate;
  std::string_view operation;  // such as "tex.2d.v4.f32.f32"
  std::string_view operands;
};

PtxLine parse_ptx_line(std::string_view text);
std::string_view mnemonic(const PtxLine& line);  // such as "tex"

struct PtxKernel {
  std::string text;  // the kernel, and the functions and variables that it reaches
  // The same without comments, and with registers, labels and symbols numbered as they appear.
  std::string canonical;
  std::vector<std::string> callees;
  std::vector<std::optional<std::uint64_t>> parameter_bytes;
  std::uint64_t constant_bytes = 0;
  std::vector<std::string> variables;              // in global memory
  std::string cluster;                             // the lines that fix its cluster's size
  std::optional<std::uint64_t> max_block_threads;  // from its launch bounds
};

std::optional<PtxKernel> read_ptx_kernel(std::string_view module, std::string_view entry);

}  // namespace xrun
