// Picks one kernel out of the assembly that clang writes for an AMD chip.
#include "readers/amd_assembly.hpp"

#include <algorithm>
#include <map>

#include "os/text.hpp"

namespace xrun {
namespace {

// A function or a variable: the lines from its label to its ".size".
struct AmdItem {
  std::vector<std::string_view> lines;
  bool function = false;
};

std::string_view statement_of(std::string_view line) {
  line = trim(line);
  return line.starts_with(".asci") ? line : trim(line.substr(0, line.find(';')));
}

std::map<std::string_view, AmdItem> amd_items(std::string_view assembly) {
  std::map<std::string_view, AmdItem> items;
  AmdItem* open = nullptr;
  for (const std::string_view line : split(assembly, '\n')) {
    const std::string_view statement = statement_of(line);
    if (statement.starts_with(".type")) {
      const std::string_view declared = trim(statement.substr(5));
      open = &items[declared.substr(0, declared.find(','))];
      open->function = declared.ends_with("@function");
    } else if (statement.starts_with(".size")) {
      open = nullptr;
    } else if (open != nullptr && !statement.empty()) {
      open->lines.push_back(trim(line));
    }
  }
  return items;
}

// Symbols, and the single characters between them.
std::vector<std::string_view> amd_tokens(std::string_view statement) {
  const auto in_symbol = [](char c) { return is_identifier_character(c) || c == '.' || c == '$'; };
  std::vector<std::string_view> tokens;
  while (!statement.empty()) {
    const auto length = std::ranges::find_if_not(statement, in_symbol) - statement.begin();
    tokens.push_back(statement.substr(0, std::max<std::size_t>(length, 1)));
    statement.remove_prefix(tokens.back().size());
  }
  return tokens;
}

bool only_places_symbol(std::string_view statement) {
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{".globl", ".weak", ".section", ".loc", ".cfi_",
                                              ".file", ".amdhsa_kernel"},
      [&](std::string_view directive) { return statement.starts_with(directive); });
}

bool is_instruction_or_label(std::string_view statement) {
  return !statement.starts_with('.') || statement.starts_with(".LBB");
}

// An operand that names a symbol is marked, as in "table@rel32@lo": "v1" alone is a register.
bool names_symbol(const std::vector<std::string_view>& tokens, std::size_t index) {
  const std::string_view next = index + 1 < tokens.size() ? tokens[index + 1] : "";
  return next == "@" || (index == 0 && next == ":") || tokens[0] == ".quad";
}

}  // namespace

AmdListing read_amd_listing(std::string_view assembly, std::string_view entry) {
  const auto items = amd_items(assembly);
  AmdListing listing;
  std::map<std::string_view, std::size_t> numbers{{entry, 0}};
  std::vector reached{entry};
  for (std::size_t next = 0; next < reached.size() && items.contains(entry); ++next) {
    const AmdItem& item = items.at(reached[next]);
    if (item.function) listing.functions.emplace_back(reached[next]);
    for (const std::string_view line : item.lines) {
      const std::string_view statement = statement_of(line);
      if (only_places_symbol(statement)) continue;
      if (item.function && is_instruction_or_label(statement)) {
        const bool spill = line.ends_with(" Spill") || line.ends_with(" Reload");
        listing.spills = listing.spills || spill;
        listing.text.append(statement.ends_with(':') ? "" : "  ");
        listing.text.append(spill ? line : statement).append("\n");
      }
      const auto tokens = amd_tokens(statement);
      for (std::size_t i = 0; i < tokens.size(); ++i) {
        const bool is_item = items.contains(tokens[i]) && names_symbol(tokens, i);
        if (!is_item && !tokens[i].starts_with(".L")) {
          listing.canonical += tokens[i];
          continue;
        }
        const auto [place, is_new] = numbers.emplace(tokens[i], numbers.size());
        if (is_new && is_item) reached.push_back(tokens[i]);
        listing.canonical += "#" + std::to_string(place->second);
      }
      listing.canonical += '\n';
    }
  }
  return listing;
}

}  // namespace xrun
