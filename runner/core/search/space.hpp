// All that a search knows of the cases that it chooses from.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <random>
#include <vector>

#include "api/device.hpp"

namespace xrun::search {

using Configuration = std::vector<std::uint32_t>;  // for each dimension, the index of its value
using Random = std::mt19937_64;

struct Dimension {
  std::uint32_t size = 1;
  std::vector<double>
      numbers;  // its values, if they are numbers and the same at every configuration
};

class Space : public Handle {
 public:
  [[nodiscard]] virtual std::vector<Dimension> dimensions() const = 0;
  // A valid configuration; each is as likely as any other.
  virtual Configuration draw(Random& random) = 0;
  // Whether the configuration is valid. It may zero the dimensions that do not apply there.
  virtual bool accept(Configuration& config) = 0;
  // Looks through the valid configurations, for when draws no longer find a wanted one.
  virtual std::optional<Configuration> find(
      const std::function<bool(const Configuration&)>& is_wanted) = 0;
};

inline std::uint64_t below(std::uint64_t count, Random& random) {
  return std::uniform_int_distribution<std::uint64_t>(0, count - 1)(random);
}

}  // namespace xrun::search
