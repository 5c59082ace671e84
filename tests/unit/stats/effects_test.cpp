// How much each swept define matters.
#include "stats/effects.hpp"

#include <gtest/gtest.h>

#include "made_rows.hpp"

namespace xrun {
namespace {

TEST(Effects, EachValueIsJudgedByItsBestCase) {
  const auto row = [](int tile, int idle, double time_us) {
    return made::row(
        "k", time_us,
        {made::number("IDLE", idle), made::number("TILE", tile), made::number("HALF", tile / 2)});
  };
  std::vector rows{row(16, 0, 300), row(16, 1, 900), row(4, 0, 100.2), row(4, 1, 100),
                   row(8, 0, 10)};
  rows.back().status = Status::mismatch;
  const auto effects = effects_of(rows_of(rows), rows[3], {.computed_defines = {{"k", {"HALF"}}}},
                                  [](const ValueEffect& value) { return value.loss > 1.01; });
  ASSERT_EQ(effects.size(), 2);
  EXPECT_EQ(effects[0].name, "TILE");
  EXPECT_EQ(effects[0].best_value, expr::Value::integer(4));
  EXPECT_NEAR(effects[0].worst.value_or(ValueEffect{}).loss, 3, 1e-9);
  ASSERT_EQ(effects[0].values.size(), 2);
  EXPECT_EQ(effects[0].values[1].best, rows.data());
  EXPECT_FALSE(effects[1].worst);
}

}  // namespace
}  // namespace xrun
