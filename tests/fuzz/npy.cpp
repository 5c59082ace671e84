// A .npy header either lies within its file or is refused with an expr::Error.
#include "data/npy.hpp"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): the name that libFuzzer calls
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string_view input(data, size);
  try {
    if (xrun::parse_npy_header(input).data_offset > size) std::abort();
  } catch (const xrun::expr::Error&) {
    return 0;
  }
  return 0;
}
