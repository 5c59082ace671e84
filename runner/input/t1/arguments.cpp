// Converts the arguments, their references and the shared memory.
#include <algorithm>
#include <set>

#include "common/c_words.hpp"
#include "spec/term.hpp"
#include "t1/conversion.hpp"

namespace xrun::t1 {
namespace {

struct Element {
  std::string type;
  std::string parts;  // how many of `type` make one of the file's elements; empty for one
};

Element element_of(Conversion& t1, Json& entry, const std::string& name, bool scalar) {
  static const std::map<std::string, std::string> types{
      {"bool", "u8"},    {"int8", "i8"},   {"uint8", "u8"},   {"int16", "i16"},
      {"uint16", "u16"}, {"int32", "i32"}, {"uint32", "u32"}, {"int64", "i64"},
      {"uint64", "u64"}, {"half", "f16"},  {"float", "f32"},  {"double", "f64"}};
  const std::string type = take_text(entry, "Type");
  const Json bytes = take(entry, "TypeSize");
  for (const auto& [given, own] : types) {
    if (type == given) return {own};
    if (!type.starts_with(given) || !own.starts_with('f')) continue;
    const std::string lanes = type.substr(given.size());
    if (is_one_of(lanes, "2 4 8 16")) return {fmt::format("{}x{}", own, lanes)};
    if (lanes == "3" && !t1.cuda) return {own + "x4"};
    if (lanes == "3" && !scalar) return {own, "3"};
  }
  const bool as_bytes = bytes.is_number_unsigned() && !scalar;
  t1.notes.push_back(fmt::format("{} has the type '{}'{}; give its `fields`", name, type,
                                 as_bytes ? ", and is passed as bytes" : ""));
  return as_bytes ? Element{"u8", bytes.dump()} : Element{literal_text(type)};
}

// In a size, Kernel Tuner gives a parameter's name the list of all its values, as in max(width).
std::string count_of(Conversion& t1, const std::string& python, const std::string& name) {
  std::string text = formula(t1, python, "the size of " + name);
  NamedValues lists;
  for (const Parameter& parameter : t1.parameters) {
    // The same name may also stand for the case's own value, as in width * max(width).
    NamedValues own;
    own.values[parameter.name] = expr::Value::list(parameter.values);
    for (const std::string& call : {"max(" + parameter.name + ")", "min(" + parameter.name + ")"}) {
      if (contains(text, call))
        text = replace_all(text, call, expr::Expression::parse(call).evaluate(own).to_string());
    }
    if (contains(replace_all(text, " ", ""), "(" + parameter.name + ")") ||
        contains(text, parameter.name + "["))
      lists.values[parameter.name] = own.values[parameter.name];
  }
  try {
    return expr::Expression::parse("int(" + text + ")").evaluate(lists).to_string();
  } catch (const expr::Error&) {
    return truncated(text);  // it depends on the case
  }
}

std::string random_fill(Conversion& t1, const Json& given, bool real, const std::string& name) {
  if (real && t1.for_kernel_tuner) return "{normal: [0, 1]}";
  const double bound = given.is_number() ? given.get<double>() : 0;
  if (real) return fmt::format("{{uniform: [0, {}]}}", bound > 0 ? bound : 1);
  if (bound >= 2) return fmt::format("{{uniform: [0, {:.0f}]}}", bound);
  t1.notes.push_back(fmt::format("the random integers of {} have no range; they are 0 or 1", name));
  return "{uniform: [0, 2]}";
}

// A fill, a scalar's value or what is expected, as YAML. Empty if there is none.
std::string contents_of(Conversion& t1, Json& entry, const Element& element,
                        const std::string& name, bool may_be_random) {
  const std::string kind = take_text(entry, "FillType");
  const Json value = take(entry, "FillValue");
  const bool real = element.type.starts_with('f');
  const auto number = [&](const Json& python, const std::string& index) {
    const std::string text = formula(t1, text_of(python), "the contents of " + name, index);
    return yaml_text(real ? text : truncated(text));
  };
  if ((kind.empty() || kind == "Constant") && !value.is_null()) return number(value, "");
  if (kind == "Generator") return number(take(entry, "DataSource"), "i");
  if (kind == "BinaryRaw") return "{file: " + path_of(t1, take_text(entry, "DataSource")) + "}";
  if (kind == "Random" && may_be_random) return random_fill(t1, value, real, name);
  if (!kind.empty())
    t1.notes.push_back(fmt::format("the {} values of {} are left out", kind, name));
  return "";
}

std::string reference_of(Conversion& t1, Json& reference, const Element& element,
                         const std::string& name) {
  take(reference, "Name");
  take(reference, "TargetName");
  const std::string expected =
      contents_of(t1, reference, element, "the reference of " + name, false);
  const std::string method = take_text(reference, "ValidationMethod");
  const Json threshold = take(reference, "ValidationThreshold");
  const std::string bound = threshold.is_null() ? "1e-4" : yaml_text(text_of(threshold));
  // KTT's relative comparison also passes any difference up to 1e-4.
  const bool relative = method == "SideBySideRelativeComparison";
  if (!relative && !method.empty() && method != "SideBySideComparison")
    t1.notes.push_back(fmt::format("{} bounds each error of {}, not their sum", method, name));
  return (expected.empty() ? "" : ", expected: " + expected) +
         fmt::format(", check: {{abs: {}{}}}", relative ? "1e-4, rel: " : "", bound);
}

std::string convert_buffer(Conversion& t1, Json& entry, const Element& element,
                           const std::string& name, const std::string& memory, Json* reference) {
  std::string size = take_text(entry, "Size");
  if (size.empty() && memory == "Symbol") size = "1";
  if (!size.empty() && !element.parts.empty()) size = fmt::format("({}) * {}", size, element.parts);
  const std::string count = size.empty() ? "" : ", count: " + yaml_text(count_of(t1, size, name));
  const std::string head = "type: " + element.type + count;
  const std::string access = take_text(entry, "AccessType");
  if (memory == "Local") return head + ", access: shared";

  const std::string fill = contents_of(t1, entry, element, name, true);
  if (size.empty() && !fill.starts_with("{file")) t1.notes.push_back("give the `count` of " + name);
  const bool constant = take_text(entry, "MemType") == "Constant";
  const bool output = is_one_of(take_text(entry, "Output"), "1 true") || reference != nullptr;
  std::string text = head;
  // Tuners fill an output too, and kernels rely on that: they add to it, or write only a part.
  if (output || (access != "ReadOnly" && !(access.empty() && (constant || memory == "Symbol"))))
    text += access == "WriteOnly" && fill.empty() ? ", access: out" : ", access: inout";
  if (!fill.empty()) text += ", fill: " + fill;
  if (memory == "Symbol") text += ", symbol: " + name;
  if (reference != nullptr) text += reference_of(t1, *reference, element, name);
  if (!constant || !t1.cuda) return text;
  if (!t1.source.empty() && !contains(t1.source, "__constant__")) {
    t1.notes.push_back(name + " is only passed: the kernel's file has no __constant__ variable");
    return text;
  }
  // Kernel Tuner passes the buffer, and also copies it to the variable of its name.
  return text +
         fmt::format("}}\n  - {{name: {0}_copy, {1}, fill: \"{0}[i]\", symbol: {0}", name, head);
}

std::string convert_argument(Conversion& t1, Json& entry, const std::string& name,
                             Json* reference) {
  const std::string memory = take_text(entry, "MemoryType");
  if (!is_one_of(memory, "Scalar Vector Local Symbol"))
    throw InputError("the MemoryType of " + name + " must be Scalar, Vector, Local or Symbol");
  const Element element = element_of(t1, entry, name, memory == "Scalar");
  if (memory != "Scalar") return convert_buffer(t1, entry, element, name, memory, reference);
  take(entry, "AccessType");
  const std::string value = contents_of(t1, entry, element, name, false);
  if (value.empty()) t1.notes.push_back("give the `value` of " + name);
  return "type: " + element.type + (value.empty() ? "" : ", value: " + value);
}

}  // namespace

std::string convert_arguments(Conversion& t1, Json& kernel) {
  Json& references = objects_in(kernel, "ReferenceArguments");
  std::string text;
  std::set<std::string> names{"i", "shared_memory"};
  std::size_t position = 0;
  for (Json& entry : objects_in(kernel, "Arguments")) {
    std::string name = take_text(entry, "Name");
    const auto found = std::ranges::find_if(references, [&](const Json& reference) {
      return reference.value("TargetName", Json()) == name;
    });
    Json* reference = found == references.end() ? nullptr : &*found;
    ++position;
    if (!specs::is_identifier(name) || !names.insert(name).second)
      name = fmt::format("argument_{}", position);
    text += fmt::format("  - {{name: {}, {}}}\n", yaml_text(name),
                        convert_argument(t1, entry, name, reference));
  }
  if (text.empty())
    t1.notes.emplace_back("the file lists no arguments; add the kernel's to `args`");
  // OpenCL has no shared memory but that of its arguments.
  const std::string bytes = text_of(kernel["SharedMemory"]);
  if (t1.cuda || bytes == "0") take(kernel, "SharedMemory");
  if (t1.cuda && !bytes.empty() && bytes != "0") {
    text += fmt::format("  - {{name: shared_memory, type: u8, count: {}, access: shared}}\n",
                        yaml_text(truncated(formula(t1, bytes, "SharedMemory"))));
  }
  return text.empty() ? "args: []\n" : "args:\n" + text;
}

}  // namespace xrun::t1
