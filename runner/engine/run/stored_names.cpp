// Lets a run go on under the device names that it began with, since its case ids hold them.
#include "run/stored_names.hpp"

#include <algorithm>
#include <set>

#include "store/records.hpp"

namespace xrun {

std::vector<Target> with_stored_names(std::vector<Target> targets,
                                      const std::optional<fs::path>& resumed) {
  if (!resumed || std::ranges::count(targets, "amd", &Target::vendor) == 0) return targets;
  std::set<std::string> stored;
  for (const fs::path& file : attempt_files(*resumed)) {
    const Manifest manifest = manifest_of_attempt(file).value_or(Manifest());
    for (const Target& target : manifest.targets) {
      if (target.device) stored.insert(target.device->name);
    }
  }
  for (Target& target : targets) {
    if (!target.device || stored.contains(target.device->name)) continue;
    for (const std::string& chip : stored) {
      if (target.device->name.ends_with(" (" + chip + ")")) target.device->name = chip;
    }
  }
  return targets;
}

}  // namespace xrun
