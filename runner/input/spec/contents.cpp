// Reads what a buffer is filled with, what is expected of it, and how it is checked.
#include "spec/contents.hpp"

#include <algorithm>

#include "spec/fields.hpp"
#include "spec/literal.hpp"
#include "spec/python.hpp"

namespace xrun::specs {
namespace {

void read_generator(const Yaml& node, const std::string& key, const Reader& reader,
                    FillSpec& fill) {
  const Fields fields(node, key);
  std::vector<std::string> sources;
  for (const auto& entry : node.entries) {
    if (entry.key->text != "key" && entry.key->text != "bits") sources.push_back(entry.key->text);
  }
  if (sources.size() != 1) {
    fail_at(*node.place, in_quotes(key) + " takes its values from one source; give exactly one");
  }
  const std::string& source = sources.front();
  fields.read("key", fill.key);
  if (fill.key && source != "file") fail_at(*node.place, "'key' names an array of an .npz 'file'");
  if (const Yaml* bits = fields.find("bits")) {
    const auto truth = parse_truth(bits->text);
    if (!truth || (source != "file" && source != "python"))
      fail_at(*bits->place, "'bits' is true or false, and goes with 'file' or 'python'");
    fill.bits = *truth;
  }
  if (source == "file") {
    fill.kind = Fill::Kind::file;
    fill.file = read_path(fields.need(source), source, reader.folder);
    return;
  }
  if (source == "python") {
    fill.kind = Fill::Kind::python;
    fill.python = read_python(fields.need(source), reader);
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

CheckPtr read_check(const Yaml* node, const Reader& reader) {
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
    if (const Yaml* python = fields.find("python")) check.python = read_python(*python, reader);
    if (const Yaml* order = fields.find("order")) {
      static const std::vector<std::string> orders{"any", "same"};
      check.any_order = choose(read_text(*order, "order"), orders, "order", *order->place) == 0;
    }
  }
  return std::make_shared<const CheckSpec>(std::move(check));
}

}  // namespace xrun::specs
