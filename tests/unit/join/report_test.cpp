// What reports say, in each format.
#include <gtest/gtest.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <sstream>

#include "../stats/made_rows.hpp"
#include "document/wrap.hpp"
#include "join/print.hpp"

namespace xrun::made {
namespace {

Run run_of(std::vector<Row> rows) {
  return {.experiments = {{.name = "demo", .question = "Is it?", .variants = {"a", "b", "c"}}},
          .rows = std::move(rows)};
}

std::string printed(const Run& run, const ReportOptions& options = {}) {
  std::ostringstream out;
  print_report({&run, 1}, options, out);
  return out.str();
}

// The last paragraph, on one line.
std::string ending(std::vector<Row> rows) {
  const std::string text = printed(run_of(std::move(rows)));
  return replace_all(std::string(trim(text.substr(text.rfind("\n\n")))), "\n", " ");
}

void expect_parts(const std::string& text, std::initializer_list<const char*> parts) {
  for (const char* part : parts) EXPECT_TRUE(contains(text, part)) << part << " not in\n" << text;
}

void expect_fits(const std::string& text) {
  for (const auto line : split(text, '\n')) EXPECT_LE(doc::width_of(line), 100U) << line;
}

TEST(Table, GivesAVeryWideIntervalByItsEnds) {
  auto rows = group({row("a", 100), row("b", 2), row("c", 300)});
  rows[1].ratio_ci = {0.004, 0.025};
  rows[2].ratio_ci = {2.5, 9};
  expect_parts(printed(run_of(rows)), {"40.0–250× faster", "2.50–9.00× slower"});
}

TEST(Table, NeverGivesAnIntervalThatSeemsToDenyTheVerdict) {
  auto rows = group({row("a", 100), row("b", 80), row("c", 125)});
  rows[1].ratio_ci = {0.5, 0.9};
  rows[2].ratio_ci = {1.2, 1.3};
  expect_parts(printed(run_of(rows)), {"1.11–2.00× faster", "±4.2%"});
}

TEST(Table, ShowsAGroup) {
  auto rows = group({row("a", 100), row("b", 100), row("c", 750)});
  for (Row& each : rows) each.resources = {.registers = 12, .spills = false, .occupancy = 1};
  rows[1].same_code = true;
  rows[1].code_kind = "machine";
  rows[2].resources.stack_bytes = 32;
  EXPECT_EQ(printed(run_of(rows)), R"(demo: Is it?
============

cuda on Test GPU (sm_90)
variant  time µs  speed-up     99% interval  check      stack
a          100.0  baseline                -  reference      -
b          100.0  same*               ±0.0%  ok             -
c          750.0  7.5× slower         ±0.1%  ok          32 B

  every row  registers 12, spills 0, occupancy 100%

  time       The time of an empty kernel, which is the timer's own cost, is subtracted from GPU
             times.
  *          It has the same machine code as the baseline.
  reference  The baseline's own output is not checked. Add `expected` to check it.

On cuda: a and b tie for fastest; c is 7.5× slower.
)");
}

TEST(Table, EndsWithWhatWon) {
  auto rows = group({row("a", 100), row("b", 50), row("c", 10)});
  rows[2].status = rows[2].expect = Status::mismatch;
  EXPECT_EQ(
      ending(rows),
      "On cuda: b is fastest; it is 2.0× faster than the baseline, a; c is faster but wrong.");
  expect_parts(printed(run_of(rows)), {"mismatch (expected)"});
  rows[1].check.reset();
  expect_parts(ending(rows), {"b (unchecked) is fastest"});
  EXPECT_EQ(ending(group({row("a", 100), row("b", 99, {}, 0.2)})),
            "On cuda: there is no clear winner among a and b.");
  EXPECT_EQ(ending({failed("a", Status::crashed, "fault")}),
            "1 of 1 case failed. On cuda: no case worked, so nothing won.");
  rows = group({row("a", 100), row("b", 50)});
  rows[0].status = Status::mismatch;
  expect_parts(ending(rows), {"a baseline that is itself a mismatch"});
}

TEST(Table, TellsDevicesApartOnlyWhereTheyDiffer) {
  auto rows = group({row("a", 100), row("b", 200)});
  add_on("opencl", group({row("a", 100), row("b", 300)}), rows);
  EXPECT_EQ(ending(rows), "On cuda and opencl: a is fastest; b is 2.0 to 3.0× slower.");
  expect_parts(printed(run_of(rows)), {"not checked against each other"});
  rows.resize(2);
  add_on("opencl", group({row("a", 100), row("b", 50)}), rows);
  expect_parts(printed(run_of(rows)), {"On cuda: a is fastest", "On opencl: b is fastest"});
  rows[2].check = CheckResult{.against = "twin", .twin = "cuda Test GPU", .twin_agrees = true};
  rows[2].precision = Precision::native;
  expect_parts(printed(run_of(rows)), {"They are equivalent", "precision: native"});
}

TEST(Table, FitsWhateverItHolds) {
  auto rows = group({row(std::string(130, 'a'), 1e7), row(std::string(40, 'b'), 0),
                     failed("漢字" + std::string(60, 'c'), Status::build_failed,
                            "\x1b[2J" + std::string(300, 'x'))});
  for (Row& each : rows) {
    each.resources = {255, 4096, true, 1024, 0, 0, 0, 0, 0.125};
    each.metrics = {1e9, 1e12, 1e6};
    each.warnings = {"the clock moved"};
  }
  rows[1].check = CheckResult{"expected", 0, 1e-7, HUGE_VAL, 3};
  auto run = run_of(rows);
  run.gaps = {{{2, 4}, 3, {"demo a"}, "xrun '" + std::string(200, 'd') + "' --resume"}};
  const std::string text = printed(run);
  expect_fits(text);
  expect_parts(text,
               {"GB/s", "GFLOP/s", "No room for: Mitems/s, max abs error", "every case: the clock",
                "Shard 2/4 is missing 3 cases", "--resume", "unfinished"});
  expect_parts(printed(run, {.width = 400}), {"Mitems/s", "max ulp", "1.00e-07"});
  for (const char* banned : {"\x1b", " inf", " nan"}) EXPECT_FALSE(contains(text, banned)) << text;
  expect_parts(printed(run, {.colour = true}), {"\x1b[31mbuild_failed"});
}

TEST(Table, ShowsTheTopOfALargeGroup) {
  std::vector<Row> rows;
  rows.reserve(101);
  for (int k = 0; k < 100; ++k)
    rows.push_back(row("a", 1100 - 10 * k, {number("K", k), number("FIXED", 1)}));
  rows.push_back(failed("b", Status::timeout, "over 2 s"));
  const auto run = run_of(group(rows));
  const std::string text = printed(run);
  expect_parts(text,
               {"\n99 ", "\n85 ", "\n 0 ", "best", "85 more cases", "1 timeout", "b: over 2 s"});
  EXPECT_FALSE(contains(text, "\n84 ") || contains(text, "FIXED")) << text;
  expect_parts(printed(run, {.all_rows = true}), {"\na        84 "});
}

TEST(Table, StaysShortWithManyGroups) {
  std::vector<Row> rows;
  for (int n = 0; n < 500; ++n) {
    for (Row each : group({row("a", 100), row("b", n < 400 ? 50 : 200)})) {
      each.params = {number("n", n)};
      rows.push_back(each);
    }
  }
  auto run = run_of(rows);
  run.experiments[0].claims = {{"b wins", "faster(b, a)"}};
  const std::string text = printed(run);
  expect_fits(text);
  EXPECT_LT(split(text, '\n').size(), 80U);
  expect_parts(text,
               {"500 groups", "n=499", "in 397 more groups", "refuted  cuda n=400: b / a = 2.000"});
}

TEST(Table, WrapsACommandForTheShell) {
  EXPECT_EQ(doc::wrap_command("xrun 'a b c d e' --out f", 14),
            (std::vector<std::string>{"xrun 'a b '\\", "'c d e' \\", "--out f"}));
}

TEST(Formats, KeepTextAsText) {
  const auto run = run_of({failed("=1+1", Status::build_failed, "a \"b\", | <i> *c*\nx_y _z_")});
  expect_parts(printed(run, {Format::markdown}),
               {"| =1+1 | build_failed |", R"(a "b", \| &lt;i\> \*c\* x_y \_z\_)"});
  expect_parts(
      printed(run, {Format::csv}),
      {",'=1+1,", ",\"a \"\"b\"\", | <i> *c* x_y _z_\",,time,,,,,,,,,,,,,,,,,,,,,,,,,,\r\n"});
}

TEST(Formats, JsonHasCasesClaimsAndGaps) {
  auto run = run_of(group({row("a", 100), row("b", 50), failed("c", Status::skipped, "big")}));
  run.experiments[0].claims = {{"b loses", "slower(b, a)"}};
  run.experiments[0].requirements = {{"lean", "a.registers < 9"}, {"quick", "b.time_us < 60"}};
  std::ostringstream out;
  const Tally tally = print_report({&run, 1}, {Format::json}, out);
  EXPECT_EQ(std::tuple(tally.cases, tally.skipped, tally.failed, tally.unmet_requirements),
            std::tuple(3U, 1U, 0U, 1U));
  auto json = nlohmann::json::parse(out.str());
  EXPECT_EQ(json["cases"].size(), 3U);
  EXPECT_EQ(json["claims"][0]["result"], "refuted");
  EXPECT_EQ(json["claims"][0]["values"]["b / a"]["verdict"], "faster");
  EXPECT_TRUE(json["requirements"][0]["values"].at("a.registers").is_null());
  EXPECT_FALSE(json.contains("missing"));
  run.gaps = {{.command = "xrun --resume"}};
  json = nlohmann::json::parse(printed(run, {Format::json}));
  EXPECT_EQ(json["missing"][0]["command"], "xrun --resume");
}

}  // namespace
}  // namespace xrun::made
