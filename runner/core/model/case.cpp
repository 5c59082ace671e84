// What can be read off a resolved case.
#include "model/case.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace xrun {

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

std::vector<std::string> data_files(const Case& subject) {
  std::vector<std::string> files;
  for (const Argument& argument : subject.arguments) {
    for (const Fill* fill : {&argument.fill, &argument.expected}) {
      if (fill->kind == Fill::Kind::file) files.push_back(fill->file);
    }
  }
  for (const Step& step : subject.steps) {
    std::ranges::copy_if(step.link, std::back_inserter(files),
                         [](const std::string& entry) { return entry.starts_with('/'); });
  }
  return files;
}

}  // namespace xrun
