// Reads any bytes as an Intel zebin.
#include "readers/zebin.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view binary(reinterpret_cast<const char*>(data), size);
  xrun::read_zebin_kernels(binary);
  return 0;
}
