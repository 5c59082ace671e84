// How reports spell figures, cases, groups and lists.
#include "report/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "claims/fields.hpp"
#include "common/text.hpp"

namespace xrun {
namespace {

std::string device_or_target(const Row& row) {
  return row.device.value_or(row.target.value_or(row.vendor));
}

// Two digits are all that an estimate is good for.
std::string space_text(const Search& search) {
  if (search.state.space) return std::to_string(*search.state.space);
  const double estimate = search.state.space_estimate;
  if (estimate < static_cast<double>(search.tried)) return "an unknown number";
  const double step = std::max(std::pow(10, std::floor(std::log10(estimate)) - 1), 1.0);
  return "about " + (estimate < 1e9 ? format_fixed(std::round(estimate / step) * step, 0)
                                    : fmt::format("{:.1e}", estimate));
}

}  // namespace

std::string format_fixed(std::optional<double> value, int decimals) {
  return value && std::isfinite(*value) ? fmt::format("{:.{}f}", *value, decimals) : "";
}

std::string format_figure(std::optional<double> value) {
  if (!value || !std::isfinite(*value)) return "";
  const double size = std::abs(*value);
  if (size == 0) return "0";
  if (size < 0.001 || size >= 1e9) return fmt::format("{:.2e}", *value);
  return format_fixed(value, std::max(2 - static_cast<int>(std::floor(std::log10(size))), 0));
}

std::string format_ratio(std::optional<double> ratio) {
  const double size = ratio.value_or(0);
  return size >= 0.1 && size < 10 ? format_fixed(ratio, 3) : format_figure(ratio);
}

std::string format_interval(const std::optional<Interval>& interval) {
  if (!interval || !std::isfinite((*interval)[0] + (*interval)[1])) return "";
  return format_ratio((*interval)[0]) + "–" + format_ratio((*interval)[1]);
}

std::string format_percent(std::optional<double> share) {
  if (!share || !std::isfinite(*share)) return "";
  return *share > 0 && *share <= 0.005 ? "<1%" : format_fixed(*share * 100, 0) + "%";
}

std::string format_spread(std::optional<double> share) {
  if (!share || !std::isfinite(*share)) return "";
  const int decimals = *share < 0.1 ? 1 : 0;
  const double scale = std::pow(10, decimals);
  return "±" + format_fixed(std::ceil(*share * 100 * scale * (1 - 1e-9)) / scale, decimals) + "%";
}

std::string case_label(const Row& row, const Sweeps& sweeps) {
  const Settings swept = swept_defines(row, sweeps);
  return swept.empty() ? row.variant : row.variant + " " + to_string(swept);
}

std::string short_label(const Row& row, const Sweeps& sweeps) {
  const std::string defines = to_string(swept_defines(row, sweeps));
  return row.variant == unnamed_variant && !defines.empty() ? defines : case_label(row, sweeps);
}

std::string device_title(const Row& row) {
  if (!row.device) return row.backend + " compiled for " + device_or_target(row);
  return row.backend + " on " + *row.device + (row.target ? " (" + *row.target + ")" : "");
}

std::string group_title(const Row& row) {
  return device_title(row) + (row.device ? "" : ", not run") +
         (row.params.empty() ? "" : ", " + to_string(row.params));
}

std::string ranking_title(const Row& row, const Search* search) {
  std::string title = group_title(row);
  if (row.device && row.objective != Objective::time) title += ", ranked by " + word(row.objective);
  return search == nullptr ? title : title + "; " + tried_text(*search);
}

std::string tried_text(const Search& search) {
  return fmt::format("{} tried, out of {}", search.tried, space_text(search));
}

RateUnit unit_of(Objective objective) {
  if (objective == Objective::energy) return {"mJ", 1};
  if (objective == Objective::items_per_s) return {"Mitems/s", 1e6};
  return {objective == Objective::bytes_per_s ? "GB/s" : "GFLOP/s", 1e9};
}

std::string figure_header(Objective objective) {
  if (is_rate(objective)) return unit_of(objective).name;
  return objective == Objective::time ? "time µs" : "energy mJ";
}

std::optional<double> rate_in_unit(const Row& row, Objective objective) {
  if (objective == Objective::time) return std::nullopt;
  if (objective == Objective::energy) return row.energy_mj;
  const auto rate = rate_of(row, work_of(row.metrics, objective));
  return rate ? std::optional(*rate / unit_of(objective).per_s) : std::nullopt;
}

void GroupNames::add(const Row& row) {
  if (first_ == nullptr) first_ = &row;
  devices_[row.backend].insert(device_or_target(row));
  for (const Setting& param : row.params) {
    const expr::Value* other = find_setting(first_->params, param.name);
    if (other == nullptr || *other != param.value) varying_.insert(param.name);
  }
}

std::string GroupNames::device(const Row& row) const {
  if (devices_.at(row.backend).size() == 1) return row.backend;
  return row.backend + " (" + device_or_target(row) + ")";
}

std::string GroupNames::params(const Row& row) const {
  Settings shown = row.params;
  std::erase_if(shown, [&](const Setting& param) { return !varying_.contains(param.name); });
  return to_string(shown);
}

std::string GroupNames::group(const Row& row) const {
  const std::string problem = params(row);
  return problem.empty() ? device(row) : device(row) + " " + problem;
}

std::string listed(std::vector<std::string> items, std::size_t most) {
  if (items.size() > most) {
    items[most - 1] = fmt::format("{} more", items.size() - most + 1);
    items.resize(most);
  }
  if (items.size() < 2) return join(items, "");
  return join(std::span(items).first(items.size() - 1), ", ") + " and " + items.back();
}

std::string listed_cases(const RowList& rows, const Labeller& label_of) {
  constexpr std::size_t most = 4;
  std::vector<std::string> names(rows.size());
  for (std::size_t index = 0; index < std::min(rows.size(), most); ++index)
    names[index] = label_of(*rows[index]);
  std::string text = listed(names, most);
  if (rows.size() < 2 || text.size() <= longest_list) return text;
  return names[0] + " and " + counted(rows.size() - 1, "other case");
}

}  // namespace xrun
