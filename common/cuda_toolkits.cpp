// Where CUDA Toolkits may be installed on this machine.
#include "common/cuda_toolkits.hpp"

#include <algorithm>
#include <cstring>

#include "common/host.hpp"
#include "common/process.hpp"
#include "common/text.hpp"

namespace xrun {
namespace {

// Those of the highest version first.
std::vector<fs::path> entries_named(const fs::path& folder, std::string_view prefix) {
  std::vector<fs::path> found;
  std::error_code absent;
  for (fs::directory_iterator entry(folder, absent); entry != fs::directory_iterator();
       entry.increment(absent)) {
    if (entry->path().filename().string().starts_with(prefix)) found.push_back(entry->path());
  }
  std::ranges::sort(found, [](const fs::path& a, const fs::path& b) {
    return strverscmp(a.c_str(), b.c_str()) > 0;
  });
  return found;
}

// NVIDIA's packages, if pip put xrun into the same site-packages: nvidia/cu13, nvidia/cuda_nvrtc...
std::vector<fs::path> pip_roots() {
  fs::path folder = own_executable();
  for (int level = 0; level < 4; ++level) {
    folder = folder.parent_path();
    if (fs::exists(folder / "xrun/__init__.py")) return entries_named(folder / "nvidia", "cu");
  }
  return {};
}

bool has_cccl(const fs::path& root) {
  return root.filename() == "cuda_cccl" || fs::exists(root / "include/cccl");
}

}  // namespace

std::vector<fs::path> cuda_toolkit_roots() {
  std::vector<fs::path> roots;
  const auto add = [&](const std::vector<fs::path>& more) {
    roots.insert(roots.end(), more.begin(), more.end());
  };
  // A toolkit that the user picked, as environment modules do, comes before the system's.
  for (const char* variable : {"CUDA_HOME", "CUDA_PATH"}) {
    if (const auto root = environment(variable)) roots.emplace_back(*root);
  }
  // So does xrun's `cuda` extra. PyTorch brings an NVRTC too, but not all of the headers.
  const std::vector<fs::path> from_pip = pip_roots();
  const bool is_whole = std::ranges::any_of(from_pip, has_cccl);
  if (is_whole) add(from_pip);
  add({"", "/usr/local/cuda", "/opt/cuda"});
  add(entries_named("/usr/local", "cuda-"));
  if (!is_whole) add(from_pip);
  return roots;
}

std::vector<std::string> cuda_library_candidates(const std::string& prefix,
                                                 const std::vector<std::string>& endings) {
  std::vector<std::string> candidates;
  for (const fs::path& root : cuda_toolkit_roots()) {
    if (root.empty()) {
      // By its name alone, the loader would give only one library of each version, and the newest
      // first. A stubs folder has no versions in its names.
      const std::string path = environment("LD_LIBRARY_PATH").value_or("");
      for (const std::string_view folder : split(path, ':'))
        std::ranges::copy(entries_named(folder, prefix + "."), std::back_inserter(candidates));
      for (const std::string& ending : endings) candidates.push_back(prefix + ending);
      continue;
    }
    for (const char* inside : {"lib64", "lib", "extras/CUPTI/lib64"})
      std::ranges::copy(entries_named(root / inside, prefix), std::back_inserter(candidates));
  }
  return candidates;
}

std::vector<fs::path> toolkit_programs(const char* setting, const std::string& name,
                                       std::vector<fs::path> preferred) {
  for (const fs::path& root : cuda_toolkit_roots()) {
    if (!root.empty()) preferred.push_back(root / "bin");
  }
  const auto first = find_program(setting, {name}, preferred);
  if (!first) return {};
  std::vector<fs::path> programs{*first};
  if (environment(setting)) return programs;
  for (const fs::path& folder : preferred) {
    std::error_code absent;
    const auto is_it = [&](const fs::path& known) { return fs::equivalent(known, folder / name); };
    if (fs::exists(folder / name, absent) && std::ranges::none_of(programs, is_it))
      programs.push_back(fs::absolute(folder / name));
  }
  return programs;
}

std::optional<fs::path> find_toolkit_program(const char* setting, const std::string& name) {
  const std::vector<fs::path> programs = toolkit_programs(setting, name);
  return programs.empty() ? std::nullopt : std::optional(programs[0]);
}

}  // namespace xrun
