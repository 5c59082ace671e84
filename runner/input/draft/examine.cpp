// Finds the defines that a kernel needs and the types of its arguments, and tries them on the
// compiler.
#include "draft/examine.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"
#include "draft/missing_names.hpp"
#include "draft/needed_defines.hpp"
#include "draft/tracer.hpp"

namespace xrun::scaffold {
namespace {

// Each answer may raise new questions, and each new define may uncover other missing names.
constexpr int most_rounds = 5;

struct Trial {
  Findings findings;
  std::vector<CompilerError> errors;
};

Words attribute_values(const Twin& twin, std::string_view attribute, std::size_t most,
                       const Defines& defines, Questions& questions) {
  Words values;
  for (const WordSpan words : attribute_of(twin.heading, attribute)) {
    if (values.size() == most) break;
    auto value = translated(Tracer(twin, defines).traced(words, SIZE_MAX), defines);
    if (!value) {
      const auto number = questions.number(spelling_of(words));
      if (number) value = std::to_string(*number);
    }
    values.push_back(value.value_or(""));
  }
  return std::ranges::count(values, "") > 0 ? Words{} : values;
}

Trial try_defines(const Twin& twin, const Defines& defines) {
  Questions questions(twin, defines);
  Trial trial{{.twin = &twin}};
  for (int round = 0; round == 0 || (round < most_rounds && questions.ask_compiler()); ++round) {
    trial.findings.slots = slots_of(twin, defines, questions);
    trial.findings.required_block =
        attribute_values(twin, "reqd_work_group_size", 3, defines, questions);
    trial.findings.launch_bound =
        attribute_values(twin, "__launch_bounds__ launch_bounds", 1, defines, questions);
  }
  std::ranges::copy_if(questions.errors(), std::back_inserter(trial.errors),
                       [&](const CompilerError& error) { return stops_a_build(twin, error); });
  return trial;
}

// OpenCL compilers take 1.2 unless told, and then lack the names of 2.0.
void choose_standard(Twin& twin, const Defines& defines) {
  const std::size_t errors = twin.compiler->check(defines, "").size();
  if (errors == 0) return;
  twin.compiler->standard = "-cl-std=CL2.0";
  if (twin.compiler->check(defines, "").size() >= errors) twin.compiler->standard.clear();
}

Trial define_missing_names(Twin& twin, Defines& defines) {
  Trial trial = try_defines(twin, defines);
  for (int round = 0; round < most_rounds; ++round) {
    Words names = missing_by_errors(twin, trial.errors);
    std::erase_if(names, [&](const std::string& name) { return find_define(defines, name); });
    if (names.empty()) break;
    // A name that an #if tests comes first and alone: its branch may declare the others.
    const Words tested = tested_names(twin.files);
    const auto steers = [&](const std::string& name) {
      return has_word(tested, name) && tested_value(twin.files, name);
    };
    const bool steering = std::ranges::any_of(names, steers);
    if (steering) std::erase_if(names, std::not_fn(steers));
    add_missing(twin, names, defines);
    if (std::ranges::find_first_of(names, tested) != names.end() && read_again(twin, defines))
      add_defaults(twin, defines);
    trial = try_defines(twin, defines);
  }
  return trial;
}

// A static_assert or an integer operation may rule the first guesses out.
void try_other_guesses(const Twin& twin, Defines& defines, Trial& best) {
  const std::vector<std::pair<std::string, std::string>> changes{
      {"float", "int"}, {"1", "4"}, {"1", "32"}, {"1", "128"}};
  const Defines first = defines;
  for (const auto& [from, to] : changes) {
    if (best.errors.empty()) return;
    Defines changed = defines;
    bool differs = false;
    for (std::size_t index = 0; index < first.size(); ++index) {
      if (!first[index].guessed || first[index].value != from) continue;
      changed[index].value = to;
      differs = true;
    }
    if (!differs) continue;
    Trial trial = try_defines(twin, changed);
    if (trial.errors.size() < best.errors.size()) {
      best = std::move(trial);
      defines = std::move(changed);
    }
  }
}

std::string failure_warning(const Twin& twin, const CompilerError& error) {
  if (is_overloaded(twin, twin.kernel)) {
    return fmt::format("the kernel {} is overloaded, so a spec cannot name it; rename one of them",
                       twin.kernel.name);
  }
  const Words& headers = twin.source.missing_headers;
  const std::string remedy =
      headers.empty() ? "give what it lacks with -D NAME=VALUE, or correct the defines"
                      : fmt::format("give the folder of {} with -I", printable(headers[0]));
  return fmt::format("{} does not compile the draft; {}: {}", twin.compiler->name(), remedy,
                     twin.compiler->describe(error));
}

}  // namespace

Findings examine(Twin& twin, Defines& defines, Words& warnings) {
  const bool compiles = twin.compiler && twin.compiler->knows_the_language();
  if (compiles && !is_cuda(twin)) choose_standard(twin, defines);
  add_defaults(twin, defines);
  add_template_arguments(twin, defines);
  if (!compiles) add_missing(twin, missing_by_text(twin), defines);
  Trial trial = define_missing_names(twin, defines);
  try_other_guesses(twin, defines, trial);
  if (!trial.errors.empty()) {
    warnings.push_back(failure_warning(twin, trial.errors[0]));
  } else if (compiles && !twin.source.missing_headers.empty()) {
    warnings.push_back(fmt::format("cannot find the header {}; give its folder with -I",
                                   printable(twin.source.missing_headers[0])));
  }
  trial.findings.launch = own_launch(twin, defines);
  return std::move(trial.findings);
}

}  // namespace xrun::scaffold
