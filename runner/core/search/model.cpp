// A Gaussian process that predicts a configuration's score from those of similar configurations.
#include "search/model.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace xrun::search {
namespace {

constexpr float usual_noise = 0.02F;
constexpr float least_noise = 0.001F;  // keeps the factorisation sound in single precision

// From 0 for the smallest value to 1 for the largest. Values that are no numbers keep their order.
std::vector<float> sorted_places(const Dimension& dimension) {
  std::vector<std::size_t> order(dimension.size);
  std::iota(order.begin(), order.end(), 0);
  if (!dimension.numbers.empty())
    std::ranges::sort(order, {}, [&](std::size_t index) { return dimension.numbers[index]; });
  std::vector<float> places(order.size());
  for (std::size_t place = 0; place < order.size(); ++place)
    places[order[place]] = static_cast<float>(place) / static_cast<float>(order.size() - 1);
  return places;
}

std::vector<float> powers_of_two(const Dimension& dimension) {
  std::vector<float> marks;
  for (const double number : dimension.numbers) {
    int exponent = 0;
    marks.push_back(std::frexp(number, &exponent) == 0.5 ? 1 : 0);
  }
  return marks;
}

auto term_between(const Eigen::ArrayXXf& rows, Eigen::Index term, float feature) {
  return (rows.col(term) - feature).abs().min(1.0F);
}

Eigen::LLT<Eigen::MatrixXf> factorise(Eigen::MatrixXf covariance, float noise) {
  covariance.diagonal().array() += noise;
  return covariance.llt();
}

float expected_improvement(float gain, float deviation) {
  const float z = gain / deviation;
  const float density = std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi_v<float>);
  return gain * std::erfc(-z / std::numbers::sqrt2_v<float>) / 2 + deviation * density;
}

}  // namespace

Similarity::Similarity(std::span<const Dimension> dimensions) {
  const auto varying = std::ranges::count_if(dimensions, [](auto& one) { return one.size > 1; });
  const float scale = 8.0F / static_cast<float>(std::max<std::ptrdiff_t>(varying, 8));
  std::vector<float> weights;
  for (std::size_t index = 0; index < dimensions.size(); ++index) {
    const Dimension& dimension = dimensions[index];
    const auto add = [&](float weight, std::vector<float> features) {
      terms_.push_back({index, std::move(features)});
      weights.push_back(weight * scale);
    };
    if (dimension.size > 1) add(dimension.size == 2 ? 0.375F : 0.15F, {});
    if (dimension.size > 2) add(0.3F, sorted_places(dimension));
    const std::vector<float> marks = powers_of_two(dimension);
    const auto powers = std::ranges::count(marks, 1);
    if (dimension.size > 4 && powers > 1 && powers < dimension.size) add(0.2F, marks);
  }
  weights.push_back(usual_noise);
  logs_ = usual_logs_ = Eigen::ArrayXf::Map(weights.data(), std::ssize(weights)).log();
}

Eigen::ArrayXXf Similarity::features_of(std::span<const Configuration> configs) const {
  Eigen::ArrayXXf features(configs.size(), terms_.size());
  for (Eigen::Index term = 0; term < features.cols(); ++term) {
    const auto& [dimension, by_index] = terms_[term];
    for (Eigen::Index row = 0; row < features.rows(); ++row) {
      // A dimension whose values depend on others may have more of them than was known.
      const std::size_t index = configs[row][dimension];
      features(row, term) = by_index.empty() ? static_cast<float>(index)
                                             : by_index[std::min(index, by_index.size() - 1)];
    }
  }
  return features;
}

Eigen::MatrixXf Similarity::between(const Eigen::ArrayXXf& rows,
                                    const Eigen::ArrayXXf& columns) const {
  const Eigen::ArrayXf weights = logs_.exp();
  Eigen::ArrayXXf sums = Eigen::ArrayXXf::Zero(rows.rows(), columns.rows());
  for (Eigen::Index other = 0; other < sums.cols(); ++other) {
    for (Eigen::Index term = 0; term < rows.cols(); ++term)
      sums.col(other) += weights(term) * term_between(rows, term, columns(other, term));
  }
  return (-sums.min(20.0F)).exp();  // smaller values would be denormal further on, and slow
}

// Each logarithm climbs by a step of its own, which grows until its slope changes sign.
void Similarity::fit(const Eigen::ArrayXXf& features, const Eigen::VectorXf& scores) {
  constexpr float prior_deviation = 1.5F;
  const Eigen::Index count = scores.size();
  const Eigen::Index terms = features.cols();
  Eigen::ArrayXf steps = Eigen::ArrayXf::Constant(terms + 1, 0.3F);
  Eigen::ArrayXf last_slopes = Eigen::ArrayXf::Zero(terms + 1);
  for (int pass = 0; pass < 10; ++pass) {
    const Eigen::MatrixXf alike = between(features, features);
    const Eigen::MatrixXf inverse =
        factorise(alike, noise()).solve(Eigen::MatrixXf::Identity(count, count));
    const Eigen::VectorXf solved = inverse * scores;
    // The slope of the log likelihood, by each entry of the covariance.
    const Eigen::ArrayXXf by_entry = (solved * solved.transpose() - inverse).array() / 2;
    const Eigen::ArrayXXf by_sum = -by_entry * alike.array();
    Eigen::ArrayXf slopes = Eigen::ArrayXf::Zero(terms + 1);
    for (Eigen::Index term = 0; term < terms; ++term) {
      for (Eigen::Index other = 0; other < count; ++other)
        slopes(term) +=
            (by_sum.col(other) * term_between(features, term, features(other, term))).sum();
    }
    slopes(terms) = by_entry.matrix().trace();
    slopes = slopes * logs_.exp() - (logs_ - usual_logs_) / (prior_deviation * prior_deviation);
    steps = (slopes * last_slopes < 0).select(steps * 0.5F, steps * 1.2F);
    logs_ += steps * slopes.sign();
    logs_(terms) = std::max(logs_(terms), std::log(least_noise));
    last_slopes = slopes;
  }
}

Forecast::Forecast(const Similarity& similarity, std::span<const Configuration> measured,
                   const Eigen::VectorXf& scores, std::span<const Configuration> pending,
                   std::vector<Configuration> candidates)
    : similarity_(&similarity),
      candidates_(std::move(candidates)),
      features_(similarity.features_of(candidates_)),
      best_score_(scores.maxCoeff()) {
  std::vector<Configuration> known(measured.begin(), measured.end());
  known.insert(known.end(), pending.begin(), pending.end());
  const Eigen::ArrayXXf known_features = similarity.features_of(known);
  const auto factor =
      factorise(similarity.between(known_features, known_features), similarity.noise());
  explained_ = similarity.between(features_, known_features);
  factor.matrixU().solveInPlace<Eigen::OnTheRight>(explained_);
  const Eigen::Index count = scores.size();
  const Eigen::VectorXf surprises =
      factor.matrixLLT().topLeftCorner(count, count).triangularView<Eigen::Lower>().solve(scores);
  mean_ = explained_.leftCols(count) * surprises;
  variance_ = (1 - explained_.array().square().rowwise().sum()).max(least_noise);
}

std::optional<Configuration> Forecast::take(bool explores) {
  if (variance_.maxCoeff() < 0) return std::nullopt;
  const float least_variance = explores ? variance_.maxCoeff() / 2 : 0;
  Eigen::Index best = 0;
  float most = -1;
  for (Eigen::Index index = 0; index < variance_.size(); ++index) {
    if (variance_(index) < least_variance) continue;
    const float gain =
        expected_improvement(mean_(index) - best_score_, std::sqrt(variance_(index)));
    if (gain <= most) continue;
    most = gain;
    best = index;
  }
  const Eigen::VectorXf shares = (similarity_->between(features_, features_.row(best)) -
                                  explained_ * explained_.row(best).transpose()) /
                                 std::sqrt(variance_(best) + similarity_->noise());
  explained_.conservativeResize(Eigen::NoChange, explained_.cols() + 1);
  explained_.rightCols(1) = shares;
  variance_ = (variance_ < 0).select(-1, (variance_ - shares.array().square()).max(least_noise));
  variance_(best) = -1;
  return candidates_[best];
}

}  // namespace xrun::search
