// The choice of points, on made-up costs.
#include "search/searcher.hpp"

#include <gtest/gtest.h>

namespace xrun::search {
namespace {

// Every point of so many dimensions with the values 0 to 9.
class Grid : public Space {
 public:
  explicit Grid(std::size_t width) : width_(width) {}

  [[nodiscard]] std::vector<Dimension> dimensions() const override {
    return {width_, {10, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}}};
  }
  Point draw(Random& random) override {
    Point point(width_);
    for (std::uint32_t& index : point) index = below(10, random);
    return point;
  }
  bool accept(Point& /*point*/) override { return true; }
  std::optional<Point> find(const std::function<bool(const Point&)>& /*is_wanted*/) override {
    return std::nullopt;
  }

 private:
  std::size_t width_;
};

// Lowest where all values are 6. Half of the points fail.
std::optional<double> cost_at(const Point& point) {
  double cost = 1;
  for (const std::uint32_t index : point) cost += std::abs(static_cast<double>(index) - 6);
  return point[0] < 5 ? std::nullopt : std::optional(cost);
}

TEST(Searcher, NearsTheBestOfManyPointsAndShunsFailures) {
  Grid grid(5);
  Searcher searcher(grid, Strategy::model, 1);
  double lowest = HUGE_VAL;
  int late_failures = 0;
  for (int tried = 0; tried < 50; ++tried) {
    const Point point = searcher.next().value_or(Point());
    searcher.tell(point, cost_at(point));
    lowest = std::min(lowest, cost_at(point).value_or(HUGE_VAL));
    if (tried >= 20 && !cost_at(point)) ++late_failures;
  }
  EXPECT_LE(lowest, 2);  // 11 points of 100,000
  EXPECT_LT(late_failures, 8);
}

TEST(Searcher, GivesEachOfItsOwnPointsOnceWithoutWaitingForResults) {
  Grid grid(2);
  Searcher searcher(grid, Strategy::model, 0, [](const Point& point) { return point[1] < 3; });
  std::set<Point> given;
  while (const auto point = searcher.next()) {
    ASSERT_TRUE(given.insert(*point).second && (*point)[1] < 3);
    if (given.size() % 2 == 0) searcher.tell(*point, cost_at(*point));
  }
  EXPECT_EQ(given.size(), 30U);
}

}  // namespace
}  // namespace xrun::search
