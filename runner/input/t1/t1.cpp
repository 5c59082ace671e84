// Reads a T1 file, converts its kernel, and names what no part of the conversion took.
#include "t1/t1.hpp"

#include <algorithm>
#include <cstring>

#include "common/c_words.hpp"
#include "spec/term.hpp"
#include "t1/conversion.hpp"

namespace xrun {
namespace t1 {
namespace {

constexpr std::size_t most_file_bytes = 4 << 20;

Json read_t1(const fs::path& file) {
  const auto bytes = read_file(file, most_file_bytes);
  if (!bytes) throw InputError(fmt::format("cannot read it: {}", std::strerror(errno)));
  if (bytes->size() > most_file_bytes) throw InputError("it is too large to be a T1 file");
  Json root;
  try {
    root = Json::parse(decode_text(*bytes), [](int depth, Json::parse_event_t, const Json&) {
      if (depth > 32) throw InputError("it is nested too deeply to be a T1 file");
      return true;
    });
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw InputError(fmt::format("it is not JSON: {}", cause.substr(cause.find(']') + 2, 200)));
  }
  for (const char* key : {"ConfigurationSpace", "KernelSpecification"}) {
    if (!root.contains(key) || !root[key].is_object())
      throw InputError(fmt::format("it is not a T1 file: it has no object {}", key));
  }
  return root;
}

// BAT gives these to the compiler, and lets expressions read them.
void take_constants(Conversion& t1, Json& root) {
  const Json constants = root["BenchmarkConfig"];
  for (const auto& item : constants.items()) {
    if (!specs::is_identifier(item.key()) || !item.value().is_number()) continue;
    const std::string value = take_text(root["BenchmarkConfig"], item.key().c_str());
    t1.constants[item.key()] = value;
    t1.macros[item.key()] = value;
  }
}

// Kernel Tuner fills in the parameters that a name mentions, and KTT lists a template's types.
std::string kernel_name(const Conversion& t1, Json& kernel) {
  std::string given = take_text(kernel, "KernelName");
  if (given.empty()) throw InputError("KernelSpecification has no KernelName");
  Words types;
  for (const Json& type : take(kernel, "KernelTypeNames")) types.push_back(text_of(type));
  if (!types.empty()) given += "<" + join(types, ", ") + ">";
  std::string name;
  for (std::string_view rest = given; !rest.empty();) {
    const std::string word(first_c_word(rest));
    name += is_parameter(t1, word) ? "$" + word : replace_all(word, "$", "$$");
    rest.remove_prefix(word.size());
  }
  return yaml_text(name);
}

Words options_of(Conversion& t1, Json& kernel) {
  Words options;
  for (const Json& entry : take(kernel, "CompilerOptions")) {
    const std::string text = text_of(entry);
    for (const std::string_view option : split(text, ' ')) {
      if (!t1.cuda && contains(option, "-std=c++")) {
        t1.notes.push_back(fmt::format("{} is left out: OpenCL refuses it", option));
      } else if (contains(t1.source, "#include") && is_one_of(option, "-std=c++11 -std=c++14")) {
        t1.notes.push_back(fmt::format("{} is left out: CUDA's headers may need C++17", option));
      } else if (!option.empty()) {
        options.push_back(literal_text(std::string(option)));
      }
    }
  }
  return options;
}

std::string convert_kernel(Conversion& t1, Json& kernel, const std::string& path) {
  std::string text = fmt::format("kernel:\n  name: {}\n  {}:\n    file: {}\n",
                                 kernel_name(t1, kernel), t1.cuda ? "cuda" : "opencl", path);
  if (const Words options = options_of(t1, kernel); !options.empty())
    text += "    options: [" + join(options, ", ") + "]\n";
  if (t1.for_kernel_tuner) t1.macros["kernel_tuner"] = "1";
  Words macros;
  // xrun warns of a define that nothing uses.
  const bool seen_whole = !t1.source.empty() && !contains(t1.source, "#include \"");
  for (const auto& [name, value] : t1.macros) {
    if (is_parameter(t1, name) || (seen_whole && !contains(t1.source, name))) continue;
    macros.push_back(yaml_text(name) + ": " + value);
  }
  if (!macros.empty()) text += "    defines: {" + join(macros, ", ") + "}\n";
  return text + "precision: native\n";
}

void list_remaining(const Json& value, const std::string& path, Words& keys) {
  if (value.is_structured()) {
    for (const auto& item : value.items()) {
      const std::string step = path.empty() ? item.key() : "." + item.key();
      list_remaining(item.value(), value.is_object() ? path + step : path, keys);
    }
  } else if (!value.is_null() && std::ranges::count(keys, path) == 0) {
    keys.push_back(path);
  }
}

Draft convert(Conversion& t1) {
  Json root = read_t1(t1.file);
  Json& kernel = root["KernelSpecification"];
  const std::string language = take_text(kernel, "Language");
  if (!is_one_of(lower_case(language), "cuda opencl"))
    throw InputError(fmt::format("its Language is '{}'; xrun runs CUDA and OpenCL", language));
  t1.cuda = lower_case(language) == "cuda";
  t1.for_kernel_tuner = !kernel["ProblemSize"].empty();
  const std::string file = take_text(kernel, "KernelFile");
  if (file.empty()) throw InputError("KernelSpecification has no KernelFile");
  fs::path found;
  const std::string path = path_of(t1, file, &found);
  if (std::error_code ignored; fs::is_regular_file(found, ignored))
    t1.source = decode_text(read_file(found, most_file_bytes).value_or(""));

  take_constants(t1, root);
  std::string body = convert_space(t1, root["ConfigurationSpace"]);
  body += convert_search(t1, root);
  body += convert_launch(t1, kernel);
  body += convert_arguments(t1, kernel);
  body.insert(0, convert_kernel(t1, kernel, path));

  take(root["General"], "FormatVersion");
  Words remaining;
  list_remaining(take(root, "KernelSpecification"), "", remaining);
  list_remaining(root, "", remaining);
  if (!remaining.empty()) t1.notes.push_back("not carried over: " + join(remaining, ", "));

  Draft draft{.spec = "# Converted from " + printable(t1.file.filename().string()) + ".\n"};
  for (const std::string& note : t1.notes) {
    draft.warnings.push_back(printable(note));
    draft.spec += "# Note: " + printable(note) + "\n";
  }
  draft.spec += body;
  return draft;
}

}  // namespace
}  // namespace t1

Draft spec_from_t1(const fs::path& file, const fs::path& folder) {
  t1::Conversion conversion{.file = file, .folder = folder};
  try {
    return t1::convert(conversion);
  } catch (const InputError& error) {
    throw InputError(printable(file.string() + ": " + error.what()));
  }
}

}  // namespace xrun
