// Where a group's cases come from.
#pragma once

#include <span>

#include "api/device.hpp"
#include "model/row.hpp"

namespace xrun {

// Cases are named by their indices in the group. One thread makes all calls.
class CaseSource : public Handle {
 public:
  virtual void begin() {}  // when the group's turn has come
  // At most `most` cases that it has not given before. It may give none while it waits for results.
  // The group ends when it gives none and has been told of every case that it gave.
  virtual std::vector<std::uint32_t> next(std::size_t most) = 0;
  // A case is told again if its row is replaced, as a finalist's is.
  virtual void tell(std::uint32_t index, const Row& row) = 0;
  // Set by a source that learns from results. It is asked for a case only as a core becomes free,
  // and its cases run in the order in which their builds end.
  [[nodiscard]] virtual std::optional<std::size_t> builds_at_once() const { return std::nullopt; }
  // Takes back the cases that have no row yet, and says whether the budget allows this one.
  virtual bool admit_baseline(std::uint32_t /*index*/) { return true; }
  // Once true, its cases that are still being built are given up.
  [[nodiscard]] virtual bool is_out_of_time() const { return false; }
};

// Every case of a list, in its order.
class Sweep : public CaseSource {
 public:
  explicit Sweep(std::span<const std::uint32_t> cases) : rest_(cases) {}

  std::vector<std::uint32_t> next(std::size_t most) override {
    const auto taken = rest_.first(std::min(most, rest_.size()));
    rest_ = rest_.subspan(taken.size());
    return {taken.begin(), taken.end()};
  }
  void tell(std::uint32_t /*index*/, const Row& /*row*/) override {}

 private:
  std::span<const std::uint32_t> rest_;
};

}  // namespace xrun
