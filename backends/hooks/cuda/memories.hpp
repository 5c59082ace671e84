// Finds the memory that a CUDA launch can reach, and copies it to files.
#pragma once

#include <map>
#include <unordered_set>

#include "cuda/api.hpp"
#include "protocol/saved_launch.hpp"

namespace xrun::hooks {

// A kernel's parameters have no types here, so any word that holds an address of the device's
// counts as a pointer. Its methods throw Refusal.
class ReachedMemory {
 public:
  explicit ReachedMemory(SavedLaunch& saved);
  ReachedMemory(const ReachedMemory&) = delete;
  ReachedMemory& operator=(const ReachedMemory&) = delete;
  ~ReachedMemory();

  void add_targets_of(SavedArgument& argument);
  void add_variables(CudaHandle module);
  // Also adds what the memories themselves point to.
  void copy_before();
  void copy_after() const;

 private:
  std::optional<std::size_t> memory_at(std::uint64_t address);
  std::optional<std::size_t> add_allocation(std::uint64_t address);
  [[nodiscard]] std::string_view copy(std::size_t memory, const char* ending) const;

  SavedLaunch* saved_;
  CudaHandle stream_ = nullptr;
  std::map<std::uint64_t, std::uint64_t> mapped_;  // the process's address ranges: end to start
  std::map<std::uint64_t, std::size_t> by_end_;    // the allocations found so far
  std::unordered_set<std::uint64_t> misses_;       // pieces of addresses that have none
};

}  // namespace xrun::hooks
