// Tells which of the processes that have a GPU open are other programs.
#include "nvml/other_processes.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>

#include "common/files.hpp"
#include "common/host.hpp"

namespace xrun {
namespace {

// Other xrun processes wait for the device's lock, so they do not count.
bool is_other_program(pid_t pid) {
  const fs::path folder = "/proc/" + std::to_string(pid);
  std::error_code error;
  const fs::path program = fs::read_symlink(folder / "exe", error);
  if (error != std::errc::no_such_file_or_directory) return program != own_executable();
  if (fs::exists(folder, error)) return false;  // it is ending
  // With hidepid=2, /proc denies that other users' processes exist. The null signal does not.
  return kill(pid, 0) == 0 || errno == EPERM;
}

bool has_own_process_numbers() {
  constexpr ino_t machines_namespace = 0xEFFFFFFC;  // Linux's PROC_PID_INIT_INO
  struct stat own{};
  return stat("/proc/self/ns/pid", &own) == 0 && own.st_ino != machines_namespace;
}

}  // namespace

// In a container, NVML gives either the host's process numbers, which lack this process's own, or
// the container's, and then nothing shows that it has listed the processes outside.
std::optional<std::int64_t> count_other_processes(const std::set<pid_t>& pids, bool complete) {
  if (!pids.contains(getpid())) return std::nullopt;
  const std::int64_t others = std::ranges::count_if(pids, is_other_program);
  if (others == 0 && (!complete || has_own_process_numbers())) return std::nullopt;
  return others;
}

}  // namespace xrun
