// Picks one kernel out of a PTX module.
#include "readers/ptx.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

#include "common/c_words.hpp"
#include "common/text.hpp"

namespace xrun {
namespace {

// A function or a variable at the top level of the module.
struct PtxItem {
  std::string_view name;
  std::vector<std::string_view> lines;
  bool function = false;
};

std::string_view without_comment(std::string_view line) {
  return trim(line.substr(0, line.find("//")));
}

bool is_word_character(char c) { return is_identifier_character(c) || c == '$' || c == '%'; }

// Words, each with its leading dot if it has one, and single marks.
std::vector<std::string_view> ptx_tokens(std::string_view line) {
  std::vector<std::string_view> tokens;
  for (line = without_comment(line); !line.empty();) {
    std::size_t length = 1;
    if (is_word_character(line[0]) || line[0] == '.') {
      while (length < line.size() && is_word_character(line[length])) ++length;
    }
    tokens.push_back(line.substr(0, length));
    line = trim(line.substr(length));
  }
  return tokens;
}

bool is_symbol(std::string_view token) {
  return is_word_character(token[0]) && (token[0] < '0' || token[0] > '9');
}

// The first symbol outside brackets: a function's return value comes before its name.
std::string_view declared_name(const std::vector<std::string_view>& lines) {
  int depth = 0;
  for (const std::string_view line : lines) {
    for (const std::string_view token : ptx_tokens(line)) {
      depth += static_cast<int>(token == "(") - static_cast<int>(token == ")");
      if (depth == 0 && is_symbol(token)) return token;
    }
  }
  return {};
}

std::vector<PtxItem> top_level_items(std::string_view module) {
  std::vector<PtxItem> items;
  PtxItem item;
  std::ptrdiff_t depth = 0;
  for (const std::string_view line : split(module, '\n')) {
    const std::string_view code = without_comment(line);
    if (item.lines.empty()) {
      item.function = contains(code, ".func") || contains(code, ".entry");
      if (!item.function && !code.ends_with(';')) continue;
    }
    item.lines.push_back(line);
    depth += std::ranges::count(code, '{') - std::ranges::count(code, '}');
    if (depth == 0 && (code.ends_with(';') || code.ends_with('}'))) {
      item.name = declared_name(item.lines);
      items.push_back(std::exchange(item, {}));
    }
  }
  return items;
}

std::set<std::string_view> reached_from(const std::vector<PtxItem>& items, std::string_view entry) {
  std::unordered_multimap<std::string_view, const PtxItem*> by_name;
  for (const PtxItem& item : items) by_name.emplace(item.name, &item);
  std::set<std::string_view> reached{entry};
  for (std::vector pending{entry}; !pending.empty();) {
    const auto [first, last] = by_name.equal_range(pending.back());
    pending.pop_back();
    for (auto found = first; found != last; ++found) {
      for (const std::string_view line : found->second->lines) {
        for (const std::string_view token : ptx_tokens(line)) {
          if (by_name.contains(token) && reached.insert(token).second) pending.push_back(token);
        }
      }
    }
  }
  return reached;
}

// Of a declaration such as ".param .align 8 .b8 name[16]".
std::optional<std::uint64_t> declared_bytes(std::string_view line) {
  std::optional<std::uint64_t> bytes;
  bool in_brackets = false;
  for (const std::string_view token : ptx_tokens(line)) {
    if (in_brackets && bytes) return *bytes * leading_number(token).value_or(0);
    in_brackets = token == "[";
    if (!bytes && token.size() > 2 && token[0] == '.' && contains("bsuf", token.substr(1, 1))) {
      if (const auto bits = leading_number(token.substr(2))) bytes = *bits / 8;
    }
  }
  return bytes;
}

// Virtual registers end in a number after a short class; %tid and %envreg3 are the hardware's.
bool is_virtual_register(std::string_view token) {
  const auto digits = token.find_first_of("0123456789");
  return token[0] == '%' && digits <= 3 && !token.starts_with("%pm");
}

std::string canonical_form(const std::vector<const PtxItem*>& items,
                           const std::set<std::string_view>& symbols) {
  std::unordered_map<std::string_view, std::size_t> numbers;
  std::string text;
  for (const PtxItem* item : items) {
    const bool external = without_comment(item->lines[0]).starts_with(".extern");
    for (const std::string_view line : item->lines) {
      const auto tokens = ptx_tokens(line);
      if (tokens.empty() || tokens[0] == ".reg" || tokens[0] == ".loc") continue;
      for (const std::string_view token : tokens) {
        const bool chosen_by_compiler = is_virtual_register(token) || token[0] == '$' ||
                                        contains(token, "_param_") ||
                                        token.starts_with("__local_depot");
        // What an external function does is told by its name alone.
        if (external) text += token;
        if (chosen_by_compiler || symbols.contains(token)) {
          text += "#" + std::to_string(numbers.emplace(token, numbers.size()).first->second);
        } else {
          text += token;
        }
        text += ' ';
      }
    }
  }
  return text;
}

// Of a line such as ".maxntid 256, 1, 1".
void read_launch_directive(std::string_view line, PtxKernel& kernel) {
  if (is_one_of(line.substr(0, line.find(' ')),
                ".reqnctapercluster .explicitcluster .maxclusterrank"))
    kernel.cluster += line;
  if (!line.starts_with(".maxntid ") && !line.starts_with(".reqntid ")) return;
  std::uint64_t threads = 1;
  for (const std::string_view size : split(line.substr(line.find(' ')), ','))
    threads *= leading_number(size).value_or(1);
  kernel.max_block_threads = threads;
}

}  // namespace

PtxLine parse_ptx_line(std::string_view text) {
  const auto take_word = [&] {
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    text = trim(text.substr(word.size()));
    return word;
  };
  text = trim(text);
  if (text.starts_with('{')) text = trim(text.substr(1));  // inline assembly
  PtxLine line;
  if (text.starts_with('@')) line.predicate = take_word();
  line.operation = take_word();
  line.operands = text;
  return line;
}

std::string_view mnemonic(const PtxLine& line) {
  return line.operation.substr(0, line.operation.find('.'));
}

std::optional<PtxKernel> read_ptx_kernel(std::string_view module, std::string_view entry) {
  const std::vector<PtxItem> items = top_level_items(module);
  const auto kernel = std::ranges::find_if(items.rbegin(), items.rend(), [&](const PtxItem& item) {
    return item.function && item.name == entry;
  });
  if (kernel == items.rend()) return std::nullopt;

  PtxKernel result;
  for (const std::string_view line : kernel->lines) {
    if (without_comment(line).starts_with('{')) break;
    if (contains(line, ".param ")) result.parameter_bytes.push_back(declared_bytes(line));
    read_launch_directive(without_comment(line), result);
  }
  const std::set<std::string_view> reached = reached_from(items, entry);
  std::vector<const PtxItem*> kept;
  for (const PtxItem& item : items) {
    if (!reached.contains(item.name)) continue;
    kept.push_back(&item);
    for (const std::string_view line : item.lines) result.text.append(line).append("\n");
    const bool listed = std::ranges::count(result.callees, item.name) > 0;
    if (item.function && item.name != entry && !listed) result.callees.emplace_back(item.name);
    if (!item.function && contains(item.lines[0], ".const ")) {
      result.constant_bytes += declared_bytes(item.lines[0]).value_or(0);
    }
    // Names that start with $ are the compiler's own strings.
    if (!item.function && contains(item.lines[0], ".global ") && !item.name.starts_with('$'))
      result.variables.emplace_back(item.name);
  }
  result.canonical = canonical_form(kept, reached);
  return result;
}

}  // namespace xrun
