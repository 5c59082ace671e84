// What this process may use of the machine it runs on.
#include "common/host.hpp"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>
#include <set>
#include <thread>
#include <vector>

#include "common/files.hpp"
#include "common/text.hpp"

namespace xrun {
namespace {

// The number after `label` in a file of the kernel's.
std::optional<std::uint64_t> kernel_figure(const fs::path& file, std::string_view label = "") {
  const std::string text = read_file(file).value_or("");
  const auto at = text.find(label);
  return at == std::string::npos ? std::nullopt : leading_number(text.substr(at + label.size()));
}

}  // namespace

std::optional<std::string> environment(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

std::string host_name() {
  std::array<char, 256> name{};
  gethostname(name.data(), name.size() - 1);
  return name.data();
}

fs::path own_executable() { return fs::read_symlink("/proc/self/exe"); }

unsigned allowed_cores() {
  cpu_set_t mask;
  const unsigned cores = sched_getaffinity(0, sizeof mask, &mask) == 0
                             ? static_cast<unsigned>(CPU_COUNT(&mask))
                             : std::max(std::thread::hardware_concurrency(), 1U);
  // Not every batch system holds a job to its cores with the mask.
  const auto given = leading_number(environment("XRUN_CORES").value_or(""));
  return static_cast<unsigned>(std::clamp<std::uint64_t>(given.value_or(cores), 1, cores));
}

// Each socket or chiplet has its own last level, which need not hold what the inner levels do.
std::optional<std::uint64_t> cpu_cache_bytes() {
  cpu_set_t mask;
  const bool masked = sched_getaffinity(0, sizeof mask, &mask) == 0;
  std::set<std::string> seen;
  std::uint64_t bytes = 0;
  for (std::size_t core = 0; core < CPU_SETSIZE; ++core) {
    if (masked && !CPU_ISSET(core, &mask)) continue;
    const fs::path folder = "/sys/devices/system/cpu/cpu" + std::to_string(core) + "/cache";
    std::error_code absent;
    for (const fs::directory_entry& cache : fs::directory_iterator(folder, absent)) {
      const auto text = [&](const char* name) {
        return read_file(cache.path() / name).value_or("");
      };
      const auto kib = leading_number(text("size"));
      if (!kib || text("type").starts_with("Instruction")) continue;
      if (seen.insert(text("level") + text("shared_cpu_list")).second) bytes += *kib * 1024;
    }
  }
  return bytes > 0 ? std::optional(bytes) : std::nullopt;
}

std::optional<std::uint64_t> available_memory() {
  auto available = kernel_figure("/proc/meminfo", "MemAvailable:");
  if (!available) return std::nullopt;
  *available *= 1024;
  const std::string groups = read_file("/proc/self/cgroup").value_or("");
  for (const std::string_view line : split(groups, '\n')) {
    if (!line.starts_with("0::/")) continue;
    // A batch system may set the limit on any group above this one.
    for (fs::path group = line.substr(4);; group = group.parent_path()) {
      const fs::path folder = "/sys/fs/cgroup" / group;
      if (const auto limit = kernel_figure(folder / "memory.max")) {
        const std::uint64_t used = kernel_figure(folder / "memory.stat", "anon ").value_or(0);
        available = std::min(*available, *limit - std::min(*limit, used));
      }
      if (group.empty()) break;
    }
  }
  return available;
}

void for_each_piece(std::uint64_t count, std::uint64_t piece,
                    const std::function<void(std::uint64_t, std::uint64_t)>& work) {
  std::atomic<std::uint64_t> next{0};
  std::mutex mutex;
  std::exception_ptr error;
  std::uint64_t error_at = count;
  const auto take_pieces = [&] {
    for (std::uint64_t begin = next.fetch_add(piece); begin < count;
         begin = next.fetch_add(piece)) {
      try {
        work(begin, std::min(begin + piece, count));
      } catch (...) {
        const std::scoped_lock lock(mutex);
        if (begin < error_at) error = std::current_exception();
        error_at = std::min(error_at, begin);
        next = count;
      }
    }
  };
  {
    std::vector<std::jthread> threads(std::min<std::uint64_t>(allowed_cores() - 1, count / piece));
    for (std::jthread& thread : threads) thread = std::jthread(take_pieces);
    take_pieces();
  }
  if (error) std::rethrow_exception(error);
}

}  // namespace xrun
