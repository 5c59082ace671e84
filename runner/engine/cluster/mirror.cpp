// Copies files into a folder that stands for "/", so that the paths between them still hold.
#include "cluster/mirror.hpp"

#include <fmt/format.h>

#include "common/errors.hpp"

namespace xrun {
namespace {

// `original` has no links in it.
void copy_under(const fs::path& original, const fs::path& root) {
  const fs::path copy = root / original.relative_path();
  const bool is_folder = fs::is_directory(original);
  make_folders(is_folder ? copy : copy.parent_path());
  if (!is_folder) fs::copy_file(original, copy, fs::copy_options::skip_existing);
}

}  // namespace

void mirror(const fs::path& path, const fs::path& root) {
  try {
    fs::path reached = "/";
    for (const fs::path& part : path.relative_path()) {
      const fs::path named = reached / part;
      const fs::path real = fs::canonical(named);
      copy_under(real, root);
      // A link stays a link, since ".." after it leads to the parent of its target.
      const fs::path link = root / named.relative_path();
      if (fs::is_symlink(named) && !fs::is_symlink(link))
        fs::create_symlink(real.lexically_relative(reached), link);
      reached = real;
    }
  } catch (const fs::filesystem_error& error) {
    throw MachineError(fmt::format("cannot copy {} into {}: {}", path.string(), root.string(),
                                   error.code().message()));
  }
}

}  // namespace xrun
