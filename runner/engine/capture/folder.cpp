// The folder that the user named for a capture.
#include "capture/folder.hpp"

#include <fmt/format.h>

#include "common/errors.hpp"

namespace xrun {

void require_empty_folder(const fs::path& folder) {
  std::error_code error;
  if (!fs::exists(folder, error) || (fs::is_directory(folder) && fs::is_empty(folder))) return;
  throw InputError(
      fmt::format("--out {}: it is there already; give a new or an empty folder", folder.string()));
}

CaptureFolder::CaptureFolder(const fs::path& path)
    : path_(fs::absolute(path)), was_there_(fs::exists(path)) {
  require_empty_folder(path);
  make_folders(scratch());
  fs::permissions(scratch(), fs::perms::owner_all);
}

CaptureFolder::~CaptureFolder() {
  std::error_code ignored;
  fs::remove_all(scratch(), ignored);
  if (is_unfinished_) {
    for (const fs::path& entry : fs::directory_iterator(path_, ignored))
      fs::remove_all(entry, ignored);
  }
  if (!was_there_) fs::remove(path_, ignored);  // only if it is empty
}

void CaptureFolder::start_writing() {
  for (const fs::path& entry : fs::directory_iterator(path_)) {
    if (entry.filename() == scratch().filename()) continue;
    throw InputError(fmt::format("--out {}: the program itself writes there; give another folder",
                                 display_path(path_)));
  }
  is_unfinished_ = true;
}

}  // namespace xrun
