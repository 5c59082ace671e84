// One process's launches and their times. They are kept in a mapped file, which costs no system
// call for each, and outlives a crash.
#pragma once

#include <map>
#include <mutex>
#include <span>
#include <string>

#include "protocol/places.hpp"

namespace xrun::hooks {

// Safe to call from several threads.
class LaunchLog {
 public:
  LaunchLog();

  // The caller fills in the time, whenever it is known. Null if the log is out of room.
  // `version` is any number that tells different kernels of one name apart.
  LoggedLaunch* add(std::string_view backend, std::string_view device, std::uint32_t version,
                    std::string_view symbol);
  // For a driver that tells of launches only some time after them.
  void set_settled(bool settled) const;
  void report_problem(std::string_view text) const;

 private:
  std::string stem_;
  std::mutex mutex_;
  std::string line_;  // kept for its memory
  std::map<std::string, std::uint32_t> kernels_;
  std::span<LoggedLaunch> free_;
  std::uint64_t mapped_bytes_ = 0;
  bool full_ = false;
};

}  // namespace xrun::hooks
