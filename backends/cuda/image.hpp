// An image on a CUDA device, which kernels take as a texture or as a surface.
#pragma once

#include "cuda/memory.hpp"

namespace xrun::cuda {

class CudaImage : public Mirror {
 public:
  CudaImage(const Driver& driver, Stream stream, ImageFormat format, Sampling sampling);
  ~CudaImage() override;

  void copy_from(const Buffer& buffer) override;
  void copy_to(const Buffer& buffer) override;
  // What the kernel gets. It is made at the first call.
  std::uint64_t handle(bool surface);

 private:
  void copy(const Buffer& buffer, bool to_image) const;

  const Driver& driver_;
  Stream stream_;
  ImageFormat format_;
  Sampling sampling_;
  std::unique_ptr<CudaBuffer> linear_;  // in place of the array, for ImageKind::buffer
  ImageArray array_ = nullptr;
  std::optional<std::uint64_t> texture_;
  std::optional<std::uint64_t> surface_;
};

}  // namespace xrun::cuda
