// A snapshot of each kernel file with its includes.
#include "compile/sources.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/c_words.hpp"
#include "common/errors.hpp"
#include "common/hash.hpp"
#include "common/snapshot.hpp"
#include "common/template_names.hpp"
#include "common/text.hpp"
#include "compile/macro_names.hpp"

namespace xrun {
namespace {

// What follows `#name` on a preprocessor line.
std::optional<std::string_view> directive(std::string_view line, std::string_view name) {
  line = trim(line);
  if (!line.starts_with('#')) return std::nullopt;
  line = trim(line.substr(1));
  if (!line.starts_with(name)) return std::nullopt;
  return trim(line.substr(name.size()));
}

// The line with its /* comments */ as spaces, so that a directive after one is found. That includes
// the end of a comment that began on an earlier line.
std::string without_block_comments(std::string_view text) {
  std::string line(text);
  for (auto end = line.find("*/"); end != std::string::npos; end = line.find("*/", end)) {
    const auto begin = line.find("/*");
    const std::size_t from = begin < end ? begin : 0;
    line.replace(from, end + 2 - from, end + 2 - from, ' ');
  }
  return line;
}

// Rare ways to read a file, which only the compiler itself can follow.
bool may_hide_an_include(std::string_view line) {
  line = trim(line);
  const bool splits_the_name =
      line.ends_with('\\') && line.starts_with('#') &&
      std::string_view("include").starts_with(trim(line.substr(1, line.size() - 2)));
  return splits_the_name || line.starts_with("%:") || directive(line, "import") ||
         directive(line, "embed") || directive(line, "/*");
}

std::string line_marker(std::size_t number, const std::string& name) {
  const std::string escaped = replace_all(replace_all(printable(name), "\\", "\\\\"), "\"", "\\\"");
  return fmt::format("#line {} \"{}\"\n", number, escaped);
}

// Those of `include`, and then those that options name, in the order that compilers search them.
std::vector<std::string> search_folders(const Step& step) {
  std::vector<std::string> folders = step.include_folders;
  std::string options = " " + join(step.options, " ");
  for (const char* flag : {" --include-path=", " --include-path",
                           " --include-directory=", " --include-directory", " -I="}) {
    options = replace_all(options, flag, " -I");
  }
  for (const std::string flag : {"-iquote", "-I", "-isystem", "-idirafter"}) {
    options = replace_all(options, " " + flag + " ", " " + flag);
    for (const std::string_view option : split(options, ' ')) {
      if (option.starts_with(flag) && option.size() > flag.size())
        folders.push_back(frozen(fs::absolute(option.substr(flag.size()))));
    }
  }
  return folders;
}

// Whether an option has the compiler read a file: a header before the source, or more options.
bool options_name_a_file(const Step& step) {
  const std::string options = replace_all(replace_all(join(step.options, " "), "-include-path", ""),
                                          "-include-directory", "");
  return contains(options, "-include") || contains(options, "-imacros") ||
         contains(options, "-optf") || contains(options, "-options-file");
}

// Follows every #include, whatever #if it stands in: too many files cost only a needless rebuild.
class Snapshot {
 public:
  Snapshot(const Step& step, fs::path folder, std::map<std::string, std::string>& digests)
      : step_(&step), folder_(std::move(folder)), digests_(&digests) {}

  Source take() {
    make_folders(folder_);
    source_.folders = search_folders(*step_);
    source_.complete = !options_name_a_file(*step_);
    source_.name = display_path(step_->file);
    source_.files = {step_->earlier_files.begin(), step_->earlier_files.end()};
    source_.files.emplace_back(step_->file);
    for (const fs::path& file : std::vector(source_.files)) source_.text += rewritten(file, true);
    for (const Macro& macro : step_->macros) {
      if (is_template_parameter(all_text_, macro.name)) {
        source_.withheld_macros.push_back(macro.name);
      } else if (!system_headers_.empty() && !configures_headers(macro.name)) {
        source_.guarded_macros.push_back(macro.name);
      }
    }
    for (std::size_t index = 0; index < system_headers_.size(); ++index) write_wrapper(index);
    if (!source_.complete) add_possible_includes();
    source_.names = names_in(all_text_);
    source_.digest = content_.digest();
    source_.named_digest = names_.add(source_.digest).digest();
    if (source_.complete) source_.folders.clear();
    return source_;
  }

 private:
  [[nodiscard]] std::optional<fs::path> resolve(std::string_view name, const fs::path& from) const {
    std::vector<fs::path> folders{from.parent_path()};
    folders.insert(folders.end(), source_.folders.begin(), source_.folders.end());
    // Some compilers look there last, so a header there must not go unnoticed.
    folders.emplace_back(frozen(fs::current_path()));
    for (const fs::path& folder : folders) {
      std::error_code ignored;
      fs::path file = name.starts_with('/') ? frozen(name) : folder / name;
      if (fs::is_regular_file(file, ignored)) return file;
    }
    return std::nullopt;
  }

  fs::path copy_of(const fs::path& file) {
    source_.files.push_back(file);
    const auto [entry, is_new] =
        copies_.try_emplace(fs::canonical(file), folder_ / fmt::format("{}.h", copies_.size()));
    if (is_new) write_file(entry->second, rewritten(file));
    return entry->second;
  }

  // An included raw string is meant as one.
  std::string rewritten(const fs::path& file, bool named_by_spec = false) {
    const std::string name = display_path(file);
    const auto bytes = read_file(file);
    if (!bytes)
      throw InputError(
          fmt::format("cannot read {}; check that it is there and may be read", printable(name)));
    (*digests_)[name] = sha256(*bytes);
    if (named_by_spec && is_compiled(*bytes)) {
      content_.add(*bytes);
      return *bytes;
    }
    const std::string text =
        named_by_spec ? raw_string_content(decode_text(*bytes)) : decode_text(*bytes);
    content_.add(text);
    names_.add(name);
    all_text_ += text + "\n";
    if (contains(text, "__has_include")) source_.complete = false;
    std::string result = line_marker(1, name);
    std::size_t number = 0;
    for (const std::string_view line : split(text, '\n')) {
      result += redirected(line, file, name, ++number) + "\n";
    }
    return result;
  }

  std::string redirected(std::string_view line, const fs::path& file, const std::string& name,
                         std::size_t number) {
    const std::string code = without_block_comments(line);
    if (may_hide_an_include(code)) source_.complete = false;
    const std::string_view operand = directive(code, "include").value_or("");
    if (operand.empty()) return std::string(line);
    const auto end = operand.find(operand[0] == '<' ? '>' : '"', 1);
    if (!contains("<\"", operand.substr(0, 1)) || end == std::string_view::npos) {
      source_.complete = false;
      return std::string(line);
    }
    fs::path copy;
    if (const auto found = resolve(operand.substr(1, end - 1), file)) {
      copy = copy_of(*found);
    } else {
      copy = wrapper_path(system_headers_.size());
      system_headers_.push_back(
          fmt::format("{}#include {}\n", line_marker(number, name), operand.substr(0, end + 1)));
    }
    const auto at = static_cast<std::size_t>(operand.data() - code.data());
    return fmt::format("{}\"{}\"{}", line.substr(0, at), copy.string(), line.substr(at + end + 1));
  }

  [[nodiscard]] fs::path wrapper_path(std::size_t index) const {
    return folder_ / fmt::format("system-{}.h", index);
  }

  // The compiler's own headers use names such as T and BLOCK_THREADS, so the user's defines are
  // undefined while one is read.
  void write_wrapper(std::size_t index) const {
    std::string lift;
    std::string restore;
    for (const std::string& name : source_.guarded_macros) {
      lift += fmt::format("#undef {}\n", name);
      restore += fmt::format("#define {0} XRUN_VALUE_OF_{0}\n", name);
    }
    write_file(wrapper_path(index), lift + system_headers_[index] + restore);
  }

  // Any quoted text that names a file may be what a macro includes, so it counts for the digest.
  void add_possible_includes() {
    source_.folders.insert(source_.folders.begin(), fs::path(step_->file).parent_path());
    std::string text = all_text_ + join(step_->options, "\n");
    for (const Macro& macro : step_->macros) text += "\n" + macro.text;
    std::ranges::replace_if(text, [](char c) { return contains("\"<>= ", {&c, 1}); }, '\n');
    for (const std::string_view word : split(text, '\n')) {
      const auto found = contains(word, ".") ? resolve(word, step_->file) : std::nullopt;
      if (found) copy_of(*found);
    }
  }

  const Step* step_;
  fs::path folder_;
  std::map<std::string, std::string>* digests_;
  Source source_;
  Key content_;
  Key names_;
  std::string all_text_;
  std::map<fs::path, fs::path> copies_;
  std::vector<std::string> system_headers_;
};

}  // namespace

// As lines rather than -D options, which would also reach the headers that NVRTC reads first.
std::string with_macros(const Source& source, const std::vector<Macro>& macros) {
  if (is_compiled(source.text)) return source.text;
  std::string text;
  for (const Macro& macro : macros) {
    if (std::ranges::count(source.withheld_macros, macro.name) > 0) continue;
    text += fmt::format("#define {} {}\n", macro.name, macro.text);
    if (std::ranges::count(source.guarded_macros, macro.name) > 0) {
      text += fmt::format("#define XRUN_VALUE_OF_{} {}\n", macro.name, macro.text);
    }
  }
  return text + source.text;
}

const Source& Sources::of(const Step& step) {
  Key key;
  key.add(step.file, step.earlier_files, search_folders(step), options_name_a_file(step));
  for (const Macro& macro : step.macros) {
    key.add(macro.name, macro.text.find_first_of("\"<") == std::string::npos ? "" : macro.text);
  }
  const std::string name = key.digest();
  const std::scoped_lock lock(mutex_);
  auto found = sources_.find(name);
  if (found == sources_.end())
    found = sources_.emplace(name, Snapshot(step, folder_ / name, digests_).take()).first;
  return found->second;
}

std::string Sources::data_digest(const std::string& file) {
  const std::scoped_lock lock(mutex_);
  std::string& digest = data_digests_[file];
  if (digest.empty()) {
    const auto read = sha256_of_file(file);
    if (!read) throw InputError("cannot read " + printable(display_path(file)));
    digest = digests_[display_path(file)] = *read;
  }
  return digest;
}

std::map<std::string, std::string> Sources::digests() {
  const std::scoped_lock lock(mutex_);
  return digests_;
}

}  // namespace xrun
