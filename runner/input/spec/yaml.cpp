// YAML as a tree that knows its lines, with merges done and limits held.
#include "spec/yaml.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "spec/limits.hpp"
#include "spec/lines.hpp"

namespace xrun::specs {
namespace {

using Kind = Yaml::Kind;

void refuse_duplicates(const Yaml& map) {
  std::unordered_map<std::string_view, int> first_line;
  for (const auto& [key, value] : map.entries) {
    const auto [first, fresh] = first_line.emplace(key->text, key->place->line);
    if (fresh) continue;
    fail_at(*key->place, fmt::format("duplicate key {}, first on line {}; remove or rename one",
                                     in_quotes(key->text), first->second));
  }
}

// Merged keys stand where the << does, since the order of params and defines matters.
void expand_merge(Yaml& map) {
  std::unordered_set<std::string_view> taken;
  for (const auto& entry : map.entries) taken.insert(entry.key->text);
  if (!taken.contains("<<")) return;
  std::vector<Yaml::Entry> merged;
  for (const auto& entry : map.entries) {
    if (entry.key->text != "<<") {
      merged.push_back(entry);
      continue;
    }
    const bool several = entry.value->kind == Kind::list;
    for (const YamlPtr& source : several ? entry.value->items : std::vector{entry.value}) {
      if (source->kind != Kind::map) {
        fail_at(*entry.key->place, "<< merges maps; give it *name, or a list of them");
      }
      for (const auto& item : source->entries) {
        if (taken.insert(item.key->text).second) merged.push_back(item);
      }
    }
  }
  map.entries = std::move(merged);
}

class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(std::string_view text, Lines& lines) : text_(text), lines_(&lines) {}
  [[nodiscard]] YamlPtr root() const { return root_; }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override { anchors_.clear(); }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (open_.empty()) return;  // an empty document, as after a last ---
    Yaml node{.text = null_spelling(static_cast<std::size_t>(mark.pos))};
    // An absent value is marked at whatever follows it.
    node.place = open_.back().key ? open_.back().key->place : lines_->place(mark.line);
    add_leaf(std::move(node), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const PlacePtr place = lines_->place(mark.line);
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) {
      fail_at(*place, "this alias is inside the value it refers to; remove the cycle");
    }
    count(found->second.weight, *place);
    attach(found->second.node);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    const PlacePtr place = lines_->place(mark.line);
    if (tag == "!") {
      lines_->check_quote(static_cast<std::size_t>(mark.pos), mark.line);
    } else if (tag != "?" && !tag.starts_with("tag:yaml.org")) {
      fail_at(*place, "YAML reads a leading ! as a tag; write 'not', or quote the value");
    } else if (!open_.empty() && open_.back().node.flow &&
               std::ranges::count(value, '(') > std::ranges::count(value, ')')) {
      fail_at(*place, in_quotes(value) + " has an open (: inside { } or [ ], YAML ends a value " +
                          "at a comma or a bracket; put the whole expression in quotes");
    }
    add_leaf({.kind = Kind::scalar, .text = value, .place = place}, anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    begin(Kind::list, mark, anchor, style);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    begin(Kind::map, mark, anchor, style);
  }
  void OnSequenceEnd() override { end(); }
  void OnMapEnd() override { end(); }

 private:
  struct Open {
    Yaml node;
    YAML::anchor_t anchor = 0;
    std::size_t weight_before = 0;
    YamlPtr key;  // waiting for its value
  };
  struct Anchored {
    YamlPtr node;
    std::size_t weight = 0;
  };

  // The parser drops it, but NULL is a fair value for a macro and null a fair name for a variant.
  [[nodiscard]] std::string null_spelling(std::size_t offset) const {
    const std::string_view rest = text_.substr(std::min(offset, text_.size()), 5);
    const std::string_view word = rest.substr(0, rest.find_first_of(" \n,]}:"));
    const bool next_key = rest.ends_with(':') && open_.back().key;
    return lower_case(word) == "null" && !next_key ? std::string(word) : "";
  }

  void count(std::size_t weight, const Place& place) {
    weight_ += weight;
    if (weight_ <= most_yaml_values) return;
    fail_at(place, fmt::format("the spec holds more than {} values once aliases are written out; "
                               "use range() for sweeps and a file for data",
                               most_yaml_values));
  }

  void begin(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor,
             YAML::EmitterStyle::value style) {
    const PlacePtr place = lines_->place(mark.line);
    if (open_.size() >= most_nesting) {
      fail_at(*place, fmt::format("nested more than {} levels deep; flatten it", most_nesting));
    }
    const bool flow = style == YAML::EmitterStyle::Flow;
    open_.push_back({{.kind = kind, .flow = flow, .place = place}, anchor, weight_, nullptr});
    count(1, *place);
  }

  void end() {
    Open done = std::move(open_.back());
    open_.pop_back();
    refuse_duplicates(done.node);
    expand_merge(done.node);
    finish(std::move(done.node), done.anchor, weight_ - done.weight_before);
  }

  void add_leaf(Yaml node, YAML::anchor_t anchor) {
    // Long text weighs more, or aliases could multiply it without bound.
    constexpr std::size_t bytes_per_value = 16;
    const std::size_t weight = 1 + node.text.size() / bytes_per_value;
    count(weight, *node.place);
    finish(std::move(node), anchor, weight);
  }

  void finish(Yaml node, YAML::anchor_t anchor, std::size_t weight) {
    const auto shared = std::make_shared<const Yaml>(std::move(node));
    if (anchor != YAML::NullAnchor) anchors_[anchor] = {shared, weight};
    attach(shared);
  }

  void attach(const YamlPtr& node) {
    if (open_.empty()) {
      if (root_) {
        fail_at(*node->place, "a second YAML document starts here; give each spec its own file");
      }
      root_ = node;
      return;
    }
    Open& parent = open_.back();
    if (parent.node.kind == Kind::list) {
      parent.node.items.push_back(node);
    } else if (parent.key) {
      parent.node.entries.push_back({std::exchange(parent.key, nullptr), node});
    } else if (node->text.empty()) {
      fail_at(*node->place, "a key must be a name; look for a stray comma, colon or bracket");
    } else {
      parent.key = node;
    }
  }

  std::string_view text_;
  Lines* lines_;
  std::vector<Open> open_;
  std::unordered_map<YAML::anchor_t, Anchored> anchors_;
  std::size_t weight_ = 0;
  YamlPtr root_;
};

}  // namespace

YamlPtr parse_yaml(const std::string& text, const std::string& file) {
  Lines lines(text, file);
  lines.check_characters();
  TreeBuilder builder(text, lines);
  std::istringstream stream(text);
  try {
    YAML::Parser parser(stream);
    // At a stray comma the parser reports empty documents for ever.
    constexpr int most_documents = 16;
    for (int seen = 0; parser.HandleNextDocument(builder); ++seen) {
      if (seen < most_documents) continue;
      fail_at({file}, "not valid YAML; remove the stray comma or the repeated --- lines");
    }
  } catch (const YAML::Exception& error) {
    lines.explain(error.mark.line, error.msg);
  }
  if (!builder.root()) fail_at({file}, "the spec is empty; `xrun new KERNEL` prints one");
  return builder.root();
}

}  // namespace xrun::specs
