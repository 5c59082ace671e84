// Writes a first spec for a kernel, or for its twins.
#include "draft/draft.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"
#include "draft/entries.hpp"
#include "draft/yaml_text.hpp"

namespace xrun {
namespace scaffold {
namespace {

std::string instance_of(const Function& kernel, Words defines) {
  for (std::string& name : defines) name.insert(0, "$");
  return yaml_text(full_name(kernel) +
                   (kernel.template_parameters.empty() ? "" : "<" + join(defines, ", ") + ">"));
}

std::string origin_line(std::span<const Twin> twins) {
  Words tools;
  for (const Twin& twin : twins)
    tools.push_back(twin.compiler ? printable(twin.compiler->name()) : "no compiler");
  if (tools.front() == tools.back()) tools.resize(1);
  return fmt::format("# Made from the kernel's source, with {}. Check each guess.\n",
                     join(tools, " and "));
}

std::string kernel_section(std::span<const Twin> twins, const DraftRequest& request) {
  const auto name_in = [](const Twin& twin) {
    return instance_of(twin.kernel, twin.template_defines);
  };
  const bool one_name = name_in(twins.front()) == name_in(twins.back());
  std::string text = "kernel:  # paths start at this file's folder\n";
  if (one_name) text += "  name: " + name_in(twins.front()) + "\n";
  for (const Twin& twin : twins) {
    std::string keys = one_name ? "" : ", name: " + name_in(twin);
    if (twin.compiler && !twin.compiler->standard.empty())
      keys += ", options: " + yaml_text(twin.compiler->standard);
    const std::string files = path_list(twin.files.given, request.folder);
    text += fmt::format("  {}: {}\n", twin.files.backend,
                        keys.empty() ? files : "{file: " + files + keys + "}");
  }
  if (!request.include_folders.empty())
    text += "  include: " + path_list(request.include_folders, request.folder) + "\n";
  return text;
}

std::string settings_section(const Shape& shape, const Defines& defines) {
  const Words sides{"2**16 if vendor == \"cpu\" else 2**22", "256 if vendor == \"cpu\" else 1024",
                    "32 if vendor == \"cpu\" else 128"};
  std::string text = "\nparams:  # the problem; a list sweeps\n";
  for (const std::string& size : shape.sizes) {
    text +=
        fmt::format("  {}: {}  # a guess\n", size,
                    size == shape.sizes[0] ? sides.at(shape.extents.size() - 1) : shape.sizes[0]);
  }
  if (!defines.empty()) text += "\ndefines:  # macros; a list sweeps, as in [64, 128, 256]\n";
  for (const Define& define : defines) {
    text += fmt::format("  {}: {}  # {}\n", yaml_text(define.name), literal_text(define.value),
                        define.why);
  }
  return text;
}

std::string variants_section(const Twin& twin) {
  std::string text =
      "\n# Ways to solve the problem. Each is checked and timed against the first.\n";
  text += "# variants:\n#   original:\n";
  const auto kernels = kernels_of(twin);
  for (const Function* kernel : kernels) {
    if (full_name(*kernel) == full_name(twin.kernel)) continue;
    Words names;
    for (const Variable& each : kernel->template_parameters) {
      if (!each.name.empty()) names.push_back(each.name);
    }
    text += fmt::format("#   {}: {{kernel: {}}}\n", kernel->name, instance_of(*kernel, names));
  }
  if (kernels.size() == 1) text += "#   changed: {defines: {CHANGED: 1}}\n";
  return text;
}

std::string launch_section(const Shape& shape) {
  const std::string block = "block: " + yaml_list(shape.block.sides);
  if (shape.cooperative) {
    return fmt::format(
        "\n# A guess: the grid, whose blocks must all run at once. The block {}.\n"
        "launch: {{grid: compute_units if on_device else 1, {}, cooperative: true}}\n",
        shape.block.origin, block);
  }
  return fmt::format(
      "\n# A guess: one thread for each element{}. The block {}.\nlaunch: {{threads: {}, {}{}}}\n",
      shape.needs_cluster ? ", and the cluster" : "", shape.block.origin, yaml_list(shape.threads),
      block, shape.needs_cluster ? ", cluster: 2" : "");
}

Draft write_draft(const DraftRequest& request) {
  Draft draft;
  Defines defines;
  for (const auto& [name, value] : request.defines)
    defines.push_back({name, value, "given with -D"});
  std::vector<Twin> twins = read_twins(read_source_files(request.files, request.include_folders),
                                       request.kernels, defines, draft.warnings);
  std::vector<Findings> findings;
  findings.reserve(twins.size());
  for (Twin& twin : twins) findings.push_back(examine(twin, defines, draft.warnings));
  const Slots slots =
      twins.size() == 1 ? findings[0].slots : line_up(findings[0].slots, findings[1].slots);
  for (const Twin& twin : twins) {
    const bool asked = twin.compiler && twin.compiler->knows_the_language();
    const auto mentions = [&](const char* mark) { return contains(twin.files.all_text, mark); };
    if (asked || !std::ranges::any_of(
                     std::array{"aligned(", "alignas", "__align__", "pack(", "packed)"}, mentions))
      continue;
    draft.warnings.push_back(
        fmt::format("{} aligns or packs something, which only a compiler can follow, so the "
                    "`fields` of its structs are guesses; install {}",
                    printable(twin.files.given.back().string()), is_cuda(twin) ? "nvcc" : "clang"));
  }
  const Shape shape = shape_of(findings, slots, defines);

  std::string& text = draft.spec;
  text = origin_line(twins) + kernel_section(twins, request) + settings_section(shape, defines) +
         variants_section(twins[0]) + launch_section(shape);
  text += "\n# In the kernel's order. Inputs are random unless they have a `fill`.\n";
  text += "# To check the first variant too, give an output `expected: \"an expression in i\"`.\n";
  text += slots.empty() ? "args: []\n" : "args:\n";
  text += argument_entries(slots, shape, defines, draft.warnings);
  return draft;
}

}  // namespace
}  // namespace scaffold

Draft draft_spec(const DraftRequest& request) { return scaffold::write_draft(request); }

}  // namespace xrun
