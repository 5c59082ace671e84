// Asks the compiler for types and sizes, by code that is wrong on purpose.
#include "draft/questions.hpp"

#include <fmt/format.h>

#include "common/text.hpp"

namespace xrun::scaffold {
namespace {

constexpr std::string_view cuda_helpers = R"(
template <int XrunI, class XrunF> struct xrun_nth;
template <int XrunI, class XrunA, class... XrunR>
struct xrun_nth<XrunI, void (*)(XrunA, XrunR...)> : xrun_nth<XrunI - 1, void (*)(XrunR...)> {};
template <class XrunA, class... XrunR>
struct xrun_nth<0, void (*)(XrunA, XrunR...)> { typedef XrunA xrun_is; };
template <class XrunT> struct xrun_type;
template <class XrunT> xrun_type<XrunT>* xrun_type_of(const XrunT&);
)";

// An error may spell a type by any of its aliases, so overloads tell these apart by number.
Words number_types() {
  Words types{"bool",   "signed char", "float",         "double",
              "__half", "__half2",     "__nv_bfloat16", "__nv_bfloat162"};
  for (const std::string type : {"char", "short", "int", "long", "long long"})
    types.insert(types.end(), {type, "unsigned " + type});
  for (const std::string_view type : split("char uchar short ushort int uint float double", ' '))
    types.insert(types.end(), {fmt::format("{}2", type), fmt::format("{}4", type)});
  return types;
}

std::string number_overloads() {
  std::string text =
      "struct __half; struct __half2; struct __nv_bfloat16; struct __nv_bfloat162;\n"
      "template <class XrunT> char (&xrun_number(const XrunT&))[1];\n";
  for (std::size_t size = 2; const std::string& type : number_types())
    text += fmt::format("char (&xrun_number(const {}&))[{}];\n", type, size++);
  return text;
}

}  // namespace

std::string Questions::parameter(std::size_t index) const {
  return is_cuda(*twin_) ? fmt::format("xrun_{}", index) : twin_->kernel.parameters[index].name;
}

// nvcc says: a value of type "xrun_type<real *> *" (aka "xrun_type<float *> *") cannot be used...
// OpenCL C has no templates, so there the preprocessor and the typedefs tell as much.
std::optional<Variable> Questions::type_of(const std::string& expression) {
  if (!is_cuda(*twin_)) return std::nullopt;
  const std::string answer = answer_to(fmt::format("float xrun = xrun_type_of({});", expression));
  const std::string_view start = "\"xrun_type<";
  const std::size_t first = answer.rfind(start);
  const std::size_t last = answer.rfind("> *\"");
  if (first == std::string::npos || last == std::string::npos || last < first) return std::nullopt;
  const std::string type = answer.substr(first + start.size(), last - first - start.size());
  if (contains(type, "xrun_nth")) return std::nullopt;
  return read_variable(words_of(replace_all(type, "<unnamed>::", "")),
                       twin_->declarations.typedefs);
}

std::optional<std::string> Questions::number_type_of(const std::string& expression) {
  if (!is_cuda(*twin_)) return std::nullopt;
  const std::uint64_t size = number(fmt::format("sizeof(xrun_number({}))", expression)).value_or(1);
  return size > 1 ? std::optional(number_types().at(size - 2)) : std::nullopt;
}

// Both compilers name the type `char (*)[17]`. An array cannot be empty, hence the 1.
std::optional<std::uint64_t> Questions::number(const std::string& expression) {
  const std::string answer = answer_to(fmt::format("char (*xrun)[({}) + 1] = 0.5f;", expression));
  const std::size_t at = answer.find(")[");
  const auto size = at == std::string::npos ? std::nullopt : leading_number(answer.substr(at + 2));
  return size ? std::optional(*size - 1) : std::nullopt;
}

std::string Questions::answer_to(const std::string& question) {
  const auto [entry, is_new] = answers_.try_emplace(question);
  if (is_new) open_.push_back(question);
  return entry->second;
}

// The start of a function that has the kernel's parameters.
std::string Questions::opening() const {
  const Function& kernel = twin_->kernel;
  if (!is_cuda(*twin_)) {
    const Words heading = without_attributes(twin_->heading);
    return fmt::format("__kernel void xrun_ask({}) {{",
                       join(inside(heading, place_of(heading, "(")), " "));
  }
  Words arguments;
  std::string names;
  for (std::size_t index = 0; index < twin_->template_defines.size(); ++index) {
    const Variable& each = kernel.template_parameters[index];
    arguments.push_back(find_define(defines_, twin_->template_defines[index])->value);
    names += fmt::format(is_one_of(each.type, "typename class")
                             ? fmt::runtime(" using {} = {};")
                             : fmt::runtime(" constexpr auto {} = {};"),
                         each.name, arguments.back());
  }
  Words parameters;
  for (std::size_t index = 0; index < kernel.parameters.size(); ++index) {
    parameters.push_back(
        fmt::format("xrun_nth<{}, decltype(xrun_kernel)>::xrun_is& {}", index, parameter(index)));
  }
  if (!kernel.scope.empty())
    names += fmt::format(" using namespace {};", kernel.scope.substr(0, kernel.scope.size() - 2));
  return fmt::format(
      "{}{}auto xrun_kernel = &{}{};\n#line 1 \"xrun-opening\"\nvoid xrun_ask({}) {{{}",
      cuda_helpers, number_overloads(), full_name(kernel),
      kernel.template_parameters.empty() ? "" : "<" + join(arguments, ", ") + ">",
      join(parameters, ", "), names);
}

bool Questions::ask_compiler() {
  if (!twin_->compiler || !twin_->compiler->knows_the_language()) return false;
  if (asked_ && open_.empty()) return false;
  asked_ = true;
  number("0");  // an error for certain, so that nvcc does not go on to make code
  std::string appendix = fmt::format("#line 1 \"{}\"\n{}\n#line 1 \"xrun-question\"\n",
                                     is_cuda(*twin_) ? "xrun-instance" : "xrun-opening", opening());
  for (const std::string& question : open_) appendix += "{ " + question + " }\n";
  errors_.clear();
  for (CompilerError& error : twin_->compiler->check(defines_, appendix + "}\n")) {
    if (error.file == "xrun-question") {
      if (error.line - 1 < open_.size()) answers_[open_[error.line - 1]] = error.message;
    } else if (error.file != "xrun-opening") {
      errors_.push_back(std::move(error));
    }
  }
  open_.clear();
  return true;
}

}  // namespace xrun::scaffold
