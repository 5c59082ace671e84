// Writes the spec of a saved launch.
#include "captured/spec_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"
#include "draft/yaml_text.hpp"
#include "readers/kernel_names.hpp"

namespace xrun::captured {
namespace {

using scaffold::literal_text;

std::string sizes_text(const Extent& sizes, std::uint64_t usual) {
  std::vector<std::string> sides;
  for (const std::uint64_t size : sizes) sides.push_back(std::to_string(size));
  while (sides.size() > 1 && sizes.at(sides.size() - 1) == usual) sides.pop_back();
  return scaffold::yaml_list(sides);
}

std::string launch_lines(const SavedLaunch& launch) {
  const auto& [grid, block, cluster, offset, cooperative] = launch.geometry;
  const Extent threads{grid[0] * block[0], grid[1] * block[1], grid[2] * block[2]};
  std::string keys = launch.backend == "cuda" ? "grid: " + sizes_text(grid, 1)
                                              : "threads: " + sizes_text(threads, 1);
  keys += ", block: " + sizes_text(block, 1);
  if (cluster) keys += ", cluster: " + sizes_text(*cluster, 1);
  if (offset != Extent{}) keys += ", offset: " + sizes_text(offset, 0);
  if (cooperative) keys += ", cooperative: true";
  return fmt::format("launch: {{{}}}{}\n", keys,
                     launch.has_own_block ? "" : "  # the program left the block to the driver");
}

std::string source_keys(const Capture& capture) {
  const std::string& file = capture.source.value().file;
  const SortedOptions& options = capture.source->options;
  std::string keys;
  if (capture.source_is_for_nvrtc) keys += ", compiler: nvrtc";
  if (!options.include_folders.empty())
    keys += ", include: " + scaffold::path_list(options.include_folders, ".");
  std::vector<std::string> others(options.others.size());
  std::ranges::transform(options.others, others.begin(), literal_text);
  if (!others.empty()) keys += ", options: [" + join(others, ", ") + "]";
  return keys.empty() ? file : "{file: " + file + keys + "}";
}

std::string define_lines(const SourceCopy& source, const std::string& indent) {
  std::string text;
  for (const auto& [name, value] : source.options.defines)
    text += fmt::format("{}  {}: {}\n", indent, scaffold::yaml_text(name), literal_text(value));
  return text.empty() ? "" : indent + "defines:  # the program's own; a list sweeps\n" + text;
}

std::string kernel_lines(const Capture& capture) {
  const SavedLaunch& launch = capture.launch;
  const std::string name = literal_text(launch.kernel);
  const bool binary = !launch.binary.empty();
  std::string text =
      binary ? fmt::format("kernel:\n  name: {}\n  cuda: {{binary: {}}}\n", name, binary_file)
             : fmt::format("kernel:\n  name: {}\n  opencl: {}\n{}", name, source_keys(capture),
                           define_lines(capture.source.value(), ""));
  text += "precision: native  # as in the program: only its own options count\n";
  text += launch_lines(launch);
  text += fmt::format(
      "\n# Each is checked against the program's own outputs, and timed against the first.\n"
      "variants:\n  {}:\n",
      original_variant);
  if (!binary || !capture.source) {
    return text + fmt::format("  # mine: {{kernel: {{{}}}}}\n",
                              binary ? "name: mine, cuda: mine.cu" : "opencl: mine.cl");
  }
  return text + fmt::format("  {}:\n    kernel:\n      name: {}\n      cuda: {}\n{}",
                            source_variant, literal_text(source_name(launch.kernel)),
                            source_keys(capture), define_lines(*capture.source, "    "));
}

}  // namespace

std::optional<std::string> unsavable_argument(const Capture& capture) {
  for (std::size_t index = 0; index < capture.launch.arguments.size(); ++index) {
    const SavedArgument& argument = capture.launch.arguments[index];
    const TypedParameter& parameter = capture.types.parameters[index];
    if (parameter.texture)
      return fmt::format("'{}' is a texture or a surface, which capture cannot read",
                         parameter.name);
    if (parameter.pointer && argument.pointers.empty() &&
        argument.bytes.find_first_not_of('\0') != std::string::npos) {
      return fmt::format(
          "'{}' is a pointer that cannot be followed: it leads to no buffer that the "
          "driver knows",
          parameter.name);
    }
  }
  return std::nullopt;
}

std::string spec_text(const Capture& capture, const std::string& arguments) {
  const SavedLaunch& launch = capture.launch;
  return fmt::format(
      "# Launch {} of {} on {}, saved by xrun capture.\nname: {}\n{}\n{}", capture.number,
      printable(short_name(launch.kernel)), printable(trim(launch.device)),
      scaffold::yaml_text(template_name(source_name(launch.kernel))), kernel_lines(capture),
      arguments.empty() ? "args: []\n" : "args:\n" + arguments);
}

}  // namespace xrun::captured
