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

// It never waits for a result, so any number of configurations may be pending.
class Searcher : public Handle {
 public:
  using IsOwn = std::function<bool(const Configuration&)>;  // false for a configuration that is
                                                            // left to others

  Searcher(Space& space, Strategy strategy, std::uint64_t seed, IsOwn is_own = {});
  ~Searcher() override;

  // One that it has neither given nor been told of. None if there is no such configuration.
  std::optional<Configuration> next();
  // The lower the cost the better; none for a case that failed. It need not have given the
  // configuration, and a later result replaces an earlier one.
  void tell(const Configuration& config, std::optional<double> cost);
  void mark_pending(const Configuration& config) { pending_.insert(config); }
  void forget_pending(const Configuration& config) { pending_.erase(config); }
  [[nodiscard]] bool is_wanted(
      const Configuration& config) const;  // whether it could still give it

 private:
  struct Result {
    Configuration config;
    double cost = 0;  // infinite for a failure
  };

  std::optional<Configuration> next_drawn();
  std::optional<Configuration> next_by_model();
  void make_forecast();
  void add_far_changes(const Configuration& fastest, std::span<const std::size_t> varying,
                       std::vector<Configuration>& configs);
  std::vector<Configuration> candidates_around(std::span<const Result> finalists);

  Space* space_;
  Strategy strategy_;
  IsOwn is_own_;
  Random random_;
  std::vector<Dimension> dimensions_;
  std::set<Configuration> pending_;
  std::map<Configuration, double> costs_;
  std::vector<Configuration> uniform_;  // drawing can be slow, so these are renewed a few at a time
  std::unique_ptr<Similarity> similarity_;
  std::unique_ptr<Forecast> forecast_;
  std::size_t results_at_fit_ = 0;
  std::size_t results_at_forecast_ = 0;
  std::size_t picks_ = 0;
};

}  // namespace xrun::search
