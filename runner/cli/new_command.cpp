// Prints a first spec for a kernel.
#include <spdlog/spdlog.h>

#include <algorithm>
#include <iostream>

#include "cli/commands.hpp"
#include "common/c_words.hpp"
#include "common/text.hpp"
#include "draft/draft.hpp"
#include "t1/t1.hpp"

namespace xrun {
namespace {

// A spec's paths start at its own folder, so `> specs/new.yaml` changes how they are written.
fs::path folder_of_output() {
  std::error_code error;
  const fs::path file = fs::canonical("/proc/self/fd/1", error);
  const bool is_spec = file.extension() == ".yaml" || file.extension() == ".yml";
  return is_spec ? file.parent_path() : fs::current_path();
}

fs::path existing_folder(const std::string& path) {
  std::error_code ignored;
  if (!fs::is_directory(path, ignored)) throw InputError("there is no such folder");
  return path;
}

// As a compiler takes it: a name alone is 1.
std::pair<std::string, std::string> define_from(const std::string& text) {
  const std::size_t equals = text.find('=');
  const std::string name = text.substr(0, equals);
  if (!is_name(name) || !std::ranges::all_of(name, is_identifier_character) || contains(text, "\n"))
    throw InputError("give NAME=VALUE on one line, with letters, digits and _ in the name");
  return {name, equals == std::string::npos ? "1" : text.substr(equals + 1)};
}

Draft draft_or_convert(const DraftRequest& request) {
  const auto is_json = [](const fs::path& file) {
    return lower_case(file.extension().string()) == ".json";
  };
  if (std::ranges::none_of(request.files, is_json)) return draft_spec(request);
  if (request.files.size() > 1 || !request.kernels.empty() || !request.include_folders.empty() ||
      !request.defines.empty())
    throw InputError("give a T1 file alone, with no other file or flag, and then edit the spec");
  return spec_from_t1(request.files.front(), request.folder);
}

}  // namespace

int new_command(const Arguments& arguments, const Backends& /*backends*/) {
  DraftRequest request{.folder = folder_of_output()};
  Flags flags("xrun new", "Prints a spec made from a kernel's signature, or from a T1 file.");
  flags.operands("KERNEL", "A CUDA file, an OpenCL file, or both; or a T1 file, FILE.json",
                 [&](const std::string& path) { request.files.emplace_back(path); });
  flags.list("--kernel", "NAME", "The kernel to take, or one for each file (default: the first)",
             request.kernels);
  flags.value(
      "-I,--include", "DIR", "A folder of headers; repeat it for more",
      [&](const std::string& path) { request.include_folders.push_back(existing_folder(path)); });
  flags.value("-D,--define", "NAME=VALUE", "A macro or a template's argument; repeat it for more",
              [&](const std::string& text) {
                const auto [name, value] = define_from(text);
                request.defines[name] = value;
              });
  if (!flags.parse(arguments)) return exit_ok;
  if (request.files.empty())
    throw InputError("give a kernel file, as in 'xrun new scale.cu scale.cl'");

  const Draft draft = draft_or_convert(request);
  std::cout << draft.spec;
  for (const std::string& warning : draft.warnings) spdlog::warn("{}", warning);
  return exit_ok;
}

}  // namespace xrun
