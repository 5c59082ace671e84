// Asks the compiler for types and sizes. Each question is a line of code that is wrong on purpose,
// so that the error names the answer. That works even if the source has errors of its own.
#pragma once

#include "draft/twins.hpp"

namespace xrun::scaffold {

class Questions {
 public:
  Questions(const Twin& twin, Defines defines) : twin_(&twin), defines_(std::move(defines)) {}

  // What a question calls the kernel's parameter.
  [[nodiscard]] std::string parameter(std::size_t index) const;
  // Each gives none, and notes the question, until the compiler has been asked.
  std::optional<Variable> type_of(const std::string& expression);
  std::optional<std::string> number_type_of(const std::string& expression);
  std::optional<std::uint64_t> number(const std::string& expression);

  // False if there was nothing new to ask, or no compiler to ask.
  bool ask_compiler();
  // Those of the source itself, with the kernel's instance.
  [[nodiscard]] const std::vector<CompilerError>& errors() const { return errors_; }

 private:
  std::string answer_to(const std::string& question);
  [[nodiscard]] std::string opening() const;

  const Twin* twin_;
  Defines defines_;
  std::map<std::string, std::string> answers_;
  Words open_;
  bool asked_ = false;
  std::vector<CompilerError> errors_;
};

}  // namespace xrun::scaffold
