// Reads the user's files with the headers that they include, and tells their language.
#pragma once

#include <map>

#include "common/files.hpp"
#include "draft/words.hpp"

namespace xrun::scaffold {

struct Include {
  std::string operand;              // with its quotes or angle brackets
  std::optional<std::size_t> file;  // none if it is in no folder of the user's
};

struct SourceFile {
  fs::path path;
  std::string text;
  std::vector<Words> lines;
  std::map<std::size_t, Include> includes;  // by line, whatever #if they stand in
};

// What one backend compiles.
struct SourceFiles {
  std::string backend;
  std::vector<fs::path> given;  // joined in this order
  std::vector<fs::path> include_folders;
  std::vector<SourceFile> all;  // the given ones, then their headers
  std::string all_text;
};

// One for each backend. Throws InputError.
std::vector<SourceFiles> read_source_files(std::span<const fs::path> paths,
                                           const std::vector<fs::path>& include_folders);

// The names that #if and its kin test, in order, without those that only guard their own default.
Words tested_names(const SourceFiles& files);
// The first number that an #if compares the name with, as in `#if WIDTH == 4`.
std::optional<std::string> tested_value(const SourceFiles& files, const std::string& name);
// Whether the #define on that line stands after an #ifndef of its name.
bool is_guarded(const SourceFile& file, std::size_t line, const std::string& name);

}  // namespace xrun::scaffold
