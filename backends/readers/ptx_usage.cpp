// What a kernel's PTX shows about how it must be launched.
#include "readers/ptx_usage.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/c_words.hpp"
#include "common/text.hpp"

namespace xrun {
namespace {

void note_image_use(const PtxLine& line, Parameter& parameter) {
  const std::string_view operation = line.operation;
  const bool surface = is_one_of(mnemonic(line), "suld sust sured");
  if (!surface && !is_one_of(mnemonic(line), "tex tld4")) return;
  parameter.surface = surface;
  parameter.image = ImageKind::other;
  if (contains(operation, ".1d."))
    parameter.image = !surface && operation.ends_with(".s32") ? ImageKind::buffer : ImageKind::line;
  if (contains(operation, ".2d.")) parameter.image = ImageKind::plane;
  if (contains(operation, ".a2d.")) parameter.image = ImageKind::layers;
  if (contains(operation, ".3d.")) parameter.image = ImageKind::volume;
  if (!surface) parameter.image_of_floats = contains(operation, ".v4.f");
}

}  // namespace

void add_ptx_usage(const PtxKernel& kernel, const std::string& entry, Signature& signature) {
  const std::string_view text = kernel.text;
  // The driver passes the address of the grid's barrier in this register.
  signature.needs_cooperative_launch = contains(text, "%envreg1") && contains(text, "trap;");
  signature.needs_cluster_size = !contains(kernel.cluster, ".reqnctapercluster") &&
                                 (contains(kernel.cluster, ".explicitcluster") ||
                                  contains(text, "mapa.") || contains(text, ".multicast::cluster"));
  if (!contains(text, "tex.") && !contains(text, "tld4.") && !contains(text, "\tsu")) return;
  const std::string start = "[" + entry + "_param_";
  std::map<std::string, std::size_t> loaded;  // as an operand starts, with the parameter's index
  for (const std::string_view whole : split(text, '\n')) {
    if (contains(whole, ".func")) loaded.clear();
    const PtxLine line = parse_ptx_line(whole);
    const auto at = line.operands.find(start);
    if (line.operation.starts_with("ld.param") && at != std::string_view::npos) {
      const auto index = leading_number(line.operands.substr(at + start.size())).value_or(SIZE_MAX);
      if (index < signature.parameters.size() && signature.parameters[index].bytes == 8)
        loaded[fmt::format("[{},", line.operands.substr(0, line.operands.find(',')))] = index;
    }
    for (const auto& [operand, index] : loaded) {
      if (contains(line.operands, operand)) note_image_use(line, signature.parameters[index]);
    }
  }
}

}  // namespace xrun
