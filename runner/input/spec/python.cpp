// Reads a spec's Python far enough to know which names and files it may use. A name or a file too
// many only costs time.
#include "spec/python.hpp"

#include <glob.h>

#include <algorithm>

#include "common/c_words.hpp"
#include "common/files.hpp"
#include "common/snapshot.hpp"
#include "spec/fields.hpp"

namespace xrun::specs {
namespace {

struct PythonWords {
  std::set<std::string> names;     // but for attributes and keyword arguments
  std::set<std::string> imported;  // the names on lines that import
  std::set<std::string> data_files;
};

// The text between the quotes that `rest` starts with. Moves past it.
std::string_view take_string(std::string_view& rest) {
  const std::string_view quote = rest.substr(0, rest.starts_with(std::string(3, rest[0])) ? 3 : 1);
  std::size_t end = quote.size();
  while (end < rest.size() && !rest.substr(end).starts_with(quote))
    end += rest[end] == '\\' ? 2 : 1;
  end = std::min(end, rest.size());
  const std::string_view text = rest.substr(quote.size(), end - quote.size());
  rest.remove_prefix(std::min(end + quote.size(), rest.size()));
  return text;
}

bool is_name_character(char c) { return is_identifier_character(c) || (c & 0x80) != 0; }

std::string_view take_word(std::string_view& rest) {
  const auto* const end = std::ranges::find_if_not(rest, is_name_character);
  const std::string_view word(rest.begin(), end);
  rest.remove_prefix(word.size());
  return word;
}

enum class FileUse : std::uint8_t { unknown, read, written };

// What a call of that name does with the files that it names. `rest` starts at its parenthesis.
FileUse file_use_of(std::string_view function, std::string_view rest) {
  if (is_one_of(function, "save savez savez_compressed savetxt savefig save_file tofile dump"))
    return FileUse::written;
  if (is_one_of(function, "load loadtxt genfromtxt fromfile memmap read_csv")) return FileUse::read;
  if (function != "open") return FileUse::unknown;
  for (rest = rest.substr(0, rest.find('\n')); !rest.empty();) {
    if (rest[0] != '"' && rest[0] != '\'') {
      rest.remove_prefix(1);
    } else if (is_one_of(take_string(rest), "w wb wt w+ wb+ w+b a ab at a+ x xb")) {
      return FileUse::written;
    }
  }
  return FileUse::read;
}

// The words so far on one line.
struct PythonLine {
  std::string_view last;
  bool after_dot = false;
  bool imports = false;
  FileUse file_use = FileUse::unknown;  // by the last call that has one
};

void note_word(std::string_view word, std::string_view rest, PythonLine& line, PythonWords& words) {
  const bool is_keyword_argument = trim(rest).starts_with('=') && !trim(rest).starts_with("==");
  if (line.after_dot && line.last == "before")
    words.names.insert(before_launch + std::string(word));
  if (!line.after_dot && !is_keyword_argument) words.names.emplace(word);
  if (line.imports) words.imported.emplace(word);
  line.imports = line.imports || is_one_of(word, "import from");
  if (const FileUse use = file_use_of(word, rest); rest.starts_with('(') && use != FileUse::unknown)
    line.file_use = use;
  line.last = word;
}

void scan_python(std::string_view rest, PythonWords& words) {
  for (PythonLine line; !rest.empty();) {
    const char first = rest[0];
    if (first == '#') {
      rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
    } else if (first == '"' || first == '\'') {
      const std::string_view text = take_string(rest);
      if (is_one_of(lower_case(line.last), "f rf fr")) scan_python(text, words);
      if (line.file_use == FileUse::read || rest.starts_with(").read_") ||
          (line.file_use == FileUse::unknown && is_data_file_name(text)))
        words.data_files.emplace(text);
    } else if (is_name_character(first)) {
      const std::string_view word = take_word(rest);
      note_word(word, rest, line, words);
    } else {
      rest.remove_prefix(1);
    }
    if (first == '\n') line = {};
    line.after_dot = first == '.';
  }
}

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
      for (const std::string& name : words.data_files)
        std::ranges::for_each(files_like(folder, name), [&](const fs::path& file) { add(file); });
      for (const std::string& name : words.imported) {
        add_module(folder / (name + ".py"));
        add_package(folder / name);
      }
    }
  }

  void add_module(const fs::path& file) {
    if (!add(file)) return;
    PythonWords words;
    scan_python(read_file(file).value_or(""), words);
    follow(words);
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

bool is_data_file_name(std::string_view name) {
  return is_one_of(lower_case(fs::path(name).extension().string()),
                   ".npy .npz .pt .pth .safetensors .pkl .bin .raw .dat .mtx .mat .h5 .hdf5 .csv "
                   ".tsv .json .gz .png .jpg .wav");
}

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
  PythonWords words;
  scan_python(python.text, words);
  python.names.assign(words.names.begin(), words.names.end());
  FileFinder(reader, python.files).follow(words);
  return std::make_shared<const PythonSpec>(std::move(python));
}

}  // namespace xrun::specs
