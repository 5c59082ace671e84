// Reads a spec's `python` keys, and finds the user's files that their code names.
#include "spec/python.hpp"

#include <glob.h>

#include <algorithm>

#include "common/files.hpp"
#include "common/snapshot.hpp"
#include "spec/fields.hpp"
#include "spec/python_words.hpp"

namespace xrun::specs {
namespace {

// A name such as f"mesh{n}.npy" stands for every file that it could be.
std::vector<fs::path> files_like(const fs::path& folder, std::string_view name) {
  const auto literal = [](char c) { return std::string(c == '/' ? "" : "\\") + c; };
  std::string pattern;
  for (const char c : name.starts_with('/') ? "" : folder.string() + "/") pattern += literal(c);
  for (std::size_t at = 0; at < name.size(); ++at) {
    const bool varies = name[at] == '{' || name[at] == '%';
    pattern += varies || name[at] == '*' ? "*" : literal(name[at]);
    if (varies) at = std::min(name.find_first_of(name[at] == '{' ? "}" : "ds", at), name.size());
  }
  glob_t found{};
  std::vector<fs::path> files;
  if (glob(pattern.c_str(), 0, nullptr, &found) == 0)
    files.assign(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
  return files;
}

// Finds the user's own modules and data files that code names.
class FileFinder {
 public:
  FileFinder(const Reader& reader, std::vector<std::string>& files)
      : folders_{reader.folder}, files_(&files) {
    if (!reader.python_file.empty()) folders_.insert(fs::path(reader.python_file).parent_path());
  }

  void follow(const PythonWords& words) {
    for (const fs::path& folder : folders_) {
      for (const std::string& name : words.data_files) {
        add(folder / name);
        std::ranges::for_each(files_like(folder, name), [&](const fs::path& file) { add(file); });
      }
      for (const std::string& name : words.imported) {
        add_module(folder / (name + ".py"));
        add_package(folder / name);
      }
    }
  }

  void add_module(const fs::path& file) {
    if (!add(file)) return;
    follow(scan_python(read_file(file).value_or("")));
  }

 private:
  bool add(const fs::path& file) {
    const std::string name = file.lexically_normal();
    std::error_code absent;
    if (!fs::is_regular_file(name, absent) || std::ranges::count(*files_, name) > 0) return false;
    files_->push_back(name);
    return true;
  }

  void add_package(const fs::path& folder) {
    std::set<fs::path> modules;  // in an order that does not depend on the file system
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error);
         entry != fs::recursive_directory_iterator(); entry.increment(error)) {
      if (entry->path().extension() == ".py") modules.insert(entry->path());
    }
    for (const fs::path& module : modules) add_module(module);
  }

  std::set<fs::path> folders_;
  std::vector<std::string>* files_;
};

}  // namespace

void read_python_file(const Yaml* node, Reader& reader) {
  if (node == nullptr) return;
  const std::string name = read_text(*node, "python");
  reader.python_file = frozen((reader.folder / name).lexically_normal());
  FileFinder(reader, reader.python_files).add_module(reader.python_file);
  if (reader.python_files.empty()) {
    fail_at(*node->place, "there is no Python file " + in_quotes(name) +
                              "; give its path from the spec's folder");
  }
}

PythonPtr read_python(const Yaml& node, const Reader& reader) {
  PythonSpec python{.text = read_text(node, "python"),
                    .file = reader.python_file,
                    .files = reader.python_files,
                    .place = node.place};
  const PythonWords words = scan_python(python.text);
  python.names.assign(words.names.begin(), words.names.end());
  FileFinder(reader, python.files).follow(words);
  return std::make_shared<const PythonSpec>(std::move(python));
}

}  // namespace xrun::specs
