// What can be read off a resolved case.
#include "model/case.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "expr/expression.hpp"

namespace xrun {

std::vector<std::string> names_read(const Formula& formula) {
  if (formula.python) return formula.python->buffers;
  if (formula.text.empty()) return {};
  return expr::Expression::parse(formula.text).names();
}

bool reads_buffer(const Formula& formula, const std::string& name) {
  return std::ranges::any_of(names_read(formula), [&](const std::string& read) {
    return name == read || name.starts_with(read + ".");
  });
}

std::string label_of(const Case& subject) {
  return std::string(trim(subject.variant + " " + to_string(subject.defines)));
}

std::vector<Call> calls_of(const Case& subject) {
  if (!subject.repeated_calls.empty()) return subject.repeated_calls;
  std::vector<Call> calls;
  calls.reserve(subject.steps.size());
  for (const Step& step : subject.steps)
    calls.push_back({calls.size(), step.geometry, step.arguments});
  return calls;
}

const Argument& argument_named(const Case& subject, const std::string& name) {
  return *std::ranges::find(subject.arguments, name, &Argument::name);
}

std::size_t index_of(const Case& subject, const std::string& name) {
  return static_cast<std::size_t>(&argument_named(subject, name) - subject.arguments.data());
}

std::vector<std::string> data_files(const Case& subject) {
  std::vector<std::string> files;
  const auto add_python_files = [&](const Formula& formula) {
    if (formula.python) std::ranges::copy(formula.python->files, std::back_inserter(files));
  };
  for (const Argument& argument : subject.arguments) {
    if (argument.check.python) add_python_files(*argument.check.python);
    for (const Fill* fill : {&argument.fill, &argument.expected}) {
      if (fill->kind == Fill::Kind::file) files.push_back(fill->file);
      add_python_files(fill->formula);
    }
  }
  for (const Step& step : subject.steps) {
    std::ranges::copy_if(step.link, std::back_inserter(files),
                         [](const std::string& entry) { return entry.starts_with('/'); });
  }
  return files;
}

}  // namespace xrun
