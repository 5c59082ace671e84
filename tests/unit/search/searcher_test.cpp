// The choice of configurations, on made-up costs.
#include "search/searcher.hpp"

#include <gtest/gtest.h>

namespace xrun::search {
namespace {

// Every configuration of so many dimensions with the values 0 to 9.
class Grid : public Space {
 public:
  explicit Grid(std::size_t width) : width_(width) {}

  [[nodiscard]] std::vector<Dimension> dimensions() const override {
    return {width_, {10, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}}};
  }
  Configuration draw(Random& random) override {
    Configuration config(width_);
    for (std::uint32_t& index : config) index = below(10, random);
    return config;
  }
  bool accept(Configuration& /*config*/) override { return true; }
  std::optional<Configuration> find(
      const std::function<bool(const Configuration&)>& /*is_wanted*/) override {
    return std::nullopt;
  }

 private:
  std::size_t width_;
};

// Lowest where all values are 6. Half of the configurations fail.
std::optional<double> cost_at(const Configuration& config) {
  double cost = 1;
  for (const std::uint32_t index : config) cost += std::abs(static_cast<double>(index) - 6);
  return config[0] < 5 ? std::nullopt : std::optional(cost);
}

TEST(Searcher, NearsTheBestOfManyConfigurationsAndShunsFailures) {
  Grid grid(5);
  Searcher searcher(grid, Strategy::model, 1);
  double lowest = HUGE_VAL;
  int late_failures = 0;
  for (int tried = 0; tried < 50; ++tried) {
    const Configuration config = searcher.next().value_or(Configuration());
    searcher.tell(config, cost_at(config));
    lowest = std::min(lowest, cost_at(config).value_or(HUGE_VAL));
    if (tried >= 20 && !cost_at(config)) ++late_failures;
  }
  EXPECT_LE(lowest, 2);  // 11 configurations of 100,000
  EXPECT_LT(late_failures, 8);
}

TEST(Searcher, GivesEachOfItsOwnConfigurationsOnceWithoutWaitingForResults) {
  Grid grid(2);
  Searcher searcher(grid, Strategy::model, 0,
                    [](const Configuration& config) { return config[1] < 3; });
  std::set<Configuration> given;
  while (const auto config = searcher.next()) {
    ASSERT_TRUE(given.insert(*config).second && (*config)[1] < 3);
    if (given.size() % 2 == 0) searcher.tell(*config, cost_at(*config));
  }
  EXPECT_EQ(given.size(), 30U);
}

}  // namespace
}  // namespace xrun::search
