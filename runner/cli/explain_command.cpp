// Prints why two cases of a stored run differ.
#include <iostream>

#include "cli/commands.hpp"
#include "common/errors.hpp"
#include "explain/explain.hpp"
#include "readers/instructions.hpp"

namespace xrun {
namespace {

std::optional<Instructions> instructions_of(const Row& row, BuildFile kind,
                                            const std::string& text) {
  if (kind == BuildFile::ptx) return read_ptx_instructions(text);
  return read_machine_instructions(row.vendor, text);
}

}  // namespace

int explain_command(const Arguments& arguments, const Backends& /*backends*/) {
  Arguments operands;
  ExplainOptions options{.read = instructions_of};
  Flags flags(
      "xrun explain", "Says what holds case B back, and how it differs from case A.",
      "A case is best, baseline, VARIANT (its best case), VARIANT:NAME=value,NAME=value, or an "
      "id.\nWith no case, A is the baseline and B the best. One case is explained alone.");
  flags.operands("OPERANDS", "FOLDER [A [B]]: a run folder and its cases",
                 [&](const std::string& operand) { operands.push_back(operand); });
  flags.toggle("--diff", "Also print a unified diff of the assembly", options.diff);
  flags.format(options.format, {Format::table, Format::markdown});
  if (!flags.parse(arguments)) return exit_ok;
  if (operands.empty() || operands.size() > 3) {
    throw InputError(
        "give a run folder and up to two cases, as in 'xrun explain results/NAME/TIME plain "
        "tiled'");
  }
  if (operands.size() == 1) operands.insert(operands.end(), {"baseline", "best"});
  options.a = operands[1];
  if (operands.size() == 3) options.b = operands[2];
  print_explanation(read_run(operands[0]), options, std::cout);
  return exit_ok;
}

}  // namespace xrun
