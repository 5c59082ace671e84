// Reads Python far enough to know which names and files it may use. A name or a file too many only
// costs time.
#include "spec/python_words.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "common/c_words.hpp"
#include "common/files.hpp"
#include "common/text.hpp"
#include "model/case.hpp"

namespace xrun::specs {
namespace {

// The text between the quotes that `rest` starts with. Moves past it.
std::string_view take_string(std::string_view& rest) {
  const std::string_view quote = rest.substr(0, rest.starts_with(std::string(3, rest[0])) ? 3 : 1);
  std::size_t end = quote.size();
  while (end < rest.size() && !rest.substr(end).starts_with(quote))
    end += rest[end] == '\\' ? 2 : 1;
  end = std::min(end, rest.size());
  const std::string_view text = rest.substr(quote.size(), end - quote.size());
  rest.remove_prefix(std::min(end + quote.size(), rest.size()));
  return text;
}

bool is_name_character(char c) { return is_identifier_character(c) || (c & 0x80) != 0; }

std::string_view take_word(std::string_view& rest) {
  const auto* const end = std::ranges::find_if_not(rest, is_name_character);
  const std::string_view word(rest.begin(), end);
  rest.remove_prefix(word.size());
  return word;
}

// A pair of brackets, or a whole statement.
struct PythonBrackets {
  std::string_view function;  // that they call
  std::vector<std::string> strings;
  bool has_writing_mode = false;
};

bool writes_files(const PythonBrackets& call) {
  return is_one_of(call.function,
                   "save savez savez_compressed savetxt savefig save_file tofile dump") ||
         (call.has_writing_mode && is_one_of(call.function, "open memmap"));
}

class PythonScanner {
 public:
  PythonScanner(std::string_view code, PythonWords& words) : rest_(code), words_(&words) {}

  void scan() {
    while (!rest_.empty()) {
      if (rest_[0] == '#') {
        rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
      } else if (rest_[0] == '\\') {
        rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size() - 1) + 1);
      } else if (starts_with_quote()) {
        note_string(take_string(rest_));
      } else if (is_name_character(rest_[0])) {
        note_word(take_word(rest_));
      } else {
        note_sign();
      }
    }
    while (open_.size() > 1) close_brackets();
    end_statement();
  }

 private:
  [[nodiscard]] bool starts_with_quote() const {
    return rest_.starts_with('"') || rest_.starts_with('\'');
  }

  void note_word(std::string_view word) {
    if (starts_with_quote() && is_one_of(lower_case(word), "f rf fr r")) {
      const std::string_view text = take_string(rest_);
      if (lower_case(word) != "r") PythonScanner(text, *words_).scan();
      note_string(text);
      return;
    }
    const bool is_keyword_argument = trim(rest_).starts_with('=') && !trim(rest_).starts_with("==");
    if (signs_ == "." && last_word_ == "before")
      words_->names.insert(before_launch + std::string(word));
    if (!signs_.ends_with('.') && !is_keyword_argument) words_->names.emplace(word);
    if (imports_) words_->imported.emplace(word);
    imports_ = imports_ || is_one_of(word, "import from");
    last_word_ = word;
    path_.clear();
    signs_.clear();
  }

  void note_string(std::string_view text) {
    PythonBrackets& inner = open_.back();
    if (!inner.strings.empty() && is_one_of(text, "w wb wt w+ wb+ w+b a ab at a+ x xb"))
      inner.has_writing_mode = true;
    // As in join("data", "x.npy") and Path("data") / "x.npy".
    const bool goes_on =
        is_one_of(signs_, "/ )/") || (signs_ == "," && is_one_of(inner.function, "join Path"));
    path_ = (goes_on && !path_.empty() ? path_ + "/" : "") + std::string(text);
    inner.strings.push_back(path_);
    last_word_ = {};
    signs_.clear();
  }

  void note_sign() {
    const char sign = rest_[0];
    rest_.remove_prefix(1);
    if (sign == '(' || sign == '[' || sign == '{')
      open_.push_back({signs_.empty() ? last_word_ : ""});
    if ((sign == ')' || sign == ']' || sign == '}') && open_.size() > 1) close_brackets();
    if (sign == '\n' && open_.size() == 1) end_statement();
    if (sign > ' ') signs_ += sign;
  }

  void close_brackets() {
    const PythonBrackets call = std::move(open_.back());
    open_.pop_back();
    if (writes_files(call)) return;
    if (is_one_of(call.function, "open load loadtxt genfromtxt fromfile memmap read_csv") ||
        rest_.starts_with(".read_") || rest_.starts_with(".open()")) {
      words_->data_files.insert(call.strings.begin(), call.strings.end());
    } else {
      std::ranges::copy(call.strings, std::back_inserter(open_.back().strings));
    }
  }

  void end_statement() {
    for (const std::string& text : std::exchange(open_.back().strings, {})) {
      if (is_data_file_name(text)) words_->data_files.insert(text);
    }
    imports_ = false;
    last_word_ = {};
    signs_.clear();
  }

  std::string_view rest_;
  PythonWords* words_;
  std::vector<PythonBrackets> open_ = std::vector<PythonBrackets>(1);
  std::string_view last_word_;
  std::string path_;   // the last string, after those that it is joined to
  std::string signs_;  // since the last word or string
  bool imports_ = false;
};

}  // namespace

PythonWords scan_python(std::string_view code) {
  PythonWords words;
  PythonScanner(code, words).scan();
  return words;
}

bool is_data_file_name(std::string_view name) {
  return is_one_of(lower_case(fs::path(name).extension().string()),
                   ".npy .npz .pt .pth .safetensors .pkl .bin .raw .dat .mtx .mat .h5 .hdf5 .csv "
                   ".tsv .json .gz .png .jpg .wav");
}

}  // namespace xrun::specs
