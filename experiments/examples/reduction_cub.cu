// The sum of x by CUB.
#include <cub/device/device_reduce.cuh>
#include <stdexcept>
#include <string>

// CUB's temporary storage is an argument, since cudaFree would wait for the device, and the host's
// time would then count too. xrun gives the stream, and reports an error code or an exception.
cudaError_t library_sum(unsigned char* storage, size_t storage_bytes, const int* x, int* total,
                        unsigned n, cudaStream_t stream) {
  // With no storage, CUB only says how much it needs.
  size_t needed = 0;
  const cudaError_t error = cub::DeviceReduce::Sum(nullptr, needed, x, total, n, stream);
  if (error != cudaSuccess) return error;
  if (needed > storage_bytes) {
    throw std::length_error("CUB needs " + std::to_string(needed) +
                            " bytes; raise 'storage' and 'storage_bytes' in the spec");
  }
  return cub::DeviceReduce::Sum(storage, storage_bytes, x, total, n, stream);
}
