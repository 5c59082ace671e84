// Reads any bytes as an AMD code object.
#include "readers/amd_note.hpp"

#include "readers/amd_occupancy.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view binary(reinterpret_cast<const char*>(data), size);
  for (const auto& [name, kernel] : xrun::read_amd_kernels(binary)) {
    for (const char* chip : {"gfx90a", "gfx1030"})
      xrun::amd_occupancy(chip, kernel.resources, 64, 0);
  }
  return 0;
}
