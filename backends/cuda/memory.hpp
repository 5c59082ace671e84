// CUDA's buffers, and the variables and tensor maps that are made from them.
#pragma once

#include <functional>

#include "api/device.hpp"
#include "cuda/driver.hpp"

namespace xrun::cuda {

class CudaBuffer : public Buffer {
 public:
  CudaBuffer(const Driver& driver, std::uint64_t bytes, ByteRange window);
  CudaBuffer(
      Address address, ByteRange window, std::function<void()> release = [] {})
      : address_(address), window_(window), release_(std::move(release)) {}
  ~CudaBuffer() override { release_(); }

  [[nodiscard]] Address address() const { return address_; }
  [[nodiscard]] ByteRange window() const { return window_; }
  [[nodiscard]] Address window_address() const { return address_ + window_.offset; }

 private:
  Address address_ = 0;
  ByteRange window_;
  std::function<void()> release_;
};

inline const CudaBuffer& as_cuda(const Buffer& buffer) {
  return dynamic_cast<const CudaBuffer&>(buffer);
}

std::unique_ptr<Buffer> allocate_fixed(const Driver& driver, int device, Address window_address,
                                       std::uint64_t bytes, ByteRange window);

// Device memory that something else owns.
class LinearMirror : public Mirror {
 public:
  LinearMirror(const Driver& driver, Stream stream, Address address)
      : driver_(driver), stream_(stream), address_(address) {}
  void copy_from(const Buffer& buffer) override;
  void copy_to(const Buffer& buffer) override;

 private:
  const Driver& driver_;
  Stream stream_;
  Address address_;
};

std::vector<std::byte> encode_tensor_map(const Driver& driver, const TensorMap& map, Address data);

}  // namespace xrun::cuda
