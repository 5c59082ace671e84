// Chooses a first spec's block.
#include "draft/block.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "draft/names.hpp"
#include "draft/tracer.hpp"

namespace xrun::scaffold {
namespace {

constexpr std::int64_t most_block_threads = 1024;

std::int64_t threads_in(const Words& block, const Defines& defines) {
  std::int64_t threads = 1;
  for (const std::string& side : block)
    threads *= std::clamp<std::int64_t>(value_of(side, defines).value_or(0), 0, 1 << 20);
  return threads;
}

// The defines, macros and constants that the kernel uses and that are named like a block's side.
std::vector<std::pair<std::string, std::string>> named_sides(const Twin& twin,
                                                             std::size_t dimensions,
                                                             const Defines& defines) {
  const auto reached = reached_from(*function_at(twin.declarations, twin.kernel.open),
                                    twin.declarations, twin.source.words);
  Words names = twin.template_defines;
  for (const MacroUse& use : twin.source.macro_uses) {
    if (std::ranges::count(reached, function_at(twin.declarations, use.at)) > 0)
      names.push_back(use.name);
  }
  std::ranges::copy_if(twin.reach, std::back_inserter(names), [&](const std::string& word) {
    return find_define(defines, word) || twin.declarations.constants.contains(word);
  });
  std::ranges::stable_partition(names,
                                [&](const auto& name) { return find_define(defines, name); });
  std::vector<std::pair<std::string, std::string>> sides;
  for (const std::string& name : names) {
    if (!names_a_block(name, dimensions)) continue;
    const auto macro = twin.source.macros.find(name);
    const Words words = macro == twin.source.macros.end() ? Words{name} : macro->second;
    const auto side = translated(Tracer(twin, defines).traced(words, SIZE_MAX), defines);
    if (side && threads_in({*side}, defines) > 0) sides.emplace_back(name, *side);
  }
  return sides;
}

// BLOCK_X and BLOCK_Y where there is a name for each axis, or else one name for them all.
Words named_block(const Twin& twin, std::size_t dimensions, const Defines& defines) {
  const auto sides = named_sides(twin, dimensions, defines);
  Words block;
  for (std::size_t axis = 0; axis < dimensions; ++axis) {
    const auto found = std::ranges::find_if(
        sides, [&](const auto& side) { return axis_named(side.first) == axis; });
    if (found == sides.end()) break;
    block.push_back(found->second);
  }
  if (dimensions == 3 && block.size() == 2) block.emplace_back("1");
  if (block.size() == dimensions && threads_in(block, defines) <= most_block_threads) return block;
  for (const auto& [name, side] : sides) {
    block.assign(dimensions, side);
    if (threads_in(block, defines) <= most_block_threads) return block;
  }
  return {};
}

Words launched_block(const Findings& found, const Defines& defines) {
  Words block;
  for (const Words& words : found.launch.block) {
    std::string side = translated(words, defines).value_or("0");
    // `k<256><<<grid, 256>>>` says the same thing twice.
    for (const std::string& name : found.twin->template_defines) {
      if (names_a_block(name, 1) && find_define(defines, name)->value == side && side != "1")
        side = name;
    }
    block.push_back(side);
  }
  const std::int64_t threads = threads_in(block, defines);
  return threads > 0 && threads <= most_block_threads ? block : Words{};
}

// The block that the source states, or its launch does.
void take_stated_block(std::span<const Findings> twins, const Defines& defines, Block& chosen) {
  const auto take = [&](const Words& block, const std::string& origin) {
    if (!chosen.sides.empty() || block.empty()) return;
    chosen.sides = block;
    chosen.origin = origin;
  };
  for (const Findings& found : twins)
    take(found.required_block, "is the one that the kernel requires");
  for (const Findings& found : twins)
    take(launched_block(found, defines), "is from the file's own launch");
  while (chosen.sides.size() > 1 && chosen.sides.back() == "1") chosen.sides.pop_back();
}

void guess_block(std::span<const Findings> twins, std::size_t dimensions, Defines& defines,
                 Block& chosen) {
  Words bound;
  for (const Findings& found : twins) {
    if (bound.empty()) bound = found.launch_bound;
    if (chosen.sides.empty()) chosen.sides = named_block(*found.twin, dimensions, defines);
  }
  chosen.origin = "is a guess from the source's names";
  const std::int64_t most = bound.empty() ? most_block_threads : threads_in(bound, defines);
  const bool fits = threads_in(chosen.sides, defines) <= most;
  if (!bound.empty() && (dimensions == 1 || (chosen.sides.empty() ? most < 256 : !fits))) {
    chosen.sides = bound;
    chosen.origin = "is a guess from the kernel's launch bounds";
  }
  if (!chosen.sides.empty()) return;
  chosen.origin = "is a guess too";
  const bool name_is_free = std::ranges::none_of(twins, [](const Findings& found) {
    return std::ranges::any_of(found.twin->files.all, [](const SourceFile& file) {
      return std::ranges::any_of(file.lines,
                                 [](const Words& line) { return has_word(line, "BLOCK"); });
    });
  });
  const bool is_new = name_is_free && !find_define(defines, "BLOCK");
  if (is_new)
    defines.push_back({"BLOCK", usual_side(dimensions), "a guess: only the launch reads it"});
  chosen.sides.assign(dimensions, is_new ? "BLOCK" : usual_side(dimensions));
}

void fit_guesses_to_block(const Words& block, Defines& defines) {
  for (Define& define : defines) {
    const std::size_t axis = axis_named(define.name).value_or(0);
    if (define.guessed && names_a_block(define.name, 1) && axis < block.size() &&
        block[axis].find_first_not_of("0123456789") == std::string::npos) {
      define.value = block[axis];
    }
  }
}

}  // namespace

Block choose_block(std::span<const Findings> twins, Defines& defines) {
  Block chosen;
  take_stated_block(twins, defines, chosen);
  std::size_t dimensions = std::max<std::size_t>(chosen.sides.size(), 1);
  std::size_t block_dimensions = 1;
  for (const Findings& found : twins) {
    dimensions = std::max(dimensions, dimensions_of(found.twin->reach));
    block_dimensions = std::max(block_dimensions, block_dimensions_of(found.twin->reach));
    if (!launched_block(found, defines).empty())
      chosen.shared_bytes = translated(found.launch.shared_bytes, defines).value_or("");
  }
  if (chosen.sides.empty()) guess_block(twins, block_dimensions, defines, chosen);
  chosen.sides.resize(dimensions, "1");
  fit_guesses_to_block(chosen.sides, defines);
  return chosen;
}

}  // namespace xrun::scaffold
