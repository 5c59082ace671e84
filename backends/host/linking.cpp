// Makes a shared library of a user's host function, with nvcc or with the C++ compiler.
#include "host/linking.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/c_words.hpp"
#include "common/text.hpp"
#include "host/wrapper.hpp"
#include "readers/cpp_signature.hpp"
#include "readers/elf.hpp"

namespace xrun {
namespace {

// What follows `mark` on the first line that has it.
std::optional<std::string> text_after(std::string_view log, std::string_view mark) {
  const auto at = log.find(mark);
  if (at == std::string_view::npos) return std::nullopt;
  const std::string_view rest = log.substr(at + mark.size());
  return std::string(rest.substr(0, rest.find('\n')));
}

std::string library_hint(const std::string& symbol) {
  for (const auto& [start, library] : {std::pair{"cublasLt", "cublasLt"},
                                       {"cublas", "cublas"},
                                       {"cufft", "cufft"},
                                       {"cusparse", "cusparse"},
                                       {"curand", "curand"},
                                       {"cusolver", "cusolver"},
                                       {"cudnn", "cudnn"},
                                       {"CLBlast", "clblast"},
                                       {"clblast::", "clblast"}}) {
    if (contains(symbol, start)) return fmt::format("add `link: [{}]`", library);
  }
  return "add its library or object file to `link`, or its source to the list in `file`";
}

std::optional<std::string> explain_link_failure(std::string_view log) {
  if (const auto name = text_after(log, "cannot find -l")) {
    return fmt::format(
        "there is no library '{}' to link; install its development package, or give its path in "
        "`link`",
        name->substr(0, name->find(": ")));
  }
  if (const auto symbol = text_after(log, "undefined reference to `")) {
    return fmt::format("the function needs '{}', which nothing defines; {}",
                       symbol->substr(0, symbol->rfind('\'')), library_hint(*symbol));
  }
  if (contains(log, "recompile with -fPIC"))
    return "a file in `link` cannot go into a shared library; compile it with -fPIC";
  if (const auto cause = text_after(log, "ld: ")) return "linking failed: " + *cause;
  return std::nullopt;
}

// The linker lists each file that it reads, on a line of its own.
void take_linked_files(Build& build) {
  std::string rest;
  for (const std::string_view line : split(build.log, '\n')) {
    std::error_code ignored;
    if (line.starts_with('/') && fs::is_regular_file(line, ignored)) {
      build.files_read[std::string(line)];
    } else {
      rest.append(line).append("\n");
    }
  }
  build.log = std::move(rest);
}

}  // namespace

std::string wrapped_source(const BuildRequest& request) {
  return host_wrapper + request.source + added_lines_marker +
         "XRUN_EXPORT const char* xrun_call(void** xrun_values) { return xrun_host::call(&" +
         request.kernel + ", xrun_values); }\n";
}

std::vector<std::string> host_code_options() {
  return {"-fPIC", "-fvisibility=hidden", "-ffunction-sections", "-fdata-sections"};
}

std::vector<std::string> linker_options(const BuildRequest& request) {
  std::vector<std::string> options{"--gc-sections", "--no-undefined", "--trace", "-Bsymbolic"};
  for (const std::string_view name :
       split("cudaStreamCreateWithFlags cudaStreamCreateWithPriority cuStreamCreate "
             "cuStreamCreateWithPriority",
             ' '))
    options.push_back(fmt::format("--wrap={}", name));
  // Libraries are loaded from where they were linked.
  for (const std::string& entry : request.link) {
    if (entry.starts_with('/'))
      options.push_back("-rpath=" + fs::path(entry).parent_path().string());
  }
  const std::string words =
      replace_all("\n" + join(option_words(request.options), "\n"), "\n-L\n", "\n-L");
  for (const std::string_view word : split(words, '\n')) {
    if (word.starts_with("-L"))
      options.push_back("-rpath=" + fs::absolute(word.substr(2)).string());
  }
  return options;
}

std::vector<std::string> link_inputs(const BuildRequest& request) {
  std::vector<std::string> inputs;
  for (const std::string& entry : request.link) {
    if (!entry.starts_with('/')) {
      inputs.push_back("-l" + entry);
    } else if (contains(fs::path(entry).filename().string(), ".so.")) {
      inputs.insert(inputs.end(), {"-Xlinker", entry});  // nvcc does not know such an ending
    } else {
      inputs.push_back(entry);
    }
  }
  return inputs;
}

bool build_library(const std::vector<std::string>& command, const fs::path& library,
                   const BuildRequest& request, Build& build) {
  const bool built = run_compiler(command, build);
  take_linked_files(build);
  if (!built) {
    if (build.outcome == BuildOutcome::failed)
      build.message = explain_link_failure(build.log).value_or(explain_failure(build.log, request));
    return false;
  }
  build.host = true;
  build.entry = request.kernel;
  build.binary = read_file(library).value_or("");
  build.signature = whole_signature(build.binary);
  if (!build.signature) {
    build.message = "the library has no symbol table; remove the option that strips it";
    return false;
  }
  std::erase_if(build.signature->parameters, is_filled_by_xrun);
  build.outcome = BuildOutcome::built;
  return true;
}

std::optional<Signature> whole_signature(std::string_view library) {
  for (const ElfSymbol& symbol : read_elf_symbols(read_elf_sections(library))) {
    if (symbol.name.starts_with("_ZN9xrun_host14xrun_signature"))
      return read_cpp_signature(std::string(symbol.name));
  }
  return std::nullopt;
}

bool is_filled_by_xrun(const Parameter& parameter) {
  return parameter.kind == ParameterKind::pointer &&
         is_one_of(parameter.type, "CUstream_st _cl_command_queue cublasContext");
}

}  // namespace xrun
