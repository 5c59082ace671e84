// OpenCL's buffers and images.
#include "opencl/memory.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "common/text.hpp"

namespace xrun::opencl {
namespace {

constexpr std::array<std::size_t, 3> first_pixel{};

cl_image_format pixel_format(const ImageFormat& format) {
  // As it is, and normalized.
  static const std::map<std::string, std::pair<cl_channel_type, cl_channel_type>> types{
      {"u8", {CL_UNSIGNED_INT8, CL_UNORM_INT8}},
      {"i8", {CL_SIGNED_INT8, CL_SNORM_INT8}},
      {"u16", {CL_UNSIGNED_INT16, CL_UNORM_INT16}},
      {"i16", {CL_SIGNED_INT16, CL_SNORM_INT16}},
      {"u32", {CL_UNSIGNED_INT32, 0}},
      {"i32", {CL_SIGNED_INT32, 0}},
      {"f16", {CL_HALF_FLOAT, 0}},
      {"f32", {CL_FLOAT, 0}}};
  constexpr std::array<cl_channel_order, 3> orders{CL_R, CL_RG, CL_RGBA};
  const auto& [plain, normalized] = types.at(format.scalar);
  return {orders.at(format.channels / 2), format.normalized ? normalized : plain};
}

// NVIDIA's driver makes a larger image without complaint.
Extent largest_image(const cl::Device& device, ImageKind kind) {
  if (device.getInfo<CL_DEVICE_IMAGE_SUPPORT>() == CL_FALSE)
    throw LimitError("this device has no images");
  const auto limit = [&](cl_device_info query) {
    std::size_t most = 0;
    check(device.getInfo(query, &most), "query the device");
    return most;
  };
  if (kind == ImageKind::buffer) return {limit(CL_DEVICE_IMAGE_MAX_BUFFER_SIZE), 1, 1};
  if (kind == ImageKind::volume)
    return {limit(CL_DEVICE_IMAGE3D_MAX_WIDTH), limit(CL_DEVICE_IMAGE3D_MAX_HEIGHT),
            limit(CL_DEVICE_IMAGE3D_MAX_DEPTH)};
  return {limit(CL_DEVICE_IMAGE2D_MAX_WIDTH),
          kind == ImageKind::line ? 1 : limit(CL_DEVICE_IMAGE2D_MAX_HEIGHT),
          kind == ImageKind::layers ? limit(CL_DEVICE_IMAGE_MAX_ARRAY_SIZE) : 1};
}

}  // namespace

OpenClBuffer::OpenClBuffer(const cl::Context& context, std::uint64_t bytes, ByteRange window)
    : window_offset_(window.offset) {
  cl_int code = CL_SUCCESS;
  whole_ = window_ = cl::Buffer(context, CL_MEM_READ_WRITE, bytes, nullptr, &code);
  check(code, "allocate " + format_bytes(bytes));
  if (window.bytes != bytes) cut_window(window.bytes);
}

OpenClBuffer::OpenClBuffer(const OpenClBuffer& owner, ByteRange range, const cl::Device& device)
    : whole_(owner.whole_), window_offset_(owner.window_offset_ + range.offset) {
  const std::uint64_t alignment = device.getInfo<CL_DEVICE_MEM_BASE_ADDR_ALIGN>() / 8;
  if (range.offset % alignment != 0) {
    throw LimitError(
        fmt::format("on this device a view starts at a multiple of {} bytes, and its offset is {}",
                    alignment, range.offset));
  }
  cut_window(range.bytes);
}

void OpenClBuffer::cut_window(std::uint64_t bytes) {
  cl_int code = CL_SUCCESS;
  const cl_buffer_region region{window_offset_, bytes};
  window_ = whole_.createSubBuffer(CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION, &region, &code);
  check(code, "allocate " + format_bytes(bytes));
}

OpenClImage::OpenClImage(cl::CommandQueue queue, const ImageFormat& format)
    : queue_(std::move(queue)), size_{format.size[0], format.size[1], format.size[2]} {
  const Extent most = largest_image(queue_.getInfo<CL_QUEUE_DEVICE>(), format.kind);
  if (!std::ranges::equal(size_, most, std::less_equal())) {
    throw LimitError(fmt::format("an image of {} is above the device's limit of {}",
                                 fmt::join(size_, " x "), fmt::join(most, " x ")));
  }
  const cl::Context context = queue_.getInfo<CL_QUEUE_CONTEXT>();
  // In the order of ImageKind.
  constexpr std::array<cl_mem_object_type, 5> types{
      CL_MEM_OBJECT_IMAGE1D, CL_MEM_OBJECT_IMAGE1D_BUFFER, CL_MEM_OBJECT_IMAGE2D,
      CL_MEM_OBJECT_IMAGE2D_ARRAY, CL_MEM_OBJECT_IMAGE3D};
  cl_image_desc shape{.image_type = types.at(static_cast<std::size_t>(format.kind)),
                      .image_width = size_[0]};
  if (format.kind >= ImageKind::plane) shape.image_height = size_[1];
  if (format.kind == ImageKind::layers) shape.image_array_size = size_[2];
  if (format.kind == ImageKind::volume) shape.image_depth = size_[2];
  cl_int code = CL_SUCCESS;
  if (format.kind == ImageKind::buffer) {
    pixels_ = cl::Buffer(context, CL_MEM_READ_WRITE, size_[0] * format.pixel_bytes, nullptr, &code);
    check(code, "make an image");
    shape.buffer = pixels_();  // NOLINT(*-union-access): OpenCL's own type
  }
  const cl_image_format pixel = pixel_format(format);
  image_ = clCreateImage(context(), CL_MEM_READ_WRITE, &pixel, &shape, nullptr, &code);
  if (code == CL_IMAGE_FORMAT_NOT_SUPPORTED || code == CL_INVALID_IMAGE_FORMAT_DESCRIPTOR) {
    throw LimitError(fmt::format("this device has no images whose pixels are {} of {}",
                                 format.channels, format.scalar));
  }
  check(code, "make an image");
}

void OpenClImage::copy_from(const Buffer& buffer) {
  const OpenClBuffer& from = as_opencl(buffer);
  check(pixels_() != nullptr
            ? queue_.enqueueCopyBuffer(from.whole(), pixels_, from.window_offset(), 0,
                                       pixels_.getInfo<CL_MEM_SIZE>())
            : clEnqueueCopyBufferToImage(queue_(), from.whole()(), image_(), from.window_offset(),
                                         first_pixel.data(), size_.data(), 0, nullptr, nullptr),
        "copy an image");
}

void OpenClImage::copy_to(const Buffer& buffer) {
  const OpenClBuffer& to = as_opencl(buffer);
  check(pixels_() != nullptr
            ? queue_.enqueueCopyBuffer(pixels_, to.whole(), 0, to.window_offset(),
                                       pixels_.getInfo<CL_MEM_SIZE>())
            : clEnqueueCopyImageToBuffer(queue_(), image_(), to.whole()(), first_pixel.data(),
                                         size_.data(), to.window_offset(), 0, nullptr, nullptr),
        "copy an image");
}

}  // namespace xrun::opencl
