// Converts the launch, which Kernel Tuner and KTT read from different keys.
#include "common/c_words.hpp"
#include "t1/conversion.hpp"

namespace xrun::t1 {
namespace {

struct Dimension {
  const char* key;
  const char* divisors_key;
  const char* block_name;
  const char* grid_name;
  const char* default_block;  // Kernel Tuner's
};
constexpr std::array dimensions{Dimension{"X", "GridDivX", "block_size_x", "grid_size_x", "256"},
                                Dimension{"Y", "GridDivY", "block_size_y", "grid_size_y", "1"},
                                Dimension{"Z", "GridDivZ", "block_size_z", "grid_size_z", "1"}};

Json as_list(const Json& value) {
  return value.is_array() || value.is_null() ? value : Json::array({value});
}

std::string size_from(Conversion& t1, const Json& value, const std::string& what) {
  return value.is_null() ? "1" : truncated(formula(t1, text_of(value), what));
}

std::string list_of_sizes(Words sizes) {
  while (sizes.size() > 1 && sizes.back() == "1") sizes.pop_back();
  for (std::string& size : sizes) size = yaml_text(size);
  return yaml_list(sizes);
}

// Kernel Tuner goes by the parameter's name, whatever LocalSize says.
std::string tuner_block(Conversion& t1, const Dimension& dimension, const Json& local) {
  std::string name = dimension.block_name;
  const std::string given = local.is_null() ? name : text_of(local);
  if (is_parameter(t1, name)) {
    if (given != name && given != "1")
      t1.notes.push_back(fmt::format("{} replaces '{}' in LocalSize", name, given));
    return name;
  }
  if (given == name && dimension.key == dimensions[0].key)
    t1.notes.push_back(name + " is not a tuning parameter, so it is 256, as in Kernel Tuner");
  t1.constants[name] = given == name ? dimension.default_block : size_from(t1, local, "LocalSize");
  if (contains(t1.source, name)) t1.macros[name] = yaml_text("$(" + t1.constants[name] + ")");
  return t1.constants[name];
}

std::string tuner_grid(Conversion& t1, const Dimension& dimension, const std::string& problem,
                       const Json& divisors, const std::string& block) {
  Words factors;
  for (const Json& divisor : divisors)
    factors.push_back(as_operand(size_from(t1, divisor, dimension.divisors_key)));
  const std::string divisor = factors.empty() ? block : join(factors, " * ");
  std::string grid = problem == "1" ? problem : fmt::format("ceil_div({}, {})", problem, divisor);
  if (contains(t1.source, dimension.grid_name))
    t1.macros[dimension.grid_name] = yaml_text("$(" + grid + ")");
  return grid;
}

}  // namespace

std::string convert_launch(Conversion& t1, Json& kernel) {
  const std::string type = lower_case(take_text(kernel, "GlobalSizeType"));
  if (!type.empty() && !is_one_of(type, "cuda opencl vulkan"))
    throw InputError("GlobalSizeType must be CUDA, OpenCL or Vulkan");
  const Json problem = take(kernel, "ProblemSize");
  for (const char* key : {"GlobalSize", "LocalSize"}) {
    if (!t1.for_kernel_tuner && !kernel[key].contains("X"))
      throw InputError(fmt::format("KernelSpecification needs {} with an X, or ProblemSize", key));
  }
  Words block;
  Words outer;
  for (const Dimension& dimension : dimensions) {
    const Json local = take(kernel["LocalSize"], dimension.key);
    const Json global = take(kernel["GlobalSize"], dimension.key);
    block.push_back(t1.for_kernel_tuner ? tuner_block(t1, dimension, local)
                                        : size_from(t1, local, "LocalSize"));
    if (!t1.for_kernel_tuner) outer.push_back(size_from(t1, global, "GlobalSize"));
  }
  if (t1.for_kernel_tuner) {
    if (as_list(problem).size() > 3) throw InputError("ProblemSize has more than three sizes");
    Words sizes;
    for (const Json& size : as_list(problem)) sizes.push_back(size_from(t1, size, "ProblemSize"));
    t1.constants["ProblemSize"] = problem.is_array() ? "[" + join(sizes, ", ") + "]" : sizes[0];
    sizes.resize(dimensions.size(), "1");
    for (std::size_t at = 0; at < dimensions.size(); ++at) {
      const Json divisors = as_list(take(kernel, dimensions.at(at).divisors_key));
      outer.push_back(tuner_grid(t1, dimensions.at(at), sizes[at], divisors, block[at]));
    }
  }
  const bool threads = !t1.for_kernel_tuner && (type.empty() ? !t1.cuda : type == "opencl");
  return fmt::format("launch:\n  {}: {}\n  block: {}\n", threads ? "threads" : "grid",
                     list_of_sizes(outer), list_of_sizes(block));
}

}  // namespace xrun::t1
