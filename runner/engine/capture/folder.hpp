// The folder that the user named for a capture.
#pragma once

#include "common/files.hpp"

namespace xrun {

void require_empty_folder(const fs::path& folder);  // or none; throws InputError

// What capture has put there is removed again, unless it is kept.
class CaptureFolder {
 public:
  explicit CaptureFolder(const fs::path& path);  // throws InputError or MachineError
  CaptureFolder(const CaptureFolder&) = delete;
  CaptureFolder& operator=(const CaptureFolder&) = delete;
  ~CaptureFolder();

  [[nodiscard]] const fs::path& path() const { return path_; }
  [[nodiscard]] fs::path scratch() const { return path_ / ".capturing"; }  // never kept
  // Call it once the program has ended. Throws InputError if the program itself wrote here, since
  // its files must not be replaced or removed.
  void start_writing();
  void keep() { is_unfinished_ = false; }

 private:
  fs::path path_;
  bool was_there_;
  bool is_unfinished_ = false;
};

}  // namespace xrun
