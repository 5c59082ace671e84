// Reads what a buffer is filled with, what is expected of it, and how it is checked.
#include "spec/contents.hpp"

#include <algorithm>

#include "spec/fields.hpp"
#include "spec/literal.hpp"

namespace xrun::specs {
namespace {

void read_generator(const Yaml& node, const std::string& key, const Reader& reader,
                    FillSpec& fill) {
  const Fields fields(node, key);
  if (node.entries.size() != 1) {
    fail_at(*node.place, in_quotes(key) + " takes its values from one source; give exactly one");
  }
  const std::string& source = node.entries.front().key->text;
  if (source == "file") {
    fill.kind = Fill::Kind::file;
    fill.file = read_path(fields.need(source), source, reader.folder);
    return;
  }
  const bool uniform = source == "uniform";
  fill.kind = uniform ? Fill::Kind::uniform : Fill::Kind::normal;
  fill.terms = read_terms(fields.need(source), source);
  if (fill.terms.size() != 2) {
    fail_at(*node.place, in_quotes(source) + " takes two values; write " +
                             (uniform ? "[low, high]" : "[mean, deviation]"));
  }
}

}  // namespace

std::shared_ptr<const FillSpec> read_fill(const Yaml* node, const std::string& key,
                                          const Reader& reader) {
  if (node == nullptr) return nullptr;
  FillSpec fill{.place = node->place};
  if (node->kind == Yaml::Kind::map) {
    read_generator(*node, key, reader, fill);
  } else {
    fill.kind = node->kind == Yaml::Kind::list ? Fill::Kind::repeat : Fill::Kind::formula;
    fill.terms = read_terms(*node, key);
    if (fill.terms.empty())
      fail_at(*node->place, in_quotes(key) + " is an empty list; add a value");
  }
  fill.constant =
      std::ranges::all_of(fill.terms, [](const TermPtr& term) { return term->names.empty(); });
  return std::make_shared<const FillSpec>(std::move(fill));
}

CheckPtr read_check(const Yaml* node) {
  if (node == nullptr) return nullptr;
  CheckSpec check;
  if (const auto enabled = parse_truth(node->text)) {
    check.enabled = *enabled;
  } else {
    const Fields fields(*node, "check");
    fields.read("abs", check.abs);
    fields.read("rel", check.rel);
    fields.read("ulp", check.ulp);
    fields.read("allow", check.allow);
    fields.read("count", check.count);
    if (const Yaml* order = fields.find("order")) {
      static const std::vector<std::string> orders{"any", "same"};
      check.any_order = choose(read_text(*order, "order"), orders, "order", *order->place) == 0;
    }
  }
  return std::make_shared<const CheckSpec>(std::move(check));
}

}  // namespace xrun::specs
