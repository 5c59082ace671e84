// Counts the instructions of SASS, PTX, and AMD's and Intel's assembly by what they do.
#include "readers/instructions.hpp"

#include <algorithm>

#include "common/c_words.hpp"
#include "common/text.hpp"

namespace xrun {
namespace {

using enum InstructionKind;

bool starts_with_one_of(std::string_view word, std::string_view choices) {
  return std::ranges::any_of(split(choices, ' '),
                             [&](std::string_view one) { return word.starts_with(one); });
}

std::string_view stem_of(std::string_view opcode) { return opcode.substr(0, opcode.find('.')); }

// The first word after any labels and predicate. Empty for a directive, or a piece of an operand.
std::string_view opcode_of(std::string_view statement) {
  for (const std::string_view word : split(statement, ' ')) {
    if (word.empty() || word.ends_with(':') || word[0] == '@' || word[0] == '(') continue;
    const bool letter = (word[0] >= 'a' && word[0] <= 'z') || (word[0] >= 'A' && word[0] <= 'Z');
    return letter ? word.substr(0, word.find(';')) : "";
  }
  return {};
}

InstructionKind sass_kind(std::string_view opcode, std::string_view /*statement*/) {
  const std::string_view stem = stem_of(opcode);
  if (is_one_of(stem, "LDL STL")) return local;
  if (is_one_of(stem, "LDS STS ATOMS LDSM STSM")) return shared;
  if (is_one_of(stem, "LDG STG ATOMG RED REDG LDGSTS")) return global;
  if (is_one_of(stem, "LD ST ATOM")) return generic;
  if (is_one_of(stem, "LDC ULDC LDCU")) return constant;
  if (is_one_of(stem, "BRA BRX BRXU JMP JMX JMXU")) return branch;
  if (stem == "CALL") return call;
  if (stem == "MUFU") return special;
  return stem == "BAR" ? barrier : other;
}

InstructionKind ptx_kind(std::string_view opcode, std::string_view /*statement*/) {
  const std::string_view stem = stem_of(opcode);
  if (is_one_of(stem, "ld ldu st atom red ldmatrix stmatrix") || opcode.starts_with("cp.async.c")) {
    if (contains(opcode, ".local")) return local;
    if (contains(opcode, ".global")) return global;
    if (contains(opcode, ".shared")) return shared;
    if (contains(opcode, ".const")) return constant;
    return contains(opcode, ".param") ? other : generic;
  }
  if (is_one_of(stem, "bra brx")) return branch;
  if (stem == "call") return call;
  if (is_one_of(stem, "rcp sqrt rsqrt sin cos lg2 ex2 tanh")) return special;
  if (stem == "div" && contains(opcode, ".f")) return special;
  return is_one_of(stem, "bar barrier") && !contains(opcode, ".warp") ? barrier : other;
}

InstructionKind amd_kind(std::string_view opcode, std::string_view statement) {
  // Compiled OpenCL uses buffer instructions for scratch alone, except on the oldest chips.
  if (starts_with_one_of(opcode, "scratch_ buffer_load buffer_store buffer_atomic")) {
    return contains(statement, "addr64") ? global : local;
  }
  if (opcode.starts_with("ds_")) {
    return contains(opcode, "permute") || contains(opcode, "swizzle") ? other : shared;
  }
  if (starts_with_one_of(opcode, "global_load global_store global_atomic")) return global;
  if (opcode.starts_with("flat_")) return generic;
  if (starts_with_one_of(opcode, "s_load s_buffer_load")) return constant;
  if (starts_with_one_of(opcode, "s_branch s_cbranch")) return branch;
  if (starts_with_one_of(opcode, "s_swappc s_call")) return call;
  if (starts_with_one_of(opcode, "v_rcp_ v_rsq_ v_sqrt_ v_exp_ v_log_ v_sin_ v_cos_"))
    return special;
  return is_one_of(opcode, "s_barrier s_barrier_wait") ? barrier : other;
}

InstructionKind intel_message_kind(std::string_view opcode, std::string_view statement) {
  if (contains(statement, "fence") || contains(statement, "EOT")) return other;
  if (contains(opcode, ".gtwy")) return contains(statement, "barrier") ? barrier : other;
  if (contains(statement, "scratch") || contains(statement, " ss[")) return local;
  // An older message's descriptor ends in its surface, and 0xFE is shared local memory.
  const std::string_view operands = trim(statement.substr(0, statement.find_first_of("{/")));
  return contains(opcode, ".slm") || (opcode.starts_with("send") && operands.ends_with("FE"))
             ? shared
             : global;
}

InstructionKind intel_kind(std::string_view opcode, std::string_view statement) {
  const std::string_view stem = stem_of(opcode);
  if (starts_with_one_of(stem, "send load store atomic"))
    return intel_message_kind(opcode, statement);
  if (is_one_of(stem, "goto jmpi if else while break cont brc brd")) return branch;
  if (is_one_of(stem, "call calla")) return call;
  return stem == "math" ? special : other;
}

using Classifier = InstructionKind (*)(std::string_view opcode, std::string_view statement);

Instructions counted_in(const std::string& statements, Classifier kind_of, Instructions result) {
  for (const std::string_view statement : split(statements, '\n')) {
    const std::string_view opcode = opcode_of(statement);
    if (opcode.empty()) continue;
    ++result.counts[kind_of(opcode, statement)];
    ++result.total;
  }
  return result;
}

// Leaves out the padding that ends each function: a branch to itself, and NOPs.
std::string bare_sass(std::string_view assembly) {
  std::string text;
  std::string to_itself;
  for (std::string_view line : split(assembly, '\n')) {
    const bool instruction = line.starts_with("/*") && contains(line, "*/");
    if (instruction) line = trim(line.substr(line.find("*/") + 2));
    if (opcode_of(line) == "NOP" || (!to_itself.empty() && line.starts_with(to_itself))) continue;
    text.append(instruction ? "  " : "").append(line).append("\n");
    to_itself =
        line.ends_with(':') ? "BRA `(" + std::string(line.substr(0, line.size() - 1)) + ")" : "";
  }
  return text;
}

// One statement on each line: a call spans several, and inline assembly puts several on one.
std::string ptx_statements(std::string_view ptx) {
  std::string text;
  for (const std::string_view line : split(ptx, '\n')) {
    const std::string_view code = trim(line.substr(0, line.find("//")));
    if (!code.starts_with(".loc\t") && !code.starts_with(".loc ")) text.append(code).append(" ");
  }
  std::ranges::replace(text, '\t', ' ');
  std::ranges::replace_if(text, [](char c) { return c == ';' || c == '{' || c == '}'; }, '\n');
  return text;
}

}  // namespace

std::optional<Instructions> read_machine_instructions(std::string_view vendor,
                                                      std::string_view assembly) {
  const std::string text = replace_all(std::string(assembly), "\t", " ");
  if (vendor == "nvidia") {
    const std::string bare = bare_sass(text);
    return counted_in(bare, sass_kind, {.language = "SASS", .text = bare});
  }
  if (vendor == "amd")
    return counted_in(text, amd_kind, {.language = "AMD assembly", .text = text});
  if (vendor != "intel") return std::nullopt;
  return counted_in(
      text, intel_kind,
      {.language = "Intel assembly",
       .caveat = "Intel's compiler may reach private arrays as it does global memory, "
                 "and those accesses then count as global.",
       .text = text});
}

Instructions read_ptx_instructions(std::string_view ptx) {
  return counted_in(ptx_statements(ptx), ptx_kind,
                    {.language = "PTX",
                     .caveat = "PTX comes before register allocation, so it shows no spills.",
                     .text = replace_all(std::string(ptx), "\t", " ")});
}

}  // namespace xrun
