// Locks between the xrun processes of one machine, and a folder that lives as long as one of them.
#include "common/locks.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/clock.hpp"
#include "common/errors.hpp"
#include "common/hash.hpp"
#include "common/host.hpp"
#include "common/stop.hpp"

namespace xrun {
namespace {

// Every user of the node must be able to open it. A sticky folder refuses O_CREAT on another user's
// file, so that is tried last.
FileDescriptor open_lock(const fs::path& path) {
  if (FileDescriptor made = open_file(path, O_RDONLY | O_CREAT | O_EXCL)) {
    fchmod(made.get(), 0444);
    return made;
  }
  FileDescriptor file = open_file(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
  if (!file) throw_file_error("open (set XRUN_LOCK_DIR to a writable local folder)", path);
  return file;
}

bool try_lock(const FileDescriptor& file, Sharing sharing = Sharing::alone) {
  return flock(file.get(), (sharing == Sharing::alone ? LOCK_EX : LOCK_SH) | LOCK_NB) == 0;
}

void remove_abandoned(const fs::path& parent, const std::string& prefix) {
  std::error_code ignored;
  for (fs::directory_iterator entry(parent, ignored); entry != fs::directory_iterator();
       entry.increment(ignored)) {
    if (!entry->path().filename().string().starts_with(prefix)) continue;
    const FileDescriptor mark = open_file(entry->path() / "in-use", O_RDONLY | O_NOFOLLOW);
    if (mark && try_lock(mark)) fs::remove_all(entry->path(), ignored);
  }
}

}  // namespace

FileDescriptor lock_on_node(const std::string& name, Sharing sharing,
                            const std::function<void()>& on_long_wait) {
  // Not TMPDIR: batch systems give each job its own, and jobs must see each other's locks.
  const fs::path folder = environment("XRUN_LOCK_DIR").value_or("/tmp");
  make_folders(folder);
  return lock_file(folder / ("xrun-" + sha256(name, 16) + ".lock"), sharing, on_long_wait);
}

FileDescriptor lock_file(const fs::path& path, Sharing sharing,
                         const std::function<void()>& on_long_wait) {
  FileDescriptor file = open_lock(path);
  const Stopwatch waited;
  bool told = false;
  while (!try_lock(file, sharing)) {
    if (errno != EWOULDBLOCK && errno != EINTR) throw_file_error("lock", path);
    if (on_long_wait && waited.seconds() > 3 && !std::exchange(told, true)) on_long_wait();
    pause_for(std::chrono::milliseconds(5));
  }
  return file;
}

ScratchFolder::ScratchFolder() {
  const fs::path parent = fs::absolute(environment("TMPDIR").value_or("/tmp"));
  // The host is in the name since a lock on a network folder may not be seen from another node.
  const std::string prefix =
      "xrun-scratch-" + std::to_string(getuid()) + "-" + sha256(host_name(), 8) + "-";
  remove_abandoned(parent, prefix);
  path_ = parent / (prefix + random_token());
  if (mkdir(path_.c_str(), 0700) != 0) throw_file_error("make temporary folder", path_);
  // The mark gets its name only once it is locked, so nobody takes this folder for abandoned.
  in_use_ = open_file(path_ / "new", O_RDWR | O_CREAT);
  if (in_use_ && try_lock(in_use_)) fs::rename(path_ / "new", path_ / "in-use");
}

void ScratchFolder::require_room() const {
  const fs::path probe = path_ / random_token();
  try {
    write_file(probe, std::string(2U << 20U, 'x'));
  } catch (const MachineError&) {
    throw MachineError("the temporary folder " + path_.parent_path().string() +
                       " is full; make room there, or set TMPDIR to another folder");
  }
  fs::remove(probe);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace xrun
