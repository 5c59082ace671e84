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
void add_neighbours(const Configuration& fastest, std::size_t index, std::uint32_t size,
                    std::vector<Configuration>& configs) {
  const std::uint32_t own = fastest[index];
  for (std::uint32_t step = 1; step < size; step += 1 + step / 24) {
    if (step <= own) configs.emplace_back(fastest)[index] = own - step;
    if (own + step < size) configs.emplace_back(fastest)[index] = own + step;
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

std::optional<Configuration> Searcher::next() {
  std::optional<Configuration> config;
  if (strategy_ == Strategy::model && costs_.size() >= fewest_modelled) config = next_by_model();
  if (!config) config = next_drawn();
  if (config) pending_.insert(*config);
  return config;
}

void Searcher::tell(const Configuration& config, std::optional<double> cost) {
  pending_.erase(config);
  costs_[config] = cost.value_or(HUGE_VAL);
}

bool Searcher::is_wanted(const Configuration& config) const {
  return !costs_.contains(config) && !pending_.contains(config) && (!is_own_ || is_own_(config));
}

std::optional<Configuration> Searcher::next_drawn() {
  for (int tries = 0; tries < 1000; ++tries) {
    if (Configuration config = space_->draw(random_); is_wanted(config)) return config;
  }
  return space_->find([&](const Configuration& config) { return is_wanted(config); });
}

std::optional<Configuration> Searcher::next_by_model() {
  // Among many results, a few more change little.
  if (!forecast_ || costs_.size() > results_at_forecast_ + results_at_forecast_ / 24)
    make_forecast();
  if (!forecast_) return std::nullopt;
  const bool explores = picks_++ % 4 >= 2;
  auto config = forecast_->take(explores);
  while (config && !is_wanted(*config)) config = forecast_->take(explores);
  return config;
}

void Searcher::make_forecast() {
  std::vector<Result> results;
  results.reserve(costs_.size());
  for (const auto& [config, cost] : costs_) results.push_back({config, cost});
  std::ranges::shuffle(results, random_);
  std::ranges::stable_sort(results, {}, &Result::cost);

  // The model's time grows quickly with its configurations: it gets the best, and some of the
  // others.
  const auto thinned = [&](std::size_t most) {
    const auto best = std::span(results).first(std::min(most / 2, results.size()));
    std::vector<Result> kept(best.begin(), best.end());
    std::sample(results.begin() + std::ssize(kept), results.end(), std::back_inserter(kept),
                most / 2, random_);
    std::vector<Configuration> configs;
    std::vector<double> costs;
    for (const auto& [config, cost] : kept) {
      configs.push_back(config);
      costs.push_back(cost);
    }
    return std::pair(configs, scores_of(costs));
  };
  if (results.size() >= fewest_fitted && results.size() > results_at_fit_ + results_at_fit_ / 5) {
    const auto [configs, scores] = thinned(most_fitted);
    similarity_->fit(similarity_->features_of(configs), scores);
    results_at_fit_ = results.size();
  }
  const auto [configs, scores] = thinned(most_modelled);
  std::vector<Configuration> pending;
  std::ranges::sample(pending_, std::back_inserter(pending), 64, random_);
  const auto failed = std::ranges::find(results, HUGE_VAL, &Result::cost) - results.begin();
  const auto finalists = std::span(results).first(std::min<std::size_t>(failed, 4));
  std::vector<Configuration> candidates = candidates_around(finalists);
  forecast_ = candidates.empty() ? nullptr
                                 : std::make_unique<Forecast>(*similarity_, configs, scores,
                                                              pending, std::move(candidates));
  results_at_forecast_ = results.size();
}

// Configurations with two or three values drawn again, and mixtures with uniform configurations.
void Searcher::add_far_changes(const Configuration& fastest, std::span<const std::size_t> varying,
                               std::vector<Configuration>& configs) {
  for (std::size_t count = 0; count < candidates_of_each_kind; ++count) {
    Configuration& redrawn = configs.emplace_back(fastest);
    for (std::size_t changes = 2 + count % 2; changes > 0; --changes) {
      const std::size_t index = varying[below(varying.size(), random_)];
      redrawn[index] = static_cast<std::uint32_t>(below(dimensions_[index].size, random_));
    }
    Configuration& mixed = configs.emplace_back(fastest);
    const std::uint64_t percent = below(50, random_);
    for (const std::size_t index : varying) {
      if (below(100, random_) < percent) mixed[index] = uniform_[count][index];
    }
  }
}

std::vector<Configuration> Searcher::candidates_around(std::span<const Result> finalists) {
  const std::size_t renewed = finalists.empty() ? uniform_.size() : uniform_.size() / 8;
  uniform_.erase(uniform_.begin(), uniform_.begin() + static_cast<std::ptrdiff_t>(renewed));
  while (uniform_.size() < candidates_of_each_kind) uniform_.push_back(space_->draw(random_));

  std::vector<Configuration> configs = uniform_;
  std::vector<std::size_t> varying;
  for (std::size_t index = 0; index < dimensions_.size(); ++index) {
    if (dimensions_[index].size > 1) varying.push_back(index);
  }
  for (const auto& [fastest, cost] : finalists) {
    for (const std::size_t index : varying)
      add_neighbours(fastest, index, dimensions_[index].size, configs);
    if (!varying.empty()) add_far_changes(fastest, varying, configs);
  }
  std::ranges::sort(configs);
  configs.erase(std::ranges::unique(configs).begin(), configs.end());
  std::vector<Configuration> candidates;
  for (Configuration& config : configs) {
    if (space_->accept(config) && is_wanted(config)) candidates.push_back(std::move(config));
  }
  return candidates;
}

}  // namespace xrun::search
