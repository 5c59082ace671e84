// What the file's own host code gives the kernel.
#include "draft/own_launch.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "draft/tracer.hpp"
#include "model/types.hpp"

namespace xrun::scaffold {
namespace {

constexpr std::size_t most_launches_read = 32;

// A spec names its instance at the end of the file, where a function's own names are unknown.
bool is_known_at_file_scope(WordSpan type, const Declarations& declarations) {
  for (std::size_t at = 0; at < type.size(); ++at) {
    const std::string& word = type[at];
    if (is_name(word) && !is_member_at(type, at) && word_at(type, at + 1) != "::" &&
        !is_one_of(word, "const true false void") && !parse_element_type(word) &&
        !declarations.structs.contains(word) && !declarations.typedefs.contains(word)) {
      return false;
    }
  }
  return true;
}

bool is_declared_at_file_scope(const Twin& twin, const std::string& name) {
  const std::size_t first = place_of(twin.source.words, name);
  return is_name(name) && function_at(twin.declarations, first) == nullptr;
}

class LaunchReader {
 public:
  LaunchReader(const Twin& twin, const Defines& defines, std::size_t at)
      : twin_(&twin), defines_(&defines), at_(at), tracer_(twin, defines) {}

  OwnLaunch take() {
    const WordSpan words = twin_->source.words;
    std::size_t next = at_ + 1;
    if (word_at(words, next) == "<" && word_at(words, next + 1) != "<") {
      given_ = pieces(inside(words, next), ",");
      next = closing(words, next) + 1;
    }
    std::vector<WordSpan> settings;
    if (word_at(words, next) == "<" && word_at(words, next + 2) == "<") {
      settings = pieces(inside(words, next + 2), ",");
      next = closing(words, next) + 1;
      if (word_at(words, next) == "(") arguments_ = pieces(inside(words, next), ",");
    }
    OwnLaunch launch;
    for (std::size_t index = 0; index < twin_->template_defines.size(); ++index)
      launch.template_arguments.push_back(template_argument(index));
    // So that the block follows the template's argument when that is swept.
    for (std::size_t index = 0; index < std::min(given_.size(), twin_->template_defines.size());
         ++index) {
      if (given_[index].size() == 1 && !launch.template_arguments[index].empty())
        tracer_.stand_ins.emplace(given_[index][0], twin_->template_defines[index]);
    }
    if (settings.size() > 1) launch.block = tracer_.sides_of(settings[1], at_);
    if (settings.size() > 2) launch.shared_bytes = tracer_.traced(settings[2], at_);
    return launch;
  }

 private:
  std::string template_argument(std::size_t index) {
    const Variable& parameter = twin_->kernel.template_parameters[index];
    if (is_one_of(parameter.type, "typename class")) {
      return type_text(index < given_.size() ? tracer_.traced(given_[index], at_)
                                             : deduced(parameter.name));
    }
    if (index >= given_.size()) return "";
    const Words value = tracer_.traced(given_[index], at_);
    if (!parameter.enumerator.empty()) {
      // An enumerator's number would not do, so the name counts, as given or as traced.
      for (const WordSpan words : {given_[index], WordSpan(value)}) {
        if (!words.empty() && is_declared_at_file_scope(*twin_, words.back()))
          return spelling_of(words);
      }
      return "";
    }
    if (value.size() == 1 && is_one_of(value[0], "true false")) return value[0];
    const auto number = value_of(value, *defines_);
    return number ? std::to_string(*number) : "";
  }

  Words deduced(const std::string& type) {
    const auto& parameters = twin_->kernel.parameters;
    for (std::size_t index = 0; index < std::min(parameters.size(), arguments_.size()); ++index) {
      const WordSpan argument = arguments_[index];
      if (parameters[index].type != type || argument.empty()) continue;
      const Words found =
          argument[0] == "("
              ? tracer_.traced(words_of(read_variable(inside(argument, 0), {}).type), at_)
              : tracer_.type_of(argument[0], at_);
      if (!type_text(found).empty()) return found;
    }
    return {};
  }

  // An element type goes by its own name, so that arguments can have it as their `type`.
  [[nodiscard]] std::string type_text(const Words& type) const {
    if (const Define* define = find_define(*defines_, spelling_of(type))) return define->value;
    if (!is_known_at_file_scope(type, twin_->declarations)) return "";
    const Variable meant = read_variable(type, twin_->declarations.typedefs);
    const bool plain = meant.stars == 0 && meant.bounds.empty() && meant.enumerator.empty() &&
                       parse_element_type(meant.type) && !meant.type.starts_with("f8");
    return plain && twin_->declarations.typedefs.contains(spelling_of(type)) ? meant.type
                                                                             : spelling_of(type);
  }

  const Twin* twin_;
  const Defines* defines_;
  std::size_t at_;
  Tracer tracer_;
  std::vector<WordSpan> given_;      // between the template's brackets
  std::vector<WordSpan> arguments_;  // of the call
};

}  // namespace

OwnLaunch own_launch(const Twin& twin, const Defines& defines) {
  OwnLaunch best{.template_arguments = Words(twin.template_defines.size())};
  std::ptrdiff_t most_told = 0;
  std::vector<std::size_t> places = mentions_of(twin.kernel, twin.source.words);
  places.resize(is_cuda(twin) ? std::min(places.size(), most_launches_read) : 0);
  for (const std::size_t at : places) {
    OwnLaunch launch = LaunchReader(twin, defines, at).take();
    Defines known = defines;
    std::ptrdiff_t told = 0;
    for (std::size_t index = 0; index < launch.template_arguments.size(); ++index) {
      if (launch.template_arguments[index].empty()) continue;
      known.push_back({twin.template_defines[index], launch.template_arguments[index]});
      told += 2;
    }
    const auto has_value = [&](const Words& side) { return value_of(side, known).value_or(0) > 0; };
    if (launch.block.size() > 3 || !std::ranges::all_of(launch.block, has_value))
      launch.block.clear();
    told += launch.block.empty() ? 0 : 1;
    if (told > most_told) std::tie(best, most_told) = std::pair(std::move(launch), told);
  }
  return best;
}

}  // namespace xrun::scaffold
