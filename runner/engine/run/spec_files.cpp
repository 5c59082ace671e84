// Finds the specs that a command names: files, folders of them, and shipped experiments.
#include "run/spec_files.hpp"

#include <algorithm>

#include "common/files.hpp"
#include "common/host.hpp"
#include "common/snapshot.hpp"
#include "model/place.hpp"

namespace xrun {
namespace {

bool is_spec_name(const fs::path& path) {
  const bool hidden = path.filename().string().starts_with('.');
  return (path.extension() == ".yaml" || path.extension() == ".yml") && !hidden;
}

fs::path locate_spec(const fs::path& typed) {
  if (typed.is_absolute()) return frozen(typed);
  std::error_code error;
  if (typed.has_extension() || typed.empty() || fs::exists(typed, error) || error) return typed;
  const auto shipped = shipped_folder();
  const fs::path first = *typed.begin();
  if (!shipped || first == "." || first == "..") return typed;
  if (typed.has_parent_path() && !fs::exists(*shipped / "experiments" / first, error)) return typed;
  return frozen(shipped_path(typed.string()));
}

// A spec may be JSON too, since that is YAML.
bool is_t1_file(const fs::path& path) {
  return lower_case(path.extension().string()) == ".json" &&
         contains(read_file(path, 1 << 20).value_or(""), "\"ConfigurationSpace\"");
}

// Names the command for files that a spec can be made from.
void refuse_kernels(const std::vector<fs::path>& paths) {
  std::vector<std::string> words;
  std::string spec;
  const char* kind = "a kernel";
  for (const fs::path& path : paths) {
    std::error_code absent;
    const bool is_kernel = path.extension() == ".cu" || path.extension() == ".cl";
    if (!fs::is_regular_file(path, absent) || (!is_kernel && !is_t1_file(path))) continue;
    if (words.empty()) spec = shell_word(path.stem().string() + ".yaml");
    if (words.empty() && !is_kernel) kind = "a T1 file";
    words.push_back(shell_word(path.string()));
  }
  if (words.empty()) return;
  throw InputError(printable(words[0] + " is " + kind + ", not a spec; make a spec and run it: " +
                             "xrun new " + join(words, " ") + " > " + spec + " && xrun " + spec));
}

std::string advice_on_folder(const fs::path& folder) {
  const std::string word = printable(shell_word(folder.string()));
  std::error_code absent;
  if (!fs::is_directory(folder / "rows", absent))
    return printable(folder.string()) + " has no .yaml file; give a spec, or a folder of them";
  return word + " holds a run, not a spec; to print it: xrun report " + word;
}

}  // namespace

std::vector<fs::path> spec_files(const std::vector<fs::path>& paths) {
  refuse_kernels(paths);
  std::vector<fs::path> files;
  for (const fs::path& typed : paths) {
    const fs::path path = locate_spec(typed);
    std::error_code error;
    std::vector<fs::path> found;
    for (const fs::directory_entry& entry : fs::directory_iterator(path, error)) {
      if (is_spec_name(entry.path())) found.push_back(entry.path());
    }
    if (error) found = {path};
    if (found.empty()) throw InputError(advice_on_folder(path));
    std::ranges::sort(found);
    files.insert(files.end(), found.begin(), found.end());
  }
  return files;
}

std::optional<fs::path> shipped_folder() {
  // In a build folder the first holds links to the checkout.
  for (const char* from_program : {"share/xrun", XRUN_DATA_FROM_PROGRAM}) {
    std::error_code absent;
    const fs::path experiments =
        fs::canonical(own_executable().parent_path() / from_program / "experiments", absent);
    if (!absent) return experiments.parent_path();
  }
  return std::nullopt;
}

std::vector<ShippedExperiment> shipped_experiments() {
  const auto shipped = shipped_folder();
  if (!shipped) {
    throw MachineError("the shipped experiments are not with " + own_executable().string() +
                       "; install xrun with 'cmake --install', which copies them too");
  }
  const fs::path folder = *shipped / "experiments";
  std::vector<ShippedExperiment> found;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (!is_spec_name(entry.path())) continue;
    found.push_back({entry.path().lexically_relative(folder).replace_extension(), entry.path()});
  }
  std::ranges::sort(found, {}, [](const ShippedExperiment& one) {
    return std::pair(contains(one.name, "/"), one.name);
  });
  return found;
}

fs::path shipped_path(const std::string& name) {
  std::vector<std::string> names;
  for (const ShippedExperiment& one : shipped_experiments()) {
    if (one.name.starts_with(name.ends_with('/') ? name : name + "/"))
      return one.file.parent_path();
    names.push_back(contains(name, "/") ? one.name : one.file.stem().string());
    if (names.back() == name) return one.file;
  }
  fail_at({.file = name}, "there is no such spec or shipped experiment; " + suggest(name, names));
}

}  // namespace xrun
