// The configurations of one variant that `where` leaves: counted if that is cheap, listed, and
// drawn.
#pragma once

#include <mutex>

#include "plan/cursor.hpp"
#include "search/space.hpp"

namespace xrun::planning {

// Safe to call from several threads. All throw InputError for a mistake in a condition or a value.
class VariantSpace {
 public:
  // Also throws if the space is not shown to be empty, and yet no configuration of it is found.
  // `will_list` has it try harder to count, and `must_count` for as long as that takes.
  VariantSpace(std::unique_ptr<Cursor> cursor, bool must_count, bool will_list);

  [[nodiscard]] std::optional<std::uint64_t> count() const { return count_; }
  [[nodiscard]] double estimate() const { return estimate_; }  // the count, if there is one

  // Each configuration's number, and the order of its first `leading` defines. It must have been
  // counted.
  std::vector<std::pair<std::uint64_t, std::uint64_t>> list(std::size_t leading);
  // The first in the spec's order that `is_wanted` takes. Without a count, it may give up.
  std::optional<Indices> find(const std::function<bool(const Indices&)>& is_wanted);
  Indices first();  // or, if that is too hard to find, always the same other configuration
  Indices draw(search::Random& random);
  // Both are none unless the configuration is valid. A define that `defines` lacks takes its first
  // valid value. One that has a single value here, such as `ROWS: $(n // 16)`, takes that.
  std::optional<std::uint64_t> number_of(const Indices& indices);
  std::optional<Indices> indices_of(const Settings& defines);
  search::Dimension dimension(std::size_t depth);

 private:
  struct OutOfWork {};

  // None if it needs more than this much work.
  template <typename Job>
  auto within(std::uint64_t work, const Job& job) -> std::optional<decltype(job())>;
  bool step(std::size_t depth, std::uint32_t index);
  bool go_to(const std::function<std::optional<std::uint32_t>(std::size_t depth)>& choose);
  std::uint64_t count_below(std::size_t depth);
  bool visit_below(std::size_t depth, const std::function<bool()>& is_done);
  double probe(search::Random& random);
  void estimate_by_probes();
  [[nodiscard]] double configs_before_where() const;
  Indices config_at(std::uint64_t place);
  Indices draw_by_probes(search::Random& random);

  std::mutex mutex_;
  std::unique_ptr<Cursor> cursor_;
  std::size_t depths_;
  std::uint64_t work_limit_ = 0;
  std::vector<std::unordered_map<std::uint64_t, std::uint64_t>> counts_;  // by depth and key
  std::optional<std::uint64_t> count_;
  double estimate_ = 0;
  std::vector<Indices> found_;  // some valid configurations, if there is no count
};

}  // namespace xrun::planning
