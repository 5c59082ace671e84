// What a cubin tells of its kernels and variables, with no PTX and no compiler's log.
#pragma once

#include <string_view>

#include "api/build.hpp"

namespace xrun {

struct CubinKernel {
  std::string symbol;
  Resources resources;
  std::optional<std::vector<std::uint64_t>> parameter_bytes;
  std::optional<std::uint64_t> max_block_threads;
};

struct CubinVariable {
  std::string symbol;
  bool constant = false;
  std::string_view initial;  // empty if it starts as zeros
};

struct Cubin {
  unsigned architecture = 0;  // 90 for sm_90
  std::vector<CubinKernel> kernels;
  std::vector<CubinVariable> variables;
};

std::optional<Cubin> read_cubin(std::string_view file);  // none for any other file

}  // namespace xrun
