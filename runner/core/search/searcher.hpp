// Chooses the points to try, from the results so far.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <span>

#include "model/names.hpp"
#include "search/space.hpp"

namespace xrun::search {

class Similarity;
class Forecast;

// It never waits for a result, so any number of points may be pending.
class Searcher : public Handle {
 public:
  using IsOwn = std::function<bool(const Point&)>;  // false for a point that is left to others

  Searcher(Space& space, Strategy strategy, std::uint64_t seed, IsOwn is_own = {});
  ~Searcher() override;

  // One that it has neither given nor been told of. None if there is no such point.
  std::optional<Point> next();
  // The lower the cost the better; none for a case that failed. It need not have given the point,
  // and a later result replaces an earlier one.
  void tell(const Point& point, std::optional<double> cost);
  void mark_pending(const Point& point) { pending_.insert(point); }
  void forget_pending(const Point& point) { pending_.erase(point); }
  [[nodiscard]] bool is_wanted(const Point& point) const;  // whether it could still give it

 private:
  struct Result {
    Point point;
    double cost = 0;  // infinite for a failure
  };

  std::optional<Point> next_drawn();
  std::optional<Point> next_by_model();
  void make_forecast();
  void add_far_changes(const Point& leader, std::span<const std::size_t> varying,
                       std::vector<Point>& points);
  std::vector<Point> candidates_around(std::span<const Result> leaders);

  Space* space_;
  Strategy strategy_;
  IsOwn is_own_;
  Random random_;
  std::vector<Dimension> dimensions_;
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
