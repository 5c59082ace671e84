// Chooses the points to try, from the results so far.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <set>

#include "model/names.hpp"
#include "search/space.hpp"

namespace xrun::search {

class Similarity;
class Forecast;

// It never waits for a result, so any number of points may be pending.
class Searcher : public Handle {
 public:
  Searcher(Space& space, Strategy strategy, std::uint64_t seed);
  ~Searcher() override;

  void try_first(Point point) { hints_.push_back(std::move(point)); }
  // One that it has neither given nor been told of. None if there is no such point.
  std::optional<Point> next();
  // The lower the cost the better; none for a case that failed. It need not have given the point,
  // and a later result replaces an earlier one.
  void tell(const Point& point, std::optional<double> cost);
  void mark_pending(const Point& point) { pending_.insert(point); }

 private:
  struct Result {
    Point point;
    double cost = 0;  // infinite for a failure
  };

  [[nodiscard]] bool is_wanted(const Point& point) const;
  std::optional<Point> next_hint();
  std::optional<Point> next_drawn();
  std::optional<Point> next_by_model();
  void make_forecast();
  std::vector<Point> candidates_around(std::span<const Result> leaders);

  Space* space_;
  Strategy strategy_;
  Random random_;
  std::vector<Dimension> dimensions_;
  std::deque<Point> hints_;
  std::set<Point> pending_;
  std::map<Point, double> costs_;
  std::vector<Point> uniform_;  // drawing can be slow, so these are renewed a few at a time
  std::unique_ptr<Similarity> similarity_;
  std::unique_ptr<Forecast> forecast_;
  std::size_t results_at_fit_ = 0;
  std::size_t results_at_forecast_ = 0;
  std::size_t picks_ = 0;
};

}  // namespace xrun::search
