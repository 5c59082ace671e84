// A C++ function's parameter types, read from the mangled name of a template that was given them.
#include "readers/cpp_signature.hpp"

#include <cxxabi.h>

#include <memory>

#include "common/text.hpp"

namespace xrun {
namespace {

// From "xrun_signature<void (*)(float const*, Pair<int, int>)>".
std::vector<std::string> parameter_types(std::string_view text) {
  const auto start = text.find("(*)(");
  if (start == std::string_view::npos) return {};
  std::vector<std::string> types(1);
  int depth = 0;
  for (const char c : text.substr(start + 4)) {
    depth += static_cast<int>(c == '(' || c == '<') - static_cast<int>(c == ')' || c == '>');
    if (depth < 0) break;
    if (c == ',' && depth == 0) {
      types.emplace_back();
    } else {
      types.back() += c;
    }
  }
  return types;
}

Parameter to_parameter(std::string type, std::optional<std::uint64_t> bytes) {
  for (const std::string_view qualifier : {" const", " volatile", " restrict"}) {
    type = replace_all(std::move(type), qualifier, "");
  }
  type = std::string(trim(type));
  if (type.ends_with('*') || type.ends_with('&')) {
    type.pop_back();
    return {.kind = ParameterKind::pointer, .type = type};
  }
  if (contains(type, "(*)")) return {.kind = ParameterKind::pointer, .type = type};
  return {.kind = ParameterKind::value, .type = type, .bytes = bytes};
}

}  // namespace

std::string demangled(const std::string& name) {
  const std::unique_ptr<char, decltype(&std::free)> plain(
      name.starts_with("_Z") ? abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr)
                             : nullptr,
      std::free);
  return plain ? plain.get() : name;
}

Signature read_cpp_signature(const std::string& mangled,
                             std::span<const std::optional<std::uint64_t>> sizes) {
  std::vector<std::string> types = parameter_types(demangled(mangled));
  // Without the types, the sizes still keep a launch from reading past its arguments.
  if (types.size() != sizes.size()) types.assign(sizes.size(), "");
  Signature signature;
  for (std::size_t i = 0; i < types.size(); ++i)
    signature.parameters.push_back(to_parameter(types[i], sizes[i]));
  return signature;
}

Signature read_cpp_signature(const std::string& mangled) {
  const std::string text = demangled(mangled);
  const std::string_view arguments = std::string_view(text).substr(0, text.rfind('>'));
  std::vector<std::optional<std::uint64_t>> sizes;
  for (const std::string_view size : split(arguments.substr(arguments.rfind(')') + 1), ',')) {
    if (leading_number(size)) sizes.push_back(leading_number(size));
  }
  return read_cpp_signature(mangled, sizes);
}

}  // namespace xrun
