// OpenCL's buffers and images.
#pragma once

#include "api/device.hpp"
#include "opencl/api.hpp"

namespace xrun::opencl {

class OpenClBuffer : public Buffer {
 public:
  OpenClBuffer(const cl::Context& context, std::uint64_t bytes, ByteRange window);
  // A range of another's window.
  OpenClBuffer(const OpenClBuffer& owner, ByteRange range, const cl::Device& device);

  [[nodiscard]] const cl::Buffer& whole() const { return whole_; }
  [[nodiscard]] const cl::Buffer& window() const { return window_; }
  [[nodiscard]] std::uint64_t window_offset() const { return window_offset_; }

 private:
  void cut_window(std::uint64_t bytes);

  cl::Buffer whole_;
  cl::Buffer window_;
  std::uint64_t window_offset_;
};

inline const OpenClBuffer& as_opencl(const Buffer& buffer) {
  return dynamic_cast<const OpenClBuffer&>(buffer);
}

class OpenClImage : public Mirror {
 public:
  OpenClImage(cl::CommandQueue queue, const ImageFormat& format);

  void copy_from(const Buffer& buffer) override;
  void copy_to(const Buffer& buffer) override;
  [[nodiscard]] const cl::Memory& memory() const { return image_; }

 private:
  cl::CommandQueue queue_;
  std::array<std::size_t, 3> size_;
  cl::Buffer pixels_;  // of ImageKind::buffer
  cl::Memory image_;
};

}  // namespace xrun::opencl
