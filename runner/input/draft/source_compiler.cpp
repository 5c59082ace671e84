// Runs this machine's compiler, or a plain preprocessor, on copies of the user's files.
#include "draft/source_compiler.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/cuda_toolkits.hpp"
#include "common/process.hpp"
#include "common/template_names.hpp"
#include "common/text.hpp"

namespace xrun::scaffold {
namespace {

std::optional<fs::path> find_any_clang() {
  Words names{"amdclang"};
  for (int version = 24; version >= 13; --version)
    names.push_back(fmt::format("clang-{}", version));
  names.emplace_back("clang");
  return find_program("XRUN_CLANG", names, {"/opt/rocm/bin", "/opt/rocm/llvm/bin"});
}

// nvcc writes "file(7): error: text", and the others "file:7:3: error: text".
std::vector<CompilerError> errors_in(std::string_view log) {
  std::vector<CompilerError> errors;
  for (const std::string_view line : split(log, '\n')) {
    const std::size_t mark = std::min(line.find(" error: "), line.find(" error #"));
    if (line.starts_with(' ') || mark == std::string_view::npos) continue;
    const std::size_t file_end = std::min(line.find_first_of("(:"), mark);
    const std::size_t message = std::min(line.find(':', mark), line.size() - 1) + 1;
    errors.push_back({std::string(line.substr(0, file_end)),
                      leading_number(line.substr(file_end + 1)).value_or(0),
                      std::string(trim(line.substr(message)))});
  }
  return errors;
}

}  // namespace

std::unique_ptr<SourceCompiler> SourceCompiler::find(const SourceFiles& files) {
  const auto with = [&](Words command, Words check_options) {
    return std::make_unique<SourceCompiler>(files, std::move(command), std::move(check_options));
  };
  const bool cuda = files.backend == "cuda";
  const auto nvcc = cuda ? find_toolkit_program("XRUN_NVCC", "nvcc") : std::nullopt;
  if (nvcc) {
    // Kernels for newer GPUs are often inside an #if on the architecture.
    const bool hopper = contains(run_tool({*nvcc, "--list-gpu-arch"}).output, "compute_90");
    return with({*nvcc, "-x", "cu", "-std=c++17", hopper ? "-arch=sm_90" : "-arch=sm_70", "-w"},
                {"-ptx", "-o", "/dev/null", "-Xcudafe", "--error_limit=10000"});
  }
  const auto clang = find_any_clang();
  if (clang && !cuda) {
    return with({*clang, "-x", "cl", "-target", "spir64", "-w"},
                {"-fsyntax-only", "-ferror-limit=0", "-fno-spell-checking"});
  }
  auto plain = find_program("XRUN_CPP", {"cpp"});
  if (!plain) plain = clang;
  if (!plain) return nullptr;
  Words command{*plain, "-x", cuda ? "c++" : "c", "-undef", "-nostdinc", "-w"};
  const Words known =
      cuda ? Words{"-D__CUDACC__", "-D__CUDA_ARCH__=900"}
           : Words{"-D__OPENCL_VERSION__=120", "-D__OPENCL_C_VERSION__=120", "-DCL_VERSION_1_0=100",
                   "-DCL_VERSION_1_1=110",     "-DCL_VERSION_1_2=120",       "-Dcl_khr_fp64"};
  command.insert(command.end(), known.begin(), known.end());
  return with(command, {});
}

SourceCompiler::SourceCompiler(const SourceFiles& files, std::vector<std::string> command,
                               Words check_options)
    : all_text_(files.all_text),
      given_(files.given.size()),
      command_(std::move(command)),
      check_options_(std::move(check_options)) {
  for (const SourceFile& file : files.all) {
    write_copy(file, paths_.size());
    paths_.push_back(file.path);
  }
  // For an include that a macro names. Links, since nvcc hands its options to a shell.
  std::vector<fs::path> folders = files.include_folders;
  folders.insert(folders.begin(), fs::absolute(files.given.back()).parent_path());
  for (const fs::path& folder : folders) {
    const fs::path link = scratch_.path() / fmt::format("folder-{}", command_.size());
    fs::create_directory_symlink(fs::absolute(folder), link);
    command_.push_back("-I" + link.string());
  }
}

// A copy is UTF-8, and neither a missing header nor an #error keeps the rest from being read.
void SourceCompiler::write_copy(const SourceFile& file, std::size_t index) const {
  std::string text = fmt::format("#line 1 \"{}{}\"\n", copy_prefix, index);
  std::size_t number = 0;
  for (const std::string_view original : split(file.text, '\n')) {
    std::string line(original);
    const WordSpan words = file.lines.at(number);
    if (const auto found = file.includes.find(number); found != file.includes.end()) {
      const auto& [operand, header] = found->second;
      const std::string name = header ? fmt::format("{}{}", copy_prefix, *header)
                                      : fmt::format("xrun-header-{}-{}", index, number);
      line = replace_all(line, operand, "\"" + name + "\"");
      if (!header) {
        write_file(scratch_.path() / name,
                   fmt::format("#if __has_include({0})\n#include \"xrun-lift\"\n#include {0}\n"
                               "#include \"xrun-restore\"\n#else\n{1}{0}\n#endif\n",
                               operand, missing_header_mark));
      }
    } else if (word_at(words, 0) == "#" && is_one_of(word_at(words, 1), "error line")) {
      line = replace_all(line, words[1], "warning");
    }
    text += line + "\n";
    ++number;
  }
  write_file(scratch_.path() / fmt::format("{}{}", copy_prefix, index), text);
}

Words SourceCompiler::command_for(const Defines& defines, const std::string& appendix,
                                  const Words& options) const {
  std::string text;
  std::string lift;
  std::string restore;
  for (const Define& define : defines) {
    if (is_template_parameter(all_text_, define.name)) continue;
    const std::string line = fmt::format("#define {} {}\n", define.name, define.value);
    text += line;
    // The compiler's own headers use names such as T and N.
    if (!define.guessed) continue;
    lift += fmt::format("#undef {}\n", define.name);
    restore += line;
  }
  for (std::size_t index = 0; index < given_; ++index)
    text += fmt::format("#include \"{}{}\"\n", copy_prefix, index);
  write_file(scratch_.path() / "xrun-lift", lift);
  write_file(scratch_.path() / "xrun-restore", restore);
  write_file(scratch_.path() / "xrun-main", text + appendix);
  Words command = command_;
  if (!standard.empty()) command.push_back(standard);
  command.insert(command.end(), options.begin(), options.end());
  command.push_back(scratch_.path() / "xrun-main");
  return command;
}

std::optional<std::string> SourceCompiler::preprocess(const Defines& defines,
                                                      std::string& failure) {
  const bool is_nvcc = has_word(check_options_, "-ptx");
  ToolResult result =
      run_tool(command_for(defines, "", {"-E", is_nvcc ? "-Xcompiler=-dD" : "-dD"}));
  if (result.exit_code == 0) return std::move(result.output);
  const auto errors = errors_in(result.errors);
  failure = errors.empty() ? describe_exit(result.exit_code) : describe(errors[0]);
  return std::nullopt;
}

std::vector<CompilerError> SourceCompiler::check(const Defines& defines,
                                                 const std::string& appendix) {
  return errors_in(run_tool(command_for(defines, appendix, check_options_)).errors);
}

std::string SourceCompiler::describe(const CompilerError& error) const {
  const auto index = error.file.starts_with(copy_prefix)
                         ? leading_number(error.file.substr(copy_prefix.size()))
                         : std::nullopt;
  if (!index || *index >= paths_.size()) return printable(error.message);
  return printable(fmt::format("{}:{}: {}", paths_[*index].string(), error.line, error.message));
}

}  // namespace xrun::scaffold
