// An image on a CUDA device, which kernels take as a texture or as a surface.
#include "cuda/image.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace xrun::cuda {

struct ArrayShape {
  std::size_t width, height, depth;
  int format;
  unsigned channels, flags;
};

struct ArrayCopy {
  struct Side {
    std::array<std::size_t, 4> start{};
    int memory_type = 0;
    void* host = nullptr;
    Address address = 0;
    ImageArray array = nullptr;
    void* unused = nullptr;
    std::size_t row_bytes = 0, rows = 0;
  } from, to;
  std::size_t width_bytes = 0, height = 0, depth = 0;
};

struct ImageResource {
  int type = 0;
  std::uint64_t array_or_address = 0;
  int format = 0;
  unsigned channels = 0;
  std::size_t bytes = 0;
  std::array<int, 27> unused{};
};

struct TextureSettings {
  std::array<int, 3> addressing{};
  int filter = 0;
  unsigned flags = 0;
  std::array<int, 21> unused{};
};

static_assert(sizeof(ArrayCopy) == 200 && sizeof(ImageResource) == 144 &&
              sizeof(TextureSettings) == 104);

namespace {

int array_format(const ImageFormat& format) {
  static const std::map<std::string, int> codes{{"u8", 1},  {"u16", 2},  {"u32", 3},  {"i8", 8},
                                                {"i16", 9}, {"i32", 10}, {"f16", 16}, {"f32", 32}};
  return codes.at(format.scalar);
}

TextureSettings texture_settings(const ImageFormat& format, const Sampling& sampling) {
  // In the order of Addressing. CUDA calls a border of zeros 3, and clamping to the edge 1.
  constexpr std::array modes{1, 3, 1, 0, 2};
  const int mode = modes.at(static_cast<std::size_t>(sampling.address));
  const bool integers = !format.scalar.starts_with('f') && !format.normalized;
  if (integers && sampling.filter == Filter::linear)
    throw LaunchError(
        "a texture that is read as integers has no linear filter; use `filter: nearest`");
  return {{mode, mode, mode},
          static_cast<int>(sampling.filter),
          (integers ? 1U : 0U) | (sampling.normalized ? 2U : 0U)};
}

}  // namespace

CudaImage::CudaImage(const Driver& driver, Stream stream, ImageFormat format, Sampling sampling)
    : driver_(driver), stream_(stream), format_(std::move(format)), sampling_(sampling) {
  const auto& [width, height, depth] = format_.size;
  if (format_.kind == ImageKind::buffer) {
    const std::uint64_t bytes = width * format_.pixel_bytes;
    linear_ = std::make_unique<CudaBuffer>(driver_, bytes, ByteRange{0, bytes});
    sampling_ = {};
    return;
  }
  constexpr unsigned layered = 1;
  constexpr unsigned for_surfaces = 2;
  const ArrayShape shape{width,
                         format_.kind == ImageKind::line ? 0 : height,
                         format_.kind >= ImageKind::layers ? depth : 0,
                         array_format(format_),
                         format_.channels,
                         for_surfaces | (format_.kind == ImageKind::layers ? layered : 0)};
  constexpr Result invalid_value = 1;
  const Result made = driver_.make_array(&array_, &shape);
  if (made == invalid_value) {
    throw LimitError(
        fmt::format("an image of {} is above the device's limit", fmt::join(format_.size, " x ")));
  }
  check(driver_, made, "make an image");
}

CudaImage::~CudaImage() {
  if (texture_) driver_.free_texture(*texture_);
  if (surface_) driver_.free_surface(*surface_);
  if (array_ != nullptr) driver_.free_array(array_);
}

void CudaImage::copy_from(const Buffer& buffer) { copy(buffer, true); }
void CudaImage::copy_to(const Buffer& buffer) { copy(buffer, false); }

void CudaImage::copy(const Buffer& buffer, bool to_image) const {
  if (linear_) {
    LinearMirror memory(driver_, stream_, linear_->address());
    to_image ? memory.copy_from(buffer) : memory.copy_to(buffer);
    return;
  }
  const auto& [width, height, depth] = format_.size;
  const std::uint64_t row_bytes = width * format_.pixel_bytes;
  const ArrayCopy::Side rows{.memory_type = 2,
                             .address = as_cuda(buffer).window_address(),
                             .row_bytes = row_bytes,
                             .rows = height};
  const ArrayCopy::Side image{.memory_type = 3, .array = array_};
  const ArrayCopy copy{to_image ? rows : image, to_image ? image : rows, row_bytes, height, depth};
  check(driver_, driver_.copy_array(&copy, stream_), "copy an image");
}

std::uint64_t CudaImage::handle(bool surface) {
  auto& known = surface ? surface_ : texture_;
  if (known) return *known;
  const ImageResource resource = linear_
                                     ? ImageResource{2, linear_->address(), array_format(format_),
                                                     format_.channels, linear_->window().bytes}
                                     : ImageResource{0, reinterpret_cast<std::uint64_t>(array_)};
  std::uint64_t made = 0;
  if (surface) {
    check(driver_, driver_.make_surface(&made, &resource), "make a surface");
  } else {
    const TextureSettings settings = texture_settings(format_, sampling_);
    check(driver_, driver_.make_texture(&made, &resource, &settings, nullptr), "make a texture");
  }
  return known.emplace(made);
}

}  // namespace xrun::cuda
