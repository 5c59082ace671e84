// A source as one list of words, from the preprocessor's output or else from the text.
#include "draft/source_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "common/text.hpp"
#include "draft/source_compiler.hpp"

namespace xrun::scaffold {
namespace {

constexpr std::size_t most_macro_words = 64;

// nvcc's headers turn its keywords into attributes.
std::string with_keywords(std::string text) {
  for (const char* keyword : {"global", "device", "constant", "shared"}) {
    text = replace_all(std::move(text), fmt::format("__attribute__(({}))", keyword),
                       fmt::format(" __{}__ ", keyword));
  }
  return text;
}

class WordReader {
 public:
  WordReader(const SourceFiles& files, const Defines& defines) : files_(&files) {
    for (const Define& define : defines) kept_.emplace(define.name, define.value);
  }

  SourceWords take_text() {
    for (std::size_t file = 0; file < files_->given.size(); ++file) read(file);
    return std::move(source_);
  }

  SourceWords take_output(std::string_view output) {
    std::size_t file = SIZE_MAX;
    std::size_t number = 0;
    std::string pending;  // markers may break one line of the source into several
    std::pair<std::size_t, std::size_t> place;
    for (const std::string_view line : split(output, '\n')) {
      if (line.starts_with("# ")) {
        number = leading_number(line.substr(2)).value_or(1) - 1;
        const std::string_view name = line.substr(line.find('"') + 1);
        file = name.starts_with(copy_prefix)
                   ? leading_number(name.substr(copy_prefix.size())).value_or(SIZE_MAX)
                   : SIZE_MAX;
        continue;
      }
      if (line.starts_with(missing_header_mark)) {
        source_.missing_headers.emplace_back(line.substr(missing_header_mark.size()));
      } else if (file < files_->all.size()) {
        if (place != std::pair(file, number)) add_output(std::exchange(pending, ""), place);
        place = {file, number};
        if (line.starts_with("#define ")) define(words_of(line), file, number);
        if (!trim(line).starts_with('#')) pending += fmt::format(" {}", line);
      }
      ++number;
    }
    add_output(pending, place);
    source_.preprocessed = true;
    return std::move(source_);
  }

 private:
  void read(std::size_t index) {
    if (!seen_.insert(index).second) return;
    const SourceFile& file = files_->all[index];
    int dead_depth = 0;
    for (std::size_t number = 0; number < file.lines.size(); ++number) {
      const Words& line = file.lines[number];
      const std::string_view directive = word_at(line, 0) == "#" ? word_at(line, 1) : "";
      const auto include = file.includes.find(number);
      if (dead_depth > 0) {
        if (directive.starts_with("if")) ++dead_depth;
        if (directive == "endif" || (dead_depth == 1 && directive.starts_with("el"))) --dead_depth;
      } else if (directive == "if" && word_at(line, 2) == "0" && line.size() == 3) {
        dead_depth = 1;
      } else if (directive == "define" && line.size() > 2) {
        define(line, index, number);
      } else if (include != file.includes.end() && include->second.file) {
        read(*include->second.file);
      } else if (word_at(line, 0) != "#") {
        add(expanded(line), line, index);
      }
    }
  }

  [[nodiscard]] Words expanded(WordSpan words) const {
    Words result;
    for (const std::string& word : words) {
      const auto macro = source_.macros.find(word);
      if (macro == source_.macros.end() || macro->second.size() > most_macro_words) {
        result.push_back(word);
      } else {
        result.insert(result.end(), macro->second.begin(), macro->second.end());
      }
    }
    return result;
  }

  void define(WordSpan line, std::size_t file, std::size_t number) {
    const std::string& name = line[2];
    bodies_.try_emplace(name, line.begin() + 3, line.end());
    if (word_at(line, 3) == "#" || kept_.contains(name)) return;
    Words value = expanded(line.subspan(3));
    if (value.size() == 3 && value[0] == "(" && value[2] == ")") value = {value[1]};
    if (value.size() == 1 && !value[0].starts_with('_') && !kept_.contains(value[0]) &&
        is_guarded(files_->all[file], number, name)) {
      source_.defaults.emplace(name, value[0]);
      kept_.emplace(name, value[0]);
    } else {
      source_.macros.emplace(name, std::move(value));
    }
  }

  void add_output(const std::string& text, std::pair<std::size_t, std::size_t> place) {
    if (trim(text).empty()) return;
    const auto& lines = files_->all[place.first].lines;
    const WordSpan written = place.second < lines.size() ? lines[place.second] : WordSpan();
    Words words = words_of(contains(text, "__attribute__") ? with_keywords(text) : text);
    put_names_back(expanded(written), words);
    add(words, written, place.first);
  }

  // `float tile[32][TILE]` comes out as `float tile[32][32]`. Where a value occurs as often as the
  // source's line accounts for, the two match in order.
  void put_names_back(WordSpan written, Words& words) const {
    std::map<std::string, Words> spellings;
    for (const std::string& word : written) {
      const auto kept = kept_.find(word);
      if (kept != kept_.end()) spellings.try_emplace(kept->second);
    }
    for (const std::string& word : spellings.empty() ? WordSpan() : written) {
      const auto kept = kept_.find(word);
      const auto found = spellings.find(kept == kept_.end() ? word : kept->second);
      if (found != spellings.end()) found->second.push_back(word);
    }
    for (const auto& [value, names] : spellings) {
      if (std::ranges::count(words, value) != std::ssize(names)) continue;
      auto next = names.begin();
      for (std::string& word : words) {
        if (word == value) word = *next++;
      }
    }
  }

  void add(const Words& words, WordSpan written, std::size_t file) {
    std::set<std::string> noted;
    note_macros(written, noted);
    source_.words.insert(source_.words.end(), words.begin(), words.end());
    source_.in_header.resize(source_.words.size(), file >= files_->given.size());
  }

  void note_macros(WordSpan words, std::set<std::string>& noted) {
    for (const std::string& word : words) {
      const auto body = bodies_.find(word);
      if ((body == bodies_.end() && !kept_.contains(word)) || !noted.insert(word).second) continue;
      source_.macro_uses.push_back({source_.words.size(), word});
      if (body != bodies_.end()) note_macros(body->second, noted);
    }
  }

  const SourceFiles* files_;
  SourceWords source_;
  std::map<std::string, std::string> kept_;  // the macros that stay names, with their values
  std::map<std::string, Words> bodies_;      // of all macros, as written
  std::set<std::size_t> seen_;
};

}  // namespace

SourceWords read_preprocessed(std::string_view output, const SourceFiles& files,
                              const Defines& defines) {
  return WordReader(files, defines).take_output(output);
}

SourceWords read_unprocessed(const SourceFiles& files, const Defines& defines) {
  return WordReader(files, defines).take_text();
}

}  // namespace xrun::scaffold
