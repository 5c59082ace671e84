// CUDA's kernels, and how a launch is put to the driver.
#pragma once

#include "cuda/memory.hpp"

namespace xrun::cuda {

// A launch's arguments as the driver and host functions take them: the address of each.
class Parameters {
 public:
  Parameters(const Launch& launch, bool with_constants);
  [[nodiscard]] std::vector<void*>& places() { return places_; }

 private:
  std::vector<std::uint64_t> words_;
  std::vector<void*> places_;
};

class CudaKernel : public Kernel {
 public:
  CudaKernel(const Driver& driver, std::shared_ptr<OpaqueModule> module, const std::string& entry,
             std::map<std::string, std::string> symbols);

  // Checks the launch against the kernel's own limits, and fills its constants, if not yet done.
  // Until then a launch may wait for the stream.
  void prepare(const Launch& launch, Stream stream, std::uint64_t max_shared_bytes);
  // Keeps a copy of the module's variables, which reset_variables puts back.
  void save_variables(std::span<const std::string> names, Stream stream);
  void reset_variables(Stream stream) const;
  // Of a variable that is to hold so many bytes.
  [[nodiscard]] Address variable_address(const std::string& name, std::uint64_t bytes) const;
  void enqueue(const Launch& launch, Stream stream);
  [[nodiscard]] bool has_run() const { return has_run_; }
  [[nodiscard]] std::uint64_t resident_blocks(const Launch& launch) const;

 private:
  [[nodiscard]] std::uint64_t attribute(FunctionAttribute which) const;
  void prepare_cluster(const Geometry& geometry);
  [[nodiscard]] Result launch_with_attributes(const Launch& launch, Stream stream,
                                              void** places) const;

  const Driver& driver_;
  std::shared_ptr<OpaqueModule> module_;
  std::map<std::string, std::string> symbols_;
  std::vector<std::pair<Address, std::unique_ptr<CudaBuffer>>> saved_variables_;
  Function function_ = nullptr;
  Extent cluster_{1, 1, 1};
  bool prepared_ = false;
  bool has_run_ = false;
};

}  // namespace xrun::cuda
