// Reads a YAML spec into checked types.
#include "spec/load.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <system_error>

#include "common/files.hpp"
#include "spec/limits.hpp"
#include "spec/python.hpp"
#include "spec/steps.hpp"

namespace xrun {
namespace specs {
namespace {

class NoNames final : public expr::Scope {
 public:
  [[nodiscard]] std::optional<expr::Value> lookup(const std::string& name) const override {
    throw expr::Error("this value holds for the whole run, so cannot read " + in_quotes(name) +
                      "; write a number");
  }
};

double read_constant(const Yaml& node, std::string_view what) {
  try {
    return read_term(node, what)->expression.evaluate(NoNames()).as_real();
  } catch (const expr::Error& error) {
    fail_at(*node.place, error.what());
  }
}

// Looked at before any other key, since a newer format may have keys that this one lacks.
void check_format(const Yaml& root) {
  for (const auto& [key, value] : root.entries) {
    if (key->text != "format") continue;
    const double format = read_constant(*value, "format");
    if (format == 1) return;
    fail_at(*value->place, fmt::format("this xrun reads spec format 1, not {}; {}", format,
                                       format > 1 ? "use a newer xrun" : "write `format: 1`"));
  }
}

template <typename Number>
TermPtr flag_term(const std::string& flag, Number value) {
  return parse_term(fmt::format("{}", value), std::make_shared<const Place>(Place{flag}));
}

void read_timing(const Yaml* node, const LoadOptions& options, Spec& spec) {
  if (node != nullptr) {
    const Fields fields(*node, "timing");
    fields.read("samples", spec.timing.samples);
    fields.read("timeout", spec.timing.timeout);
    fields.read("cache", spec.timing.cache);
    if (const Yaml* margin = fields.find("margin")) {
      spec.experiment.margin = read_constant(*margin, "margin");
      const bool fraction = spec.experiment.margin >= 0 && spec.experiment.margin < 1;
      if (!fraction) fail_at(*margin->place, "'margin' is a fraction below 1; write 0.02 for 2%");
    }
  }
  if (options.samples) spec.timing.samples = flag_term("--samples", *options.samples);
  if (options.timeout_s) spec.timing.timeout = flag_term("--timeout", *options.timeout_s);
}

void read_search(const Yaml* node, const LoadOptions& options, Spec& spec) {
  SearchSpec& search = spec.search;
  search.budget = options.budget;
  if (node == nullptr) return;
  const Fields fields(*node, "search");
  if (const Yaml* budget = fields.find("budget")) {
    const std::string text = read_text(*budget, "budget");
    try {
      search.budget = options.budget.value_or(parse_budget(text));
    } catch (const InputError& error) {
      fail_at(*budget->place, error.what());
    }
  }
  if (const Yaml* strategy = fields.find("strategy"))
    search.strategy =
        choose_word<Strategy>(read_text(*strategy, "strategy"), "strategy", *strategy->place);
  if (const Yaml* seed = fields.find("seed")) {
    const double value = read_constant(*seed, "seed");
    const bool whole = value >= 0 && value <= 0x1p53 && value == std::trunc(value);
    if (!whole) fail_at(*seed->place, "the search's 'seed' is a whole number from 0 to 2**53");
    search.seed = static_cast<std::uint64_t>(value);
  }
  if (const Yaml* folder = fields.find("start_from")) {
    search.start_from = (spec.folder / read_text(*folder, "start_from")).lexically_normal();
    search.start_from_place = folder->place;
  }
}

void read_objective(const Yaml* node, Spec& spec) {
  if (node == nullptr) return;
  spec.objective = choose_word<Objective>(read_text(*node, "objective"), "objective", *node->place);
  for (const Variant& variant : spec.variants) {
    if (!is_rate(spec.objective) || work_term(variant, spec.objective)) continue;
    fail_at(
        *node->place,
        fmt::format("variant '{}' does not say how much work it does; add `metrics: {{{}: ...}}`",
                    variant.name, metric_of(spec.objective)));
  }
}

std::string read_condition(const Yaml& node, std::string_view what) {
  std::string text = replace_all(read_text(node, what), "\n", " ");
  try {
    return expr::Expression::parse(text).text();
  } catch (const expr::Error& error) {
    fail_at(*node.place, error.what());
  }
}

std::vector<Test> read_tests(const Yaml* node, const std::string& kind) {
  std::vector<Test> tests;
  for (const Yaml* item : items_of(node)) {
    Test test;
    const Yaml* condition = item;
    if (item->kind == Yaml::Kind::map) {
      const Fields fields(*item, kind);
      condition = &fields.need("test");
      if (const Yaml* says = fields.find("says")) test.says = read_text(*says, "says");
      if (const Yaml* when = fields.find("when")) test.when = read_condition(*when, "when");
    }
    test.test = read_condition(*condition, "test");
    test.place = *condition->place;
    if (test.says.empty()) test.says = test.test;
    tests.push_back(std::move(test));
  }
  return tests;
}

// The keys that the spec and a variant share, and that a variant simply replaces.
void read_replaceable(const Fields& fields, Variant& variant) {
  fields.read("precision", variant.precision);
  fields.read("max_registers", variant.max_registers);
  if (const Yaml* node = fields.find("metrics")) {
    const Fields metrics(*node, "metrics");
    metrics.read("bytes", variant.bytes);
    metrics.read("flops", variant.flops);
    metrics.read("items", variant.items);
  }
}

// What the spec gives every variant.
struct Inherited {
  Variant variant;
  Axes defines;
  StepSpec whole;
  ArgumentList arguments;
  const Yaml* steps = nullptr;
};

Variant read_variant(const std::string& name, const Yaml& node, const Inherited& base,
                     const Spec& spec, Reader& reader) {
  const Fields fields(node, "variant");
  Variant variant = base.variant;
  variant.name = name;
  read_replaceable(fields, variant);
  const Axes own = read_defines(fields.find("defines"), reader);
  merge_defines(spec.families, base.defines, own, variant);
  variant.own_defines = names_of(own);
  if (const Yaml* where = fields.find("where")) variant.where = read_terms(*where, "where");
  variant.check = read_check(fields.find("check"), reader);
  if (const Yaml* expect = fields.find("expect")) {
    variant.expect = choose_word<Status>(read_text(*expect, "expect"), "status", *expect->place);
  }

  StepSpec whole = base.whole;
  for (auto& [backend, twin] : whole.twins) {
    std::erase_if(twin.defines, [&](const AxisPtr& axis) { return find_axis(own, axis->name); });
  }
  whole = override_step(std::move(whole), fields, reader);
  ArgumentList arguments = override_arguments(base.arguments, fields.find("args"), reader);
  variant.arguments = std::move(arguments.all);
  whole.arguments = std::move(arguments.passed);
  const Yaml* steps = fields.given("steps");
  const bool inherits_steps = steps == nullptr && (!whole.host || base.whole.host);
  if (const Yaml* launch = fields.find("launch"); launch != nullptr && whole.host)
    fail_at(*launch->place, "a host function launches its own kernels; remove the 'launch'");
  read_steps(inherits_steps ? base.steps : steps, whole, *node.place, reader, variant);
  return variant;
}

// An argument with no value may take that of a define which only the variants give.
void note_variant_defines(const Yaml* variants, Reader& reader) {
  if (variants == nullptr) return;
  const auto& entries = read_entries(*variants, "variants");
  check_at_most(entries.size(), most_variants, "variants", *variants->place);
  for (const auto& [key, value] : entries) {
    if (key->text != printable(key->text) || contains(key->text, ":")) {
      fail_at(*key->place, in_quotes(key->text) + " cannot name a variant; use letters, digits, _");
    }
    read_defines(Fields(*value, "variant").find("defines"), reader);
  }
}

void read_variants(const Fields& fields, Reader& reader, Spec& spec) {
  Inherited base{.defines = read_defines(fields.find("defines"), reader),
                 .steps = fields.find("steps")};
  const Yaml* variants = fields.find("variants");
  note_variant_defines(variants, reader);
  spec.families = family_axes(base.defines, reader.params);
  read_replaceable(fields, base.variant);
  base.whole = override_step({}, fields, reader);
  base.arguments = read_arguments(fields.find("args"), reader);
  if (variants == nullptr || variants->entries.empty()) {
    const Yaml* launch = fields.find("launch");
    const Yaml nothing{.place = launch != nullptr ? launch->place : fields.place()};
    spec.variants.push_back(read_variant("default", nothing, base, spec, reader));
  } else {
    for (const auto& [key, value] : variants->entries) {
      spec.variants.push_back(read_variant(key->text, *value, base, spec, reader));
    }
  }
  for (const Variant& variant : spec.variants) spec.experiment.variants.push_back(variant.name);
}

void read_baseline(const Yaml* node, Spec& spec) {
  const Yaml* name = node;
  const Yaml* defines = nullptr;
  if (node != nullptr && node->kind == Yaml::Kind::map) {
    const Fields fields(*node, "baseline");
    name = fields.find("variant");
    defines = fields.find("defines");
  }
  const auto& names = spec.experiment.variants;
  const Variant& variant = spec.variants.at(
      name == nullptr ? 0 : choose(read_text(*name, "baseline"), names, "variant", *name->place));
  spec.baseline_variant = variant.name;
  if (defines == nullptr) return;
  for (const auto& [key, value] : read_entries(*defines, "defines")) {
    choose(key->text, names_of(variant.defines), "define", *key->place);
    spec.baseline_defines.push_back(read_plain_define(key->text, *value));
  }
}

void describe_defines(Spec& spec) {
  for (const Variant& variant : spec.variants) {
    for (const AxisPtr& define : variant.defines) {
      if (define->items.size() > 1 || !define->ranges.empty())
        spec.experiment.swept_defines[variant.name].insert(define->name);
      if (define->items.size() == 1 && !define->reads.empty())
        spec.experiment.computed_defines[variant.name].insert(define->name);
    }
  }
}

Spec read_spec(const Yaml& root, const fs::path& file, const LoadOptions& options) {
  check_format(root);
  const Fields fields(root, "spec");
  Spec spec;
  std::error_code error;
  const fs::path folder = fs::absolute(file).parent_path();
  spec.folder = fs::weakly_canonical(folder, error);
  if (error) spec.folder = folder;
  Reader reader{.options = &options, .folder = spec.folder};

  Experiment& experiment = spec.experiment;
  const Yaml* name = fields.find("name");
  experiment.name = name != nullptr ? read_text(*name, "name") : "";
  if (experiment.name.empty()) experiment.name = file.stem().string();
  if (const Yaml* text = fields.find("question"))
    experiment.question = read_text(*text, "question");

  read_python_file(fields.find("python"), reader);
  spec.params = read_params(fields.find("params"), reader);
  read_variants(fields, reader, spec);
  describe_defines(spec);
  read_baseline(fields.find("baseline"), spec);
  if (const Yaml* where = fields.find("where")) spec.where = read_terms(*where, "where");
  spec.check = read_check(fields.find("check"), reader);
  fields.read("seed", spec.seed);
  read_timing(fields.find("timing"), options, spec);
  for (const specs::AxisPtr& define : spec.baseline_defines) {
    if (std::ranges::count(options.overrides, define->name, &Override::name) > 0)
      spec.baseline_may_be_absent = true;
  }
  read_search(fields.find("search"), options, spec);
  read_objective(fields.find("objective"), spec);
  experiment.claims = read_tests(fields.find("claims"), "claim");
  experiment.requirements = read_tests(fields.find("require"), "requirement");
  experiment.settings = std::move(reader.settings);
  return spec;
}

}  // namespace
}  // namespace specs

Budget parse_budget(std::string_view text) {
  static const std::map<std::string_view, double> seconds_in{
      {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}};
  text = trim(text);
  double number = 0;
  const char* end = std::from_chars(text.begin(), text.end(), number).ptr;
  const std::string_view unit = trim({end, text.end()});
  if (number > 0 && number < 1e9 && seconds_in.contains(unit))
    return {.seconds = number * seconds_in.at(unit)};
  if (unit.empty() && number >= 1 && number <= specs::most_configs && number == std::trunc(number))
    return {.cases = static_cast<std::uint64_t>(number)};
  throw InputError(
      fmt::format("a budget is a number of cases from 1 to {}, or a time such as 90s, 10m or 2h",
                  specs::most_configs));
}

Spec parse_spec(std::string bytes, const fs::path& file, const LoadOptions& options) {
  const std::string shown = display_path(file);
  if (bytes.size() > specs::most_spec_bytes) {
    fail_at({shown}, "the spec is larger than " + format_bytes(specs::most_spec_bytes) +
                         "; use range() for sweeps and a file for data");
  }
  std::string text = decode_text(std::move(bytes));
  Spec spec = specs::read_spec(*specs::parse_yaml(text, shown), file, options);
  spec.experiment.spec_file = shown;
  spec.experiment.spec_text = std::move(text);
  return spec;
}

Spec load_spec(const fs::path& file, const LoadOptions& options) {
  auto bytes = read_file(file, specs::most_spec_bytes);
  if (!bytes) {
    const std::string reason = std::generic_category().message(errno);
    fail_at({file.string()}, "cannot read the spec: " + reason + "; check the path");
  }
  return parse_spec(std::move(*bytes), file, options);
}

}  // namespace xrun
