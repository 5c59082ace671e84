// Locks between the xrun processes of one machine, and a folder that lives as long as one of them.
#pragma once

#include <functional>

#include "common/files.hpp"

namespace xrun {

enum class Sharing : std::uint8_t { alone, shared };

// Held until the result is destroyed or the process ends. Calls `on_long_wait` once if another
// process keeps it for seconds. Throws Interrupted or MachineError.
FileDescriptor lock_file(const fs::path& path, Sharing sharing,
                         const std::function<void()>& on_long_wait = {});
// The same for a name that all of the machine's users share.
FileDescriptor lock_on_node(const std::string& name, Sharing sharing,
                            const std::function<void()>& on_long_wait = {});

// A private temporary folder. Those that killed processes left behind go when the next is made.
class ScratchFolder {
 public:
  ScratchFolder();  // throws MachineError
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder(ScratchFolder&&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ScratchFolder& operator=(ScratchFolder&&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const fs::path& path() const { return path_; }
  // Drivers fail in odd ways when they cannot write here. Throws MachineError if that may be so.
  void require_room() const;

 private:
  fs::path path_;
  FileDescriptor in_use_;
};

}  // namespace xrun
