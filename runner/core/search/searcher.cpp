// Chooses the points to try, from the results so far. docs/search.md describes the method.
#include "search/searcher.hpp"

#include <algorithm>
#include <cmath>

#include "search/model.hpp"

namespace xrun::search {
namespace {

constexpr std::size_t fewest_modelled = 6;
constexpr std::size_t fewest_fitted = 16;
constexpr std::size_t most_fitted = 128;
constexpr std::size_t most_modelled = 224;
constexpr std::size_t candidates_of_each_kind = 300;

// Ranks make the model blind to how slow the slow cases are, and the cube to their order.
Eigen::VectorXf scores_of(std::span<const double> sorted_costs) {
  Eigen::ArrayXf scores(sorted_costs.size());
  const auto failures = std::ranges::lower_bound(sorted_costs, HUGE_VAL) - sorted_costs.begin();
  for (Eigen::Index rank = 0; rank < scores.size(); ++rank) {
    const float share = 1 - static_cast<float>(rank) / static_cast<float>(scores.size());
    scores(rank) = rank < failures ? share * share * share : 0;
  }
  scores -= scores.mean();
  return scores / std::max(std::sqrt(scores.square().mean()), 1e-6F);
}

// Every change of one value. Of a long list, the near values and ever fewer of the far ones.
void add_neighbours(const Point& leader, std::size_t index, std::uint32_t size,
                    std::vector<Point>& points) {
  const std::uint32_t own = leader[index];
  for (std::uint32_t step = 1; step < size; step += 1 + step / 24) {
    if (step <= own) points.emplace_back(leader)[index] = own - step;
    if (own + step < size) points.emplace_back(leader)[index] = own + step;
  }
}

}  // namespace

Searcher::Searcher(Space& space, Strategy strategy, std::uint64_t seed, IsOwn is_own)
    : space_(&space),
      strategy_(strategy),
      is_own_(std::move(is_own)),
      random_(seed),
      dimensions_(space.dimensions()),
      similarity_(std::make_unique<Similarity>(dimensions_)) {}

Searcher::~Searcher() = default;

std::optional<Point> Searcher::next() {
  std::optional<Point> point;
  if (strategy_ == Strategy::model && costs_.size() >= fewest_modelled) point = next_by_model();
  if (!point) point = next_drawn();
  if (point) pending_.insert(*point);
  return point;
}

void Searcher::tell(const Point& point, std::optional<double> cost) {
  pending_.erase(point);
  costs_[point] = cost.value_or(HUGE_VAL);
}

bool Searcher::is_wanted(const Point& point) const {
  return !costs_.contains(point) && !pending_.contains(point) && (!is_own_ || is_own_(point));
}

std::optional<Point> Searcher::next_drawn() {
  for (int tries = 0; tries < 1000; ++tries) {
    if (Point point = space_->draw(random_); is_wanted(point)) return point;
  }
  return space_->find([&](const Point& point) { return is_wanted(point); });
}

std::optional<Point> Searcher::next_by_model() {
  // Among many results, a few more change little.
  if (!forecast_ || costs_.size() > results_at_forecast_ + results_at_forecast_ / 24)
    make_forecast();
  if (!forecast_) return std::nullopt;
  const bool explores = picks_++ % 4 >= 2;
  auto point = forecast_->take(explores);
  while (point && !is_wanted(*point)) point = forecast_->take(explores);
  return point;
}

void Searcher::make_forecast() {
  std::vector<Result> results;
  results.reserve(costs_.size());
  for (const auto& [point, cost] : costs_) results.push_back({point, cost});
  std::ranges::shuffle(results, random_);
  std::ranges::stable_sort(results, {}, &Result::cost);

  // The model's time grows quickly with its points: it gets the best, and some of the others.
  const auto thinned = [&](std::size_t most) {
    const auto best = std::span(results).first(std::min(most / 2, results.size()));
    std::vector<Result> kept(best.begin(), best.end());
    std::sample(results.begin() + std::ssize(kept), results.end(), std::back_inserter(kept),
                most / 2, random_);
    std::vector<Point> points;
    std::vector<double> costs;
    for (const auto& [point, cost] : kept) {
      points.push_back(point);
      costs.push_back(cost);
    }
    return std::pair(points, scores_of(costs));
  };
  if (results.size() >= fewest_fitted && results.size() > results_at_fit_ + results_at_fit_ / 5) {
    const auto [points, scores] = thinned(most_fitted);
    similarity_->fit(similarity_->features_of(points), scores);
    results_at_fit_ = results.size();
  }
  const auto [points, scores] = thinned(most_modelled);
  std::vector<Point> pending;
  std::ranges::sample(pending_, std::back_inserter(pending), 64, random_);
  const auto failed = std::ranges::find(results, HUGE_VAL, &Result::cost) - results.begin();
  const auto leaders = std::span(results).first(std::min<std::size_t>(failed, 4));
  std::vector<Point> candidates = candidates_around(leaders);
  forecast_ = candidates.empty() ? nullptr
                                 : std::make_unique<Forecast>(*similarity_, points, scores, pending,
                                                              std::move(candidates));
  results_at_forecast_ = results.size();
}

// Points with two or three values drawn again, and mixtures with uniform points.
void Searcher::add_far_changes(const Point& leader, std::span<const std::size_t> varying,
                               std::vector<Point>& points) {
  for (std::size_t count = 0; count < candidates_of_each_kind; ++count) {
    Point& redrawn = points.emplace_back(leader);
    for (std::size_t changes = 2 + count % 2; changes > 0; --changes) {
      const std::size_t index = varying[below(varying.size(), random_)];
      redrawn[index] = static_cast<std::uint32_t>(below(dimensions_[index].size, random_));
    }
    Point& mixed = points.emplace_back(leader);
    const std::uint64_t percent = below(50, random_);
    for (const std::size_t index : varying) {
      if (below(100, random_) < percent) mixed[index] = uniform_[count][index];
    }
  }
}

std::vector<Point> Searcher::candidates_around(std::span<const Result> leaders) {
  const std::size_t renewed = leaders.empty() ? uniform_.size() : uniform_.size() / 8;
  uniform_.erase(uniform_.begin(), uniform_.begin() + static_cast<std::ptrdiff_t>(renewed));
  while (uniform_.size() < candidates_of_each_kind) uniform_.push_back(space_->draw(random_));

  std::vector<Point> points = uniform_;
  std::vector<std::size_t> varying;
  for (std::size_t index = 0; index < dimensions_.size(); ++index) {
    if (dimensions_[index].size > 1) varying.push_back(index);
  }
  for (const auto& [leader, cost] : leaders) {
    for (const std::size_t index : varying)
      add_neighbours(leader, index, dimensions_[index].size, points);
    if (!varying.empty()) add_far_changes(leader, varying, points);
  }
  std::ranges::sort(points);
  points.erase(std::ranges::unique(points).begin(), points.end());
  std::vector<Point> candidates;
  for (Point& point : points) {
    if (space_->accept(point) && is_wanted(point)) candidates.push_back(std::move(point));
  }
  return candidates;
}

}  // namespace xrun::search
