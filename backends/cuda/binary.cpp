// Makes a build of a cubin that the spec names in place of a source.
#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"
#include "cuda/compilers.hpp"
#include "cuda/machine_code.hpp"
#include "readers/cubin.hpp"
#include "readers/kernel_names.hpp"

namespace xrun::cuda {
namespace {

// The one kernel or variable of that name. Else null, and the build's message says why.
template <typename Item>
const Item* find_in_cubin(const std::vector<Item>& items, const std::string& name,
                          const std::string& kind, Build& build) {
  std::vector<const Item*> found;
  std::vector<std::string> names;
  std::vector<std::string> symbols;
  for (const Item& item : items) {
    if (item.symbol == name) return &item;
    names.push_back(source_name(item.symbol));
    if (!names_kernel(name, item.symbol)) continue;
    found.push_back(&item);
    symbols.push_back(item.symbol);
  }
  if (found.size() == 1) return found[0];
  build.message = found.empty() ? fmt::format("the cubin has no {} '{}'{}", kind, name,
                                              names.empty() ? "" : "; " + suggest(name, names))
                                : fmt::format("the cubin has several {}s '{}'; choose from: {}",
                                              kind, name, join(symbols, ", "));
  return nullptr;
}

void describe_binary(const CubinKernel& kernel, const Cubin& cubin, Build& build) {
  build.entry = kernel.symbol;
  build.resources = kernel.resources;
  build.max_block_threads = kernel.max_block_threads;
  if (kernel.parameter_bytes) {
    build.signature = {.passes_shared_and_constant = false};
    for (const std::uint64_t bytes : *kernel.parameter_bytes)
      build.signature->parameters.push_back({.bytes = bytes});
  }
  for (const CubinVariable& variable : cubin.variables) {
    if (!variable.constant && !variable.symbol.starts_with('$'))
      build.variables.push_back(variable.symbol);
  }
  read_machine_code({}, build);
}

}  // namespace

Build take_binary(const Toolkit& toolkit, const BuildRequest& request, const std::string& arch) {
  Build build{.compiler = "binary"};
  const auto cubin = read_cubin(request.source);
  if (!cubin) {
    build.message = request.file_name + " is no cubin, or is damaged; make one with `nvcc -cubin`";
    return build;
  }
  const std::uint64_t chip = leading_number(arch.substr(3)).value_or(0);
  if (chip / 10 != cubin->architecture / 10 || chip < cubin->architecture) {
    build.outcome = BuildOutcome::over_limit;
    build.message =
        fmt::format("the cubin is for sm_{}, and this is {}", cubin->architecture, arch);
    return build;
  }
  const CubinKernel* kernel = find_in_cubin(cubin->kernels, request.kernel, "kernel", build);
  if (kernel == nullptr) return build;
  for (const std::string& name : request.constants) {
    const CubinVariable* variable = find_in_cubin(cubin->variables, name, "variable", build);
    if (variable == nullptr) return build;
    build.symbols[name] = variable->symbol;
  }
  build.binary = request.source;
  describe_binary(*kernel, *cubin, build);
  if (request.disassemble && toolkit.nvdisasm)
    build.assembly = disassemble(*toolkit.nvdisasm, toolkit.scratch, {}, build);
  if (request.max_registers)
    build.warnings.emplace_back("max_registers is ignored: a binary is not compiled again");
  if (request.warp_order != WarpOrder::any)
    build.message = "the race check saw no atomics and only one order of the warps in a binary";
  build.outcome = BuildOutcome::built;
  return build;
}

}  // namespace xrun::cuda
