// Holds a step's arguments to its kernel's parameters.
#include "measure/signature_check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"

namespace xrun {
namespace {

bool is_parameter(const Argument& argument, const Signature& signature) {
  const bool apart = argument.access == Access::shared || argument.access == Access::constant;
  return argument.symbol.empty() && (!apart || signature.passes_shared_and_constant);
}

bool is_sampler(const Argument& argument) { return argument.sampler && argument.image.empty(); }
bool is_sampler(const Parameter& parameter) { return parameter.type == "sampler_t"; }
bool is_tensor_map(const Parameter& parameter) { return parameter.type == "CUtensorMap_st"; }

// Signs may differ. A language with no short float holds one in an integer of its size.
bool same_representation(Scalar given, Scalar taken) {
  if (given == taken) return true;
  return size_of(given) == size_of(taken) && !is_float(taken) &&
         (!is_float(given) || size_of(given) <= 2);
}

bool type_suits(const Argument& argument, const Parameter& parameter) {
  const auto taken = parse_element_type(parameter.type);
  if (parameter.kind == ParameterKind::value) {
    if (parameter.bytes && *parameter.bytes != argument.value.size()) return false;
    if (!taken || !argument.type) return true;
    return taken->lanes == argument.type->lanes &&
           same_representation(argument.type->scalar, taken->scalar);
  }
  // Kernels move any data as bytes, or as vectors of integers.
  if (!taken || !argument.type ||
      (!is_float(taken->scalar) && (taken->lanes > 1 || size_of(*taken) == 1)))
    return true;
  return same_representation(element_type(argument).scalar, taken->scalar);
}

ParameterKind kind_of(const Argument& argument) {
  if (argument.access == Access::value && !argument.null_pointer) return ParameterKind::value;
  return argument.access == Access::shared ? ParameterKind::shared : ParameterKind::pointer;
}

bool image_suits(const Argument& argument, ImageKind kind) {
  const std::size_t dimensions = kind >= ImageKind::layers ? 3 : (kind == ImageKind::plane ? 2 : 1);
  return !argument.image.empty() && argument.image.size() <= dimensions;
}

bool suits(const Argument& argument, const Parameter& parameter) {
  if (parameter.image) return image_suits(argument, *parameter.image);
  if (is_sampler(argument) || is_sampler(parameter))
    return is_sampler(argument) && is_sampler(parameter);
  const bool by_value = parameter.kind == ParameterKind::value;
  // A source for NVRTC may declare the 128 bytes under a name of its own.
  if (argument.tensor_map)
    return by_value
               ? parameter.bytes == 128
               : size_of(parse_element_type(parameter.type).value_or(ElementType{Scalar::u8})) == 1;
  if (is_tensor_map(parameter)) return argument.null_pointer && !by_value;
  // That is CUDA's type for textures and surfaces.
  if (!argument.image.empty() && by_value) return parameter.type == "unsigned long long";
  // A binary tells only sizes.
  if (parameter.type.empty() && kind_of(argument) == ParameterKind::pointer && by_value)
    return parameter.bytes == sizeof(std::uint64_t);
  return kind_of(argument) == parameter.kind && type_suits(argument, parameter);
}

std::string describe(ParameterKind kind, const std::string& type) {
  if (kind == ParameterKind::value) return "a scalar of type " + type;
  return (kind == ParameterKind::shared ? "shared memory of " : "a buffer of ") + type;
}

std::string describe(const Argument& argument) {
  if (argument.null_pointer) return "a null pointer";
  if (argument.tensor_map) return "a tensor map";
  if (is_sampler(argument)) return "a sampler";
  if (!argument.image.empty())
    return fmt::format("an image of {} in {}", name_of(element_type(argument)),
                       counted(argument.image.size(), "dimension"));
  if (argument.type) return describe(kind_of(argument), name_of(*argument.type));
  return argument.access == Access::value
             ? fmt::format("a struct of {} bytes", argument.value.size())
             : describe(kind_of(argument), "structs");
}

std::string describe(const Parameter& parameter, std::size_t index) {
  const std::string size = parameter.bytes ? fmt::format(" ({} bytes)", *parameter.bytes) : "";
  const std::string name = parameter.name.empty() ? "" : " '" + parameter.name + "'";
  std::string what = describe(parameter.kind, parameter.type) + size;
  if (parameter.type.empty()) what = "of unknown type" + size;
  if (parameter.image) what = parameter.surface ? "a texture or a surface" : "an image";
  if (is_sampler(parameter)) what = "a sampler";
  if (is_tensor_map(parameter)) what = "a CUtensorMap";
  return fmt::format("parameter {}{} is {}", index + 1, name, what);
}

std::string remedy(const Parameter& parameter) {
  if (parameter.image) {
    if (parameter.image >= ImageKind::layers) return "give it `image: [width, height, depth]`";
    return parameter.image == ImageKind::plane ? "give it `image: [width, height]`"
                                               : "give it `image: [width]`";
  }
  if (is_sampler(parameter)) return "give it `sampler: {filter: nearest}`";
  if (is_tensor_map(parameter))
    return "give it `tensor_map: {of: BUFFER, shape: [...], box: [...]}`";
  return "correct its type or place in args";
}

}  // namespace

std::vector<const Parameter*> parameters_for(const Case& subject,
                                             std::span<const std::size_t> arguments,
                                             const std::optional<Signature>& signature) {
  std::vector<const Parameter*> parameters(arguments.size());
  std::size_t next = 0;
  for (std::size_t place = 0; signature && place < arguments.size(); ++place) {
    if (is_parameter(subject.arguments[arguments[place]], *signature) &&
        next < signature->parameters.size())
      parameters[place] = &signature->parameters[next++];
  }
  return parameters;
}

std::optional<std::string> signature_problem(const Case& subject, const Step& step,
                                             const Signature& signature) {
  std::vector<const Argument*> passed;
  for (const std::size_t index : step.arguments) {
    if (is_parameter(subject.arguments[index], signature))
      passed.push_back(&subject.arguments[index]);
  }
  const auto& parameters = signature.parameters;
  for (std::size_t i = 0; i < std::min(passed.size(), parameters.size()); ++i) {
    if (suits(*passed[i], parameters[i])) continue;
    return fmt::format("argument '{}' is {}, but the {}'s {}; {}", passed[i]->name,
                       describe(*passed[i]), step.host ? "function" : "kernel",
                       describe(parameters[i], i), remedy(parameters[i]));
  }
  if (passed.size() == parameters.size()) return std::nullopt;
  const std::string counts = fmt::format("{} takes {}, and the spec gives {}", step.kernel,
                                         counted(parameters.size(), "argument"), passed.size());
  if (passed.size() > parameters.size()) {
    return fmt::format("{}: argument '{}' has no parameter", counts,
                       passed[parameters.size()]->name);
  }
  return fmt::format("{}: {}, and is missing from args", counts,
                     describe(parameters[passed.size()], passed.size()));
}

std::optional<std::string> launch_problem(const Step& step, const Signature& signature) {
  if (signature.needs_cooperative_launch && !step.geometry.cooperative)
    return "its blocks wait for each other; add `cooperative: true` to the launch";
  if (signature.needs_cluster_size && !step.geometry.cluster)
    return "it works across a cluster of blocks; add `cluster: SIZE` to the launch";
  return std::nullopt;
}

}  // namespace xrun
