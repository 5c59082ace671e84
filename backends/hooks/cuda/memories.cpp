// Finds the memory that a CUDA launch can reach, and copies it to files.
#include "cuda/memories.hpp"

#include <sys/mman.h>

#include <cstring>

#include "readers/elf.hpp"
#include "support/saving.hpp"
#include "support/system.hpp"

namespace xrun::hooks {
namespace {

constexpr std::size_t word_bytes = sizeof(std::uint64_t);

std::uint64_t word_at(std::string_view bytes, std::size_t place) {
  std::uint64_t word = 0;
  std::memcpy(&word, &bytes[place], word_bytes);
  return word;
}

// The driver reserves the device's addresses in the process too. Looking there first spares it a
// question for nearly every word of data.
std::map<std::uint64_t, std::uint64_t> mapped_ranges() {
  std::FILE* file = std::fopen("/proc/self/maps", "re");
  if (file == nullptr) throw Refusal("/proc/self/maps cannot be read, so pointers cannot be found");
  std::map<std::uint64_t, std::uint64_t> ranges;
  char* line = nullptr;
  for (std::size_t room = 0; getline(&line, &room, file) > 0;) {
    char* dash = nullptr;
    const std::uint64_t start = std::strtoull(line, &dash, 16);
    ranges[std::strtoull(dash + 1, nullptr, 16)] = start;
  }
  std::free(line);
  std::fclose(file);
  return ranges;
}

enum class PointerAttribute : int { memory_type = 2, reserved_start = 11, reserved_bytes = 12 };

std::uint64_t attribute_at(std::uint64_t address, PointerAttribute which) {
  std::uint64_t value = 0;
  lasting<CudaDriver>().pointer_attribute(&value, static_cast<int>(which), address);
  return value;
}

void unmap_contents(std::string_view contents) {
  munmap(const_cast<char*>(contents.data()), contents.size());
}

}  // namespace

ReachedMemory::ReachedMemory(SavedLaunch& saved) : saved_(&saved), mapped_(mapped_ranges()) {
  constexpr unsigned waits_for_no_other = 1;
  if (lasting<CudaDriver>().make_stream(&stream_, waits_for_no_other) != 0)
    throw Refusal("the driver makes no stream to copy its buffers with");
}

ReachedMemory::~ReachedMemory() { lasting<CudaDriver>().free_stream(stream_); }

std::optional<std::size_t> ReachedMemory::memory_at(std::uint64_t address) {
  const auto known = by_end_.upper_bound(address);
  if (known != by_end_.end() && saved_->memories[known->second].address <= address)
    return known->second;
  const auto range = mapped_.upper_bound(address);
  if (range == mapped_.end() || range->second > address) return std::nullopt;
  // Allocations start at multiples of this, so one that has the address also has the piece's start.
  constexpr std::uint64_t piece = 256;
  if (misses_.contains(address / piece)) return std::nullopt;
  const auto added = add_allocation(address);
  if (!added && attribute_at(address / piece * piece, PointerAttribute::memory_type) == 0)
    misses_.insert(address / piece);
  return added;
}

std::optional<std::size_t> ReachedMemory::add_allocation(std::uint64_t address) {
  const auto& driver = lasting<CudaDriver>();
  std::uint64_t start = 0;
  std::size_t bytes = 0;
  if (driver.allocation(&start, &bytes, address) != 0 || bytes == 0) return std::nullopt;
  // A program that maps memory itself can let one array run over many allocations.
  const std::uint64_t reserved_start = attribute_at(address, PointerAttribute::reserved_start);
  const std::uint64_t reserved_end =
      reserved_start + attribute_at(address, PointerAttribute::reserved_bytes);
  std::uint64_t end = start + bytes;
  std::uint64_t other = 0;
  while (end < reserved_end && driver.allocation(&other, &bytes, end) == 0) end = other + bytes;
  while (reserved_start != 0 && start > reserved_start &&
         driver.allocation(&other, &bytes, start - 1) == 0)
    start = other;
  constexpr std::uint64_t on_host = 1;
  if (attribute_at(address, PointerAttribute::memory_type) == on_host && saved_->warnings.empty()) {
    saved_->warnings.emplace_back(
        "the kernel can reach memory of the host's, which the spec keeps on the device, so it may "
        "be faster there than in the program");
  }
  saved_->memories.push_back({.bytes = end - start, .address = start});
  return by_end_[end] = saved_->memories.size() - 1;
}

void ReachedMemory::add_targets_of(SavedArgument& argument) {
  for (std::size_t place = 0; place + word_bytes <= argument.bytes.size(); place += word_bytes) {
    const std::uint64_t address = word_at(argument.bytes, place);
    auto memory = memory_at(address);
    if (!memory) memory = memory_at(address - 1);  // it may mark the end of an array
    if (memory)
      argument.pointers.push_back({place, *memory, address - saved_->memories[*memory].address});
  }
}

void ReachedMemory::add_variables(CudaHandle module) {
  for (const ElfSymbol& symbol : read_elf_symbols(read_elf_sections(saved_->binary))) {
    // The others are the compiler's own: texts, and tables of virtual functions.
    if (symbol.function || !symbol.defined || symbol.bytes == 0 || symbol.name.starts_with('$') ||
        symbol.name.starts_with("_ZTV"))
      continue;
    SavedMemory memory{.symbol = std::string(symbol.name)};
    if (lasting<CudaDriver>().variable(&memory.address, &memory.bytes, module,
                                       memory.symbol.c_str()) == 0)
      saved_->memories.push_back(std::move(memory));
  }
}

std::string_view ReachedMemory::copy(std::size_t memory, const char* ending) const {
  const auto& driver = lasting<CudaDriver>();
  const SavedMemory& from = saved_->memories[memory];
  char* file = map_contents(memory, ending, from.bytes);
  CudaResult result = driver.copy(file, from.address, from.bytes, stream_);
  if (result == 0) result = driver.synchronize(stream_);
  if (result != 0)
    throw Refusal("the driver answers " + std::to_string(result) + " when asked to copy a buffer");
  return {file, from.bytes};
}

void ReachedMemory::copy_before() {
  std::size_t with_room = 0;
  for (std::size_t memory = 0; memory < saved_->memories.size(); ++memory) {
    if (memory == with_room) {
      require_room(saved_->memories);
      with_room = saved_->memories.size();
    }
    const std::string_view contents = copy(memory, before_ending);
    for (std::size_t place = 0; place + word_bytes <= contents.size(); place += word_bytes) {
      const std::uint64_t word = word_at(contents, place);
      // No device's address is as low as a small number, or above what a process can have.
      if (word >> 32U != 0 && word >> 56U == 0 && memory_at(word))
        saved_->memories[memory].holds_pointers = true;
    }
    unmap_contents(contents);
  }
}

void ReachedMemory::copy_after() const {
  for (std::size_t memory = 0; memory < saved_->memories.size(); ++memory)
    unmap_contents(copy(memory, after_ending));
}

}  // namespace xrun::hooks
