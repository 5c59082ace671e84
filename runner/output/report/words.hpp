// How reports spell figures, cases, groups and lists.
#pragma once

#include <functional>

#include "stats/groups.hpp"
#include "store/run.hpp"

namespace xrun {

// Each gives an empty text for a figure that is missing or not finite.
std::string format_fixed(std::optional<double> value, int decimals);
std::string format_figure(std::optional<double> value);  // three digits or all the whole ones
std::string format_ratio(std::optional<double> ratio);
std::string format_interval(const std::optional<Interval>& interval);
std::string format_percent(std::optional<double> share);  // "91%", "<1%"
std::string format_spread(std::optional<double> share);   // "±0.4%", rounded up

constexpr std::string_view unnamed_variant = "default";  // of a spec that has no variants

std::string case_label(const Row& row, const Sweeps& sweeps);   // "tiled BLOCK=64"
std::string short_label(const Row& row, const Sweeps& sweeps);  // the same without "default"
std::string device_title(const Row& row);                       // "cuda on NVIDIA H100 (sm_90)"
std::string group_title(const Row& row);
// The same, with the objective and the extent of the search, if there are any.
std::string ranking_title(const Row& row, const Search* search);
std::string tried_text(const Search& search);  // "200 tried, out of about 83000"

// How a table gives an objective other than time: a rate, or energy.
struct RateUnit {
  const char* name;  // "GB/s"
  double per_s;      // 1 for energy
};
RateUnit unit_of(Objective objective);
std::string figure_header(Objective objective);  // "time µs", "GB/s" or "energy mJ"
std::optional<double> rate_in_unit(const Row& row, Objective objective);

// Names the groups of one experiment by no more than what tells them apart.
class GroupNames {
 public:
  void add(const Row& row);

  [[nodiscard]] std::string device(const Row& row) const;
  [[nodiscard]] std::string params(const Row& row) const;  // empty if they never differ
  [[nodiscard]] std::string group(const Row& row) const;

 private:
  std::map<std::string, std::set<std::string>> devices_;  // by backend
  std::set<std::string> varying_;
  const Row* first_ = nullptr;
};

// "a, b and c", or "a, b and 7 more" if there are over `most`.
std::string listed(std::vector<std::string> items, std::size_t most);

using Labeller = std::function<std::string(const Row&)>;
// As many as four, but where labels are long only the first: "BLOCK=64 ... and 3 other cases".
std::string listed_cases(const RowList& rows, const Labeller& label_of);
constexpr std::size_t longest_list = 80;  // in bytes

}  // namespace xrun
