// How a kernel reaches memory other than through a pointer: images, samplers and tensor maps.
#pragma once

#include <string>
#include <vector>

#include "api/geometry.hpp"

namespace xrun {

enum class ImageKind : std::uint8_t {
  line,
  buffer,  // one dimension, read by index alone, and much longer than a line may be
  plane,
  layers,  // of planes
  volume,
  other,  // cube maps, depth images and the like, which xrun cannot make
};

struct ImageFormat {
  ImageKind kind = ImageKind::plane;
  Extent size{1, 1, 1};
  std::string scalar;  // as a spec names it: "u8", "f32"...
  std::uint32_t channels = 1;
  std::uint64_t pixel_bytes = 0;
  bool normalized = false;  // its integers read as floats from 0, or -1, to 1
};

enum class Filter : std::uint8_t { nearest, linear };
// What a read outside the image gives. OpenCL's names: `clamp` gives zeros.
enum class Addressing : std::uint8_t { none, clamp, clamp_to_edge, repeat, mirrored_repeat };

struct Sampling {
  Filter filter = Filter::nearest;
  Addressing address = Addressing::clamp_to_edge;
  bool normalized = false;  // coordinates go from 0 to 1

  static auto fields(auto& sampling) {
    return std::tie(sampling.filter, sampling.address, sampling.normalized);
  }
};

// Describes a buffer to the copy engine of NVIDIA's GPUs (TMA). The outermost dimension is first.
struct TensorMap {
  std::string of;  // the buffer's name
  std::string scalar;
  std::vector<std::uint64_t> shape;
  std::vector<std::uint64_t> box;
  std::vector<std::uint64_t> strides;  // in bytes, for all dimensions but the innermost
  std::uint64_t swizzle_bytes = 0;

  static auto fields(auto& map) {
    return std::tie(map.of, map.scalar, map.shape, map.box, map.strides, map.swizzle_bytes);
  }
};

}  // namespace xrun
