// Runs this machine's compiler, or a plain preprocessor, on copies of the user's files.
#pragma once

#include <memory>

#include "common/locks.hpp"
#include "draft/define.hpp"
#include "draft/source_files.hpp"

namespace xrun::scaffold {

// In what the tools print, a copy is named by this and its place among the files.
constexpr std::string_view copy_prefix = "xrun-file-";
// Followed by the operand of an #include that found nothing.
constexpr std::string_view missing_header_mark = "#pragma xrun_missing ";

struct CompilerError {
  std::string file;
  std::size_t line = 0;
  std::string message;
};

class SourceCompiler {
 public:
  // Null if the machine has no such tool.
  static std::unique_ptr<SourceCompiler> find(const SourceFiles& files);
  SourceCompiler(const SourceFiles& files, std::vector<std::string> command, Words check_options);

  [[nodiscard]] std::string name() const { return fs::path(command_[0]).filename(); }
  // A plain preprocessor does not.
  [[nodiscard]] bool knows_the_language() const { return !check_options_.empty(); }

  // The output, with line markers and #define lines. On failure none, and `failure` says why.
  std::optional<std::string> preprocess(const Defines& defines, std::string& failure);
  // The errors of the source with `appendix` after it.
  std::vector<CompilerError> check(const Defines& defines, const std::string& appendix);
  // As "file:line: message", with the user's own name for the file.
  [[nodiscard]] std::string describe(const CompilerError& error) const;

  std::string standard;  // an option such as -cl-std=CL2.0, or empty

 private:
  void write_copy(const SourceFile& file, std::size_t index) const;
  Words command_for(const Defines& defines, const std::string& appendix,
                    const Words& options) const;

  ScratchFolder scratch_;
  std::vector<fs::path> paths_;
  std::string all_text_;
  std::size_t given_;
  Words command_;
  Words check_options_;
};

}  // namespace xrun::scaffold
