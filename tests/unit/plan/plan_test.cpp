// From a spec's text to its groups and cases.
#include "plan/plan.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

#include "common/files.hpp"
#include "common/hash.hpp"
#include "spec/load.hpp"

namespace xrun {
namespace {

using expr::Value;
using Texts = std::vector<std::string>;

class Plan : public testing::Test {
 protected:
  void SetUp() override {
    make_folders(folder);
    write_file(folder / "k.cu", "");
  }
  void TearDown() override { fs::remove_all(folder); }

  // Adds a kernel and a launch where the text has none.
  void plan(std::string text, const Texts& only = {}) {
    if (!text.starts_with("kernel:")) text += "\nkernel: {name: k, cuda: k.cu, opencl: k.cu}";
    if (!contains(text, "\nlaunch:")) text += "\nlaunch: {threads: 500, block: 32}";
    spec = parse_spec(text, folder / "s.yaml", options);
    groups = plan_groups(spec, target, only);
  }
  Case first(const std::string& text) {
    plan(text);
    return at(0);
  }
  Case at(std::size_t index) { return resolve_case(groups.at(0), index); }
  Texts cases() {
    Texts texts;
    for (std::size_t index = 0; index < groups.at(0).configs.size(); ++index) {
      const Case item = at(index);
      texts.push_back(std::to_string(groups[0].configs[index].family) + " " + item.variant + " " +
                      to_string(item.defines));
    }
    return texts;
  }

  fs::path folder = fs::temp_directory_path() / ("xrun-plan-" + random_token());
  LoadOptions options{.backends = {"cuda", "opencl"}};
  Target target{.language = "cuda", .vendor = "nvidia", .arch = "sm_90"};
  Spec spec;
  std::vector<PlannedGroup> groups;
};

std::string macro_line(const Step& step) {
  std::string text;
  for (const Macro& macro : step.macros) text += macro.name + "=" + macro.text + ";";
  return text;
}

TEST_F(Plan, ParamsAreValuesOrText) {
  plan(R"(params: {n: 1e6, m: n // 4, r: 2.0, q: "0x10", t: float, v: float$q, b: true, d: $n / 8}
)");
  EXPECT_EQ(to_string(groups.at(0).params),
            "n=1000000 m=250000 r=2.0 q=16 t=float v=float16 b=true d=125000");
  EXPECT_EQ(first("params: {n: 1e6, m: 1}").id, first("params: {m: 1, n: 1_000_000}").id);
  EXPECT_NE(first("params: {n: 1}").id, first("params: {n: 2}").id);
}

TEST_F(Plan, DefinesReachTheSourceAsTyped) {
  const Case item = first(
      "params: {n: 4}\ndefines: {A: 0x1F, B: $A, C: $(A + n), D: 1.0f, E: a$$b, n: $n, P: NULL}");
  EXPECT_EQ(macro_line(item.steps[0]), "A=0x1F;B=0x1F;C=35;D=1.0f;E=a$b;n=4;P=NULL;");
  EXPECT_EQ(item.defines[0].value, Value::integer(31));
  EXPECT_EQ(item.steps[0].geometry.grid, (Extent{16, 1, 1}));
}

TEST_F(Plan, FamiliesComeFirstAndOverridesAppearOnce) {
  plan(R"(defines: {B: [1, 2], C: $(B * 10)}
variants: {a: , own: {defines: {U: [7, 8]}}, fixed: {defines: {B: 2}}, off: {defines: {B: 5}}}
baseline: {variant: own, defines: {U: 8}})");
  EXPECT_EQ(cases(), (Texts{"0 a B=1 C=10", "0 own B=1 C=10 U=7", "0 own B=1 C=10 U=8",
                            "0 off B=5 C=50", "1 a B=2 C=20", "1 own B=2 C=20 U=7",
                            "1 own B=2 C=20 U=8", "1 fixed B=2 C=20"}));
  EXPECT_EQ(groups[0].baselines, (std::vector<std::size_t>{2, 6}));
}

TEST_F(Plan, SelectionKeepsABaseline) {
  plan("params: {n: [1, 2]}\nvariants: {a: {where: n == 2}, b: , c: , d: }", {"d"});
  EXPECT_EQ(cases(), (Texts{"0 b ", "0 d "}));
  EXPECT_EQ(resolve_case(groups.at(1), groups[1].baselines.at(0)).variant, "a");
}

TEST_F(Plan, SetReplacesANameEverywhere) {
  options.overrides = {{"n", "min(3, 4),5"}, {"B", "9"}, {"other", "1"}};
  plan("params: {n: 1}\ndefines: {n: $n, B: [1, 2]}\nvariants: {a: , b: {defines: {B: 3}}}");
  EXPECT_EQ(groups.size(), 2U);
  EXPECT_EQ(cases(), (Texts{"0 a n=3 B=9", "0 b n=3 B=9"}));
}

TEST_F(Plan, StepsTakeTheMostSpecificKernelAndLaunch) {
  const Case item = first(R"(kernel: {name: k, cuda: {file: k.cu, options: -a -b, defines: {W: 32}}}
defines: {T: float}
args: [{name: x, type: $T, count: 4}, {name: c, type: int, value: 1, only: opencl},
       {name: y, type: f32, count: 1, access: out}]
steps:
  - {kernel: "one<$T, $W>"}
  - {defines: {LAST: 2}, launch: {grid: [1, LAST], block: W}, args: [y, x]})");
  ASSERT_EQ(item.steps.size(), 2U);
  EXPECT_EQ(item.steps[0].kernel, "one<float, 32>");
  EXPECT_EQ(item.steps[0].options, (Texts{"-a", "-b"}));
  EXPECT_EQ(item.steps[0].arguments, (std::vector<std::size_t>{0, 1}));
  EXPECT_EQ(item.steps[1].arguments, (std::vector<std::size_t>{1, 0}));
  EXPECT_EQ(item.steps[1].geometry.grid, (Extent{1, 2, 1}));
  EXPECT_EQ(macro_line(item.steps[1]), "T=float;W=32;LAST=2;");
  EXPECT_EQ(to_string(item.defines), "T=float");
  target.language = "opencl";
  EXPECT_TRUE(plan_groups(spec, target).empty());
}

TEST_F(Plan, StructsAreLaidOutAsInC) {
  const Case item = first(R"(args: {name: s, fields: [{type: u8, value: 1},
  {type: f32x4, value: [1, 2, 3, 4]}, {type: i16, value: -2}]})");
  const auto& bytes = item.arguments.at(0).value;
  ASSERT_EQ(bytes.size(), 48U);
  EXPECT_EQ(load_real(Scalar::f32, &bytes[28]), 4);
  EXPECT_EQ(load(Scalar::i16, &bytes[32]), Value::integer(-2));
}

TEST_F(Plan, FillsAndPickedArguments) {
  const Case item = first(R"(params: {a: 0.1}
args:
  - {name: unused, type: f32, count: 4}
  - {name: x, type: u8, count: 4}
  - {name: z, type: f32, count: 4, fill: a * 0}
  - {name: y, type: f32, count: 4, access: out, expected: "a * x[i]"}
  - {name: a, type: f32}
variants: {v: {args: [y, z]}})");
  ASSERT_EQ(item.arguments.size(), 3U);
  EXPECT_EQ(item.steps[0].arguments, (std::vector<std::size_t>{2, 1}));
  EXPECT_EQ(item.arguments[0].fill.kind, Fill::Kind::bits);
  EXPECT_EQ(item.arguments[1].fill.kind, Fill::Kind::repeat);
  EXPECT_EQ(item.arguments[2].expected.formula.constants, (Settings{{"a", Value::real(0.1F)}}));
}

TEST_F(Plan, BoundsAreInheritedAsOneUnit) {
  plan(R"(check: {abs: 1, order: any}
args: {name: y, type: f32, count: 4, access: out, check: {rel: 2, count: 3}}
variants: {a: , b: {check: {ulp: 4}}, c: {check: false}, d: {check: false, args: {name: y, check: {abs: 5}}}})");
  const auto check = [&](std::size_t index) { return at(index).arguments.at(0).check; };
  EXPECT_TRUE(check(0).rel == 2 && !check(0).abs && check(0).any_order);
  EXPECT_TRUE(check(1).ulp == 4 && !check(1).rel && check(1).count);
  EXPECT_FALSE(check(2).enabled);
  EXPECT_TRUE(check(3).enabled && check(3).abs == 5);
}

TEST_F(Plan, MistakesAreFoundBeforeAnythingRuns) {
  const std::vector<std::pair<const char*, const char*>> mistakes{
      {"params: {size: 4, m: sise * 2}\nseed: m + 1", "did you mean 'size'?"},
      {"defines: {B: 2**7}\nmax_registers: B", "write $(2**7)"},
      {"params: {n: [1, 0]}\nseed: 4 // n", "(at n=0)"},
      {"params: {n: compute_units}", "if on_device else 1"},
      {"params: {n: [1000, 1e3]}", "twice"},
      {"params: {a: range(3000), b: range(3000)}", "more than 4000000 configurations"},
      {"defines:\n  A: $(range(2**60))", "more than 4000000 configurations"},
      {R"(defines: {A: "a\nb"})", "several lines"},
      {"defines: {A: 1}\nbaseline: {defines: {A: 2}}", "no case of variant"},
      {"timing: {samples: 0}", "at least 1"},
      {"precision: fsat", "did you mean 'fast'?"},
      {"kernel: {name: k, cuda: absent.cu}", "no kernel file"},
      {"args: {name: a, type: u8, value: 256}", "does not fit u8"},
      {"args: {name: a, type: float3, count: 1}", "three lanes"},
      {"args: {name: a, type: f64, count: 2**61}", "2**63 bytes"},
      {"args: {name: a, type: u8, count: 300, fill: i}", "does not fit u8"},
      {"args: {name: a, type: u8, count: 1, fill: [1, 2]}", "room for 1 to 1"},
      {"args: {name: a, type: u8, count: 1, fill: {uniform: [0, 257]}}", "does not fit u8"},
      {"args: {name: a, type: u8, count: 1, fill: \"a[i]\"}", "not filled yet"},
  };
  for (const auto& [text, remedy] : mistakes) {
    try {
      plan(text);
      ADD_FAILURE() << "accepted: " << text;
    } catch (const InputError& error) {
      EXPECT_TRUE(contains(error.what(), remedy)) << error.what();
    }
  }
}

TEST_F(Plan, RandomSweepsEqualNestedLoops) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    std::mt19937 random(seed);
    const unsigned as = 1 + random() % 5;
    const unsigned us = 1 + random() % 3;
    const unsigned modulus = 2 + random() % 4;
    const std::string text =
        "defines:\n  A: $(range(" + std::to_string(as) + "))\n  B: [9, $(range(A)), 8]\n" +
        "where: (A + B) % " + std::to_string(modulus) + " != 0 or B == 9\n" +
        "variants:\n  p:\n  q: {defines: {U: $(range(" + std::to_string(us) + "))}}";
    Texts wanted;
    unsigned family = 0;
    for (unsigned a = 0; a < as; ++a) {
      for (unsigned index = 0; index < a + 2; ++index) {
        unsigned b = index == 0 ? 9 : index - 1;
        if (index == a + 1) b = 8;
        if ((a + b) % modulus == 0 && b != 9) continue;
        const std::string config = "A=" + std::to_string(a) + " B=" + std::to_string(b);
        wanted.push_back(std::to_string(family) + " p " + config);
        for (unsigned u = 0; u < us; ++u) {
          wanted.push_back(std::to_string(family) + " q " + config + " U=" + std::to_string(u));
        }
        ++family;
      }
    }
    plan(text);
    ASSERT_EQ(cases(), wanted) << text;
    std::set<std::string> ids;
    for (std::size_t index = 0; index < wanted.size(); ++index) ids.insert(at(index).id);
    EXPECT_EQ(ids.size(), wanted.size()) << text;
  }
}

TEST_F(Plan, HundredThousandCases) {
  plan(R"(params: {n: 2**20}
defines: {A: $(range(100)), B: $(range(500))}
variants: {a: , b: }
launch: {threads: n, block: A + 1}
args:
  - {name: x, type: f32, count: n}
  - {name: y, type: f32, count: n, access: out, expected: "2 * x[i]"}
  - {name: n, type: u32})");
  ASSERT_EQ(groups.at(0).configs.size(), 100'000U);
  EXPECT_EQ(to_string(at(99'999).defines), "A=99 B=499");
}

}  // namespace
}  // namespace xrun
