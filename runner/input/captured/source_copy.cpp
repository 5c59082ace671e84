// Writes a kernel's source into the capture's folder, with every header that it includes.
#include "captured/source_copy.hpp"

#include <algorithm>

#include "common/c_words.hpp"
#include "common/text.hpp"
#include "draft/source_files.hpp"

namespace xrun::captured {
namespace {

// With no separator at its end.
fs::path plain_path(const fs::path& path) {
  return (fs::absolute(path) / "").lexically_normal().parent_path();
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

std::string included_name(const scaffold::Include& include) {
  return include.operand.substr(1, include.operand.size() - 2);
}

// The headers keep their places relative to each other, so that no #include has to change.
class HeaderCopier {
 public:
  HeaderCopier(const fs::path& main_file, std::vector<fs::path> searched, const fs::path& folder)
      : folder_(plain_path(folder)),
        searched_(std::move(searched)),
        files_(scaffold::read_source_files({&main_file, 1}, searched_)[0].all) {
    std::erase_if(searched_, [&](const fs::path& one) { return !is_needed(one); });
    for (const fs::path& one : searched_) widen_root(plain_path(one));
    for (const scaffold::SourceFile& file : files_) widen_root(plain_path(file.path).parent_path());
  }

  // Gives the folders to search, as seen from the capture's.
  [[nodiscard]] std::vector<fs::path> copy() const {
    for (const scaffold::SourceFile& file : files_) copy_file(file);
    std::vector<fs::path> folders;
    for (const fs::path& one : searched_) {
      make_folders(copy_of(one));
      const fs::path relative = copy_of(one).lexically_relative(folder_);
      if (std::ranges::count(folders, relative) == 0) folders.push_back(relative);
    }
    return folders;
  }

  [[nodiscard]] fs::path header_newer_than(std::chrono::nanoseconds time) const {
    for (const scaffold::SourceFile& file : files_) {
      if (is_within(plain_path(file.path), folder_)) continue;
      if (std::chrono::file_clock::to_sys(fs::last_write_time(file.path)).time_since_epoch() > time)
        return plain_path(file.path);
    }
    return {};
  }

  // Whether there is an #include whose header only the preprocessor can tell.
  [[nodiscard]] bool has_include_by_macro() const {
    return std::ranges::any_of(files_, [](const scaffold::SourceFile& file) {
      return std::ranges::any_of(file.lines, [](const scaffold::Words& line) {
        return line.size() > 2 && line[0] == "#" && line[1] == "include" && is_name(line[2]);
      });
    });
  }

 private:
  [[nodiscard]] bool is_needed(const fs::path& searched) const {
    return std::ranges::any_of(files_, [&](const scaffold::SourceFile& file) {
      return std::ranges::any_of(file.includes, [&](const auto& entry) {
        const auto& [line, include] = entry;
        std::error_code absent;
        return include.file && !included_name(include).starts_with('/') &&
               fs::equivalent(searched / included_name(include), files_[*include.file].path,
                              absent);
      });
    });
  }

  void widen_root(const fs::path& path) {
    if (is_within(path, folder_)) return;
    if (root_.empty()) root_ = path;
    while (!is_within(path, root_)) root_ = root_.parent_path();
  }

  [[nodiscard]] fs::path copy_of(const fs::path& original) const {
    fs::path path = plain_path(original);
    if (is_within(path, folder_)) return path;
    return plain_path(folder_ / "include" / path.lexically_relative(root_));
  }

  void copy_file(const scaffold::SourceFile& file) const {
    const fs::path copy = copy_of(file.path);
    std::string text = read_file(file.path).value_or(file.text);
    for (const auto& [line, include] : file.includes) {
      if (!include.file || !included_name(include).starts_with('/')) continue;
      const fs::path target = copy_of(files_[*include.file].path);
      text = replace_all(text, include.operand,
                         '"' + target.lexically_relative(copy.parent_path()).string() + '"');
    }
    make_folders(copy.parent_path());
    write_file(copy, text);
  }

  fs::path folder_;
  std::vector<fs::path> searched_;
  std::vector<scaffold::SourceFile> files_;
  fs::path root_;
};

}  // namespace

SourceCopy copy_source(const SavedSource& source, const SavedLaunch& launch,
                       const fs::path& folder) {
  SourceCopy copy{launch.backend == "cuda" ? "kernel.cu" : "kernel.cl",
                  sort_options(source.options, launch.working_folder)};
  const std::string whole = copy.options.include_lines + source.text;
  // Some programs' whole source is `#include "kernel.cl"`.
  while (contains(whole, '"' + copy.file) || contains(whole, '<' + copy.file))
    copy.file.insert(0, "main_");
  write_file(folder / copy.file, whole);

  std::vector<fs::path> searched{folder / "headers"};
  for (const auto& [name, text] : source.headers) {
    const fs::path header = plain_path(searched[0] / name);
    if (!is_within(header.parent_path(), plain_path(searched[0]))) continue;
    make_folders(header.parent_path());
    write_file(header, text);
  }
  for (const fs::path& one : copy.options.include_folders) {
    // The machine that runs the spec has a CUDA Toolkit of its own.
    std::error_code absent;
    if (!fs::exists(one / "cuda_fp16.h", absent)) searched.push_back(one);
  }
  searched.insert(searched.end(), {launch.working_folder, fs::current_path()});
  const HeaderCopier copier(folder / copy.file, searched, folder);
  copy.options.include_folders = copier.copy();
  if (source.built_ns != 0)
    copy.changed_header = copier.header_newer_than(std::chrono::nanoseconds(source.built_ns));
  if (!copier.has_include_by_macro()) return copy;
  for (const fs::path& one : searched) {
    std::error_code absent;
    const fs::path seen = one == searched[0] ? "headers" : one;
    if (fs::is_directory(one, absent) && std::ranges::count(copy.uncopied_folders, seen) == 0)
      copy.uncopied_folders.push_back(seen);
  }
  return copy;
}

}  // namespace xrun::captured
