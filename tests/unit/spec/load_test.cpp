// Specs as people type them: what is taken, and what each mistake is told.
#include "spec/load.hpp"

#include <gtest/gtest.h>

#include "spec/literal.hpp"

namespace xrun {
namespace {

// Two lines, so what follows starts on line 3.
std::string with_kernel(const std::string& rest) {
  return "kernel: {name: k, cuda: k.cu}\nlaunch: {threads: 1, block: 1}\n" + rest;
}

Spec read(const std::string& text) {
  return parse_spec(text, "my spec.yaml", {.backends = {"cuda", "opencl"}});
}

std::string refusal(const std::string& text) {
  try {
    read(text);
  } catch (const InputError& error) {
    return error.what();
  }
  return "(accepted)";
}

TEST(Load, ReadsTheExperiment) {
  const Spec spec = read(with_kernel(R"yaml(question: Why?
params: {n: 1, y: 2}
variants: {a: , null: {defines: {T: 1}}}
baseline: {variant: "null"}
timing: {margin: 0.05}
claims: {says: Equal, test: "same(a, b)", when: n > 0}
require: [a.registers < 32, {test: not a.spills}]
)yaml"));
  const Experiment& experiment = spec.experiment;
  EXPECT_EQ(experiment.name, "my spec");
  EXPECT_EQ(experiment.question, "Why?");
  EXPECT_EQ(experiment.variants, (std::vector<std::string>{"a", "null"}));
  EXPECT_EQ(experiment.settings, (std::vector<std::string>{"n", "y", "T"}));
  EXPECT_EQ(spec.baseline_variant, "null");
  EXPECT_EQ(experiment.margin, 0.05);
  ASSERT_EQ(experiment.claims.size(), 1U);
  EXPECT_EQ(experiment.claims[0].when, "n > 0");
  EXPECT_EQ(experiment.claims[0].place.line, 8);
  ASSERT_EQ(experiment.requirements.size(), 2U);
  EXPECT_EQ(experiment.requirements[1].says, "not a.spills");
}

TEST(Load, TakesAnyEncodingAndMarkers) {
  const std::string clean = with_kernel("params: {n: 1}\n");
  std::string utf16 = "\xFF\xFE";
  for (const char c : clean) utf16 += {c, '\0'};
  for (const std::string& text :
       {utf16, "\xEF\xBB\xBF" + clean, replace_all(clean, "\n", "\r\n"), "# caf\xE9\n" + clean,
        "---\n" + clean + "...\n", clean + "---\n", "question: \"two\n  lines\"\n" + clean}) {
    EXPECT_EQ(read(text).experiment.settings, std::vector<std::string>{"n"}) << text;
  }
}

TEST(Load, MergedKeysStandWhereTheMergeIs) {
  const Spec spec = read(with_kernel("x-a: &a {p: 1, q: 2}\nparams: {o: 0, <<: *a, q: [3, 4]}"));
  EXPECT_EQ(spec.experiment.settings, (std::vector<std::string>{"o", "p", "q"}));
  EXPECT_EQ(spec.params[2]->items.size(), 2U);
}

TEST(Load, MistakesGetLineAndRemedy) {
  struct Mistake {
    const char* text;
    int line;
    const char* remedy;
  };
  const std::vector<Mistake> mistakes{
      {"parms: {n: 1}", 3, "did you mean 'params'?"},
      {"params:\n  n: 1\n  n: 2", 5, "duplicate key 'n', first on line 4"},
      {"params:\n\tn: 1", 4, "a tab"},
      {"question: \"open\nseed: 1\n", 3, "closing quote"},
      {"question: 'open\nname: 'b'\n", 3, "closing quote"},
      {"seed: 1\n---\nseed: 2", 5, "second YAML document"},
      {"where: [ceil_div(n, 4)]", 3, "whole expression in quotes"},
      {"args:\n- {name: x, type: f32, count: 1, fill: y[i]}", 4, "in quotes"},
      {"params: {n: 1\nseed: 2\nname: a", 3, "closing bracket"},
      {"claims: [{says: one, two, test: a}]", 3, "holds a comma"},
      {"x-a: &a [*a]", 3, "cycle"},
      {"where: !n", 3, "write 'not'"},
      {"format: 2\nnovel: 1", 3, "newer xrun"},
      {"seed: sqr(4)", 3, "did you mean 'sqrt'?"},
      {"params: {n: []}", 3, "empty list"},
      {"params: {vendor: 1}", 3, "built-in"},
      {"params: {n: 1}\ndefines: {n: 2}", 4, "n: $n"},
      {"defines: {A-B: 1}", 3, "not a name"},
      {"defines: {A: 5$}", 3, "$$"},
      {"variants: {plain: }\nbaseline: plian", 4, "did you mean 'plain'?"},
      {"variants: {a: {kernel: {cdua: a.cu}}}", 3, "did you mean 'cuda'?"},
      {"variants: {a: {kernel: {cuda: false}}}", 3, "no kernel file"},
      {"variants: {a: {args: [x]}}", 3, "unknown argument 'x'"},
      {"variants: {a: {launch: {grid: 1, threads: 1}}}", 3, "keep one"},
      {"args: {name: y, type: f32, count: 1, access: out, fill: 0}", 3, "inout"},
      {"args: {name: y, type: f32, count: 1, expected: 0}", 3, "not an output"},
      {"args: {name: y, type: f32}", 3, "no 'value' or 'count'"},
      {"timing: {margin: 5}", 3, "fraction"},
      {"defines: {B: [1, 2]}\nvariants: {a: {kernel: {cuda: {defines: {B: 3}}}}}", 4, "hide"},
  };
  for (const auto& [text, line, remedy] : mistakes) {
    const std::string message = refusal(with_kernel(text));
    EXPECT_TRUE(message.starts_with("my spec.yaml:" + std::to_string(line) + ": ")) << message;
    EXPECT_TRUE(contains(message, remedy)) << message;
    EXPECT_TRUE(contains(message, " | ") && !contains(message, "\n")) << message;
  }
}

TEST(Load, RefusesWhatIsPastALimit) {
  std::string aliases = "x-0: &a0 [1, 1]\n";
  for (int level = 1; level < 40; ++level) {
    const std::string last = "*a" + std::to_string(level - 1);
    aliases += "x-" + std::to_string(level) + ": &a" + std::to_string(level);
    aliases.append(" [").append(last).append(", ").append(last).append("]\n");
  }
  EXPECT_TRUE(contains(refusal(aliases), "once aliases are written out"));
  EXPECT_TRUE(contains(refusal(std::string(2'000'000, '#')), "larger than 1 MiB"));
  EXPECT_TRUE(contains(refusal(std::string(900'000, '[')), "levels deep"));
  EXPECT_TRUE(contains(refusal(std::string(40, '[') + std::string(40, ']')), "levels deep"));
  EXPECT_TRUE(contains(refusal("# nothing\n"), "empty"));
  EXPECT_TRUE(contains(refusal(","), "stray comma"));
}

TEST(Literal, DefinesAreNumbersAsInC) {
  using expr::Value;
  EXPECT_EQ(specs::define_value("010").value, Value::integer(8));
  EXPECT_EQ(specs::define_value("0x1Fu").value, Value::integer(31));
  EXPECT_EQ(specs::define_value("-1.5f").value, Value::real(-1.5));
  EXPECT_EQ(specs::define_value("0x1p-2").value, Value::real(0.25));
  EXPECT_EQ(specs::define_value("1_000").text, "1000");
  EXPECT_EQ(specs::define_value("true").text, "1");
  for (const char* text : {"2**7", "1f", "08", "a_1", "1.0ff", ""}) {
    EXPECT_EQ(specs::define_value(text).value, Value::text(text));
  }
}

}  // namespace
}  // namespace xrun
