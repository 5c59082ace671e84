// A Gaussian process that predicts a configuration's score from those of similar configurations.
#pragma once

#include <Eigen/Core>
#include <span>

#include "search/space.hpp"

namespace xrun::search {

// How alike two configurations are: exp(-sum(weight * term)). A dimension has up to three terms:
// its values differ, they lie apart in sorted order, and only one of them is a power of two.
class Similarity {
 public:
  explicit Similarity(std::span<const Dimension> dimensions);

  // A row for each configuration and a column for each term. A term is the difference of two rows,
  // up to 1.
  [[nodiscard]] Eigen::ArrayXXf features_of(std::span<const Configuration> configs) const;
  [[nodiscard]] Eigen::MatrixXf between(const Eigen::ArrayXXf& rows,
                                        const Eigen::ArrayXXf& columns) const;
  [[nodiscard]] float noise() const { return std::exp(logs_(logs_.size() - 1)); }
  // Moves the weights and the noise towards those under which these scores are most likely.
  void fit(const Eigen::ArrayXXf& features, const Eigen::VectorXf& scores);

 private:
  struct Term {
    std::size_t dimension = 0;
    std::vector<float> features;  // by the value's index; empty for the index itself
  };

  std::vector<Term> terms_;
  Eigen::ArrayXf usual_logs_;  // of the weights, and last of the noise
  Eigen::ArrayXf logs_;
};

// What the measured configurations say of some candidates.
class Forecast {
 public:
  // Pending configurations have no score yet, but will leave little to learn near them. There is at
  // least one candidate.
  Forecast(const Similarity& similarity, std::span<const Configuration> measured,
           const Eigen::VectorXf& scores, std::span<const Configuration> pending,
           std::vector<Configuration> candidates);

  // The candidate with the highest expected improvement, which then counts as pending. With
  // `explores`, only the less certain ones compete. None once all are taken.
  std::optional<Configuration> take(bool explores);

 private:
  const Similarity* similarity_;
  std::vector<Configuration> candidates_;
  Eigen::ArrayXXf features_;
  // A row for each candidate, and a column for each measured or pending configuration: the share of
  // the candidate's deviation that this configuration explains, beyond those before it.
  Eigen::MatrixXf explained_;
  Eigen::ArrayXf mean_;
  Eigen::ArrayXf variance_;  // negative once taken
  float best_score_;
};

}  // namespace xrun::search
