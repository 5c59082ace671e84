// The little that the hooks need of files and the environment.
#include "support/system.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdlib>

namespace xrun::hooks {

std::int64_t now_ns() {
  return std::chrono::system_clock::now().time_since_epoch() / std::chrono::nanoseconds(1);
}

std::string setting(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool append_to_file(const std::string& path, std::string_view bytes) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
  if (file < 0) return false;
  while (!bytes.empty()) {
    const ssize_t written = write(file, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) break;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return close(file) == 0 && bytes.empty();
}

void* map_file(const std::string& path, std::uint64_t offset, std::uint64_t bytes) {
  // Past that limit, the system would end the program with a signal.
  errno = EFBIG;
  if (offset + bytes > largest_file_allowed()) return nullptr;
  const int file = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (file < 0) return nullptr;
  const auto start = static_cast<off_t>(offset);
  errno = posix_fallocate(file, start, static_cast<off_t>(bytes));
  void* place = errno != 0 ? MAP_FAILED
                           : mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, start);
  close(file);
  return place != MAP_FAILED ? place : nullptr;
}

std::uint64_t largest_file_allowed() {
  rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_FSIZE, &limit);
  return limit.rlim_cur;
}

}  // namespace xrun::hooks
