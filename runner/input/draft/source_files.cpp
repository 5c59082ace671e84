// Reads the user's files with the headers that they include, and tells their language.
#include "draft/source_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/errors.hpp"
#include "common/text.hpp"

namespace xrun::scaffold {
namespace {

constexpr std::size_t most_source_bytes = 16U << 20U;

SourceFile read_source_file(const fs::path& path) {
  const auto bytes = read_file(path, most_source_bytes);
  if (!bytes || bytes->size() > most_source_bytes) {
    throw InputError(fmt::format("cannot read {}; give the path of a kernel's .cu or .cl file",
                                 printable(path.string())));
  }
  SourceFile file{.path = path, .text = raw_string_content(decode_text(*bytes))};
  file.lines = lines_of_words(file.text);
  return file;
}

std::optional<fs::path> find_header(const std::string& operand, const fs::path& from,
                                    std::vector<fs::path> folders) {
  folders.insert(folders.begin(), from.parent_path());
  folders.emplace_back(".");
  for (const fs::path& folder : folders) {
    std::error_code ignored;
    fs::path header = folder / operand.substr(1, operand.size() - 2);
    if (fs::is_regular_file(header, ignored)) return header;
  }
  return std::nullopt;
}

void add_headers(SourceFiles& files) {
  std::map<fs::path, std::size_t> known;
  for (std::size_t index = 0; index < files.all.size(); ++index) {
    for (std::size_t number = 0; number < files.all[index].lines.size(); ++number) {
      const WordSpan line = files.all[index].lines[number];
      if (line.size() < 3 || line[0] != "#" || line[1] != "include") continue;
      Include include{.operand = join(line.subspan(2), "")};
      if (include.operand.size() < 3 || is_name(include.operand)) continue;
      if (const auto header =
              find_header(include.operand, files.all[index].path, files.include_folders)) {
        const auto [entry, is_new] = known.try_emplace(fs::canonical(*header), files.all.size());
        if (is_new) files.all.push_back(read_source_file(*header));
        include.file = entry->second;
      }
      files.all[index].includes.emplace(number, std::move(include));
    }
    files.all_text += files.all[index].text + "\n";
  }
}

bool any_line_has(const SourceFile& file, std::string_view spaced_choices) {
  return std::ranges::any_of(file.lines,
                             [&](const Words& line) { return has_word(line, spaced_choices); });
}

bool has_opencl_kernel(const SourceFile& file) {
  return std::ranges::any_of(file.lines, [](const Words& line) {
    const bool marks = word_at(line, 0) == "kernel" || word_at(line, 0) == "__kernel";
    return (marks && line.size() == 1) || (has_word(line, "kernel __kernel") &&
                                           has_word(line, "void __attribute__") && line[0] != "#");
  });
}

// Empty if neither the ending nor the text tells.
std::string backend_of(const SourceFile& file) {
  const std::string ending = lower_case(file.path.extension().string());
  if (is_one_of(ending, ".cu .cuh")) return "cuda";
  if (is_one_of(ending, ".cl .ocl")) return "opencl";
  if (any_line_has(file, "__global__")) return "cuda";
  if (has_opencl_kernel(file) || any_line_has(file, "__kernel __global get_global_id"))
    return "opencl";
  if (any_line_has(file, "__device__ threadIdx")) return "cuda";
  return ending == ".opencl" ? "opencl" : "";
}

std::string_view guarded_by(WordSpan line) {
  if (word_at(line, 0) != "#") return "";
  if (word_at(line, 1) == "ifndef") return word_at(line, 2);
  if (word_at(line, 1) != "if" || word_at(line, 2) != "!" || word_at(line, 3) != "defined")
    return "";
  return word_at(line, word_at(line, 4) == "(" ? 5 : 4);
}

}  // namespace

std::vector<SourceFiles> read_source_files(std::span<const fs::path> paths,
                                           const std::vector<fs::path>& include_folders) {
  std::vector<SourceFiles> sources;
  for (const fs::path& path : paths) {
    SourceFile file = read_source_file(path);
    const std::string shown = printable(path.string());
    std::string backend = backend_of(file);
    // Plain C can only be meant to go before an OpenCL file.
    if (backend.empty() && &path != &paths.back()) backend = "opencl";
    if (backend.empty()) {
      throw InputError(shown + " has no __global__ or __kernel function; give a .cu or .cl file");
    }
    auto source = std::ranges::find(sources, backend, &SourceFiles::backend);
    if (source == sources.end()) {
      source = sources.insert(source, {.backend = backend, .include_folders = include_folders});
    } else if (backend == "cuda" || has_opencl_kernel(source->all.back())) {
      throw InputError(fmt::format(
          "{} is a second {} file; give one with kernels for each backend, and add others as "
          "variants",
          shown, backend));
    }
    source->given.push_back(path);
    source->all.push_back(std::move(file));
  }
  std::ranges::for_each(sources, add_headers);
  return sources;
}

Words tested_names(const SourceFiles& files) {
  Words names;
  for (const SourceFile& file : files.all) {
    for (const Words& line : file.lines) {
      if (word_at(line, 0) != "#" || !is_one_of(word_at(line, 1), "if ifdef elif")) continue;
      for (const std::string& word : WordSpan(line).subspan(2)) {
        if (is_name(word) && word != "defined" && word != guarded_by(line) &&
            !has_word(names, word))
          names.push_back(word);
      }
    }
  }
  return names;
}

std::optional<std::string> tested_value(const SourceFiles& files, const std::string& name) {
  for (const SourceFile& file : files.all) {
    for (const Words& line : file.lines) {
      const std::size_t at = word_at(line, 0) == "#" ? place_of(line, name) : line.size();
      if (word_at(line, at + 1) == "==" && leading_number(word_at(line, at + 2)))
        return line[at + 2];
    }
  }
  return std::nullopt;
}

bool is_guarded(const SourceFile& file, std::size_t line, const std::string& name) {
  return std::ranges::any_of(std::span(file.lines).first(std::min(line, file.lines.size())),
                             [&](const Words& earlier) { return guarded_by(earlier) == name; });
}

}  // namespace xrun::scaffold
