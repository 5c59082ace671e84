// The figures of a row by name, as claims read them and as CSV lists them.
#include "claims/fields.hpp"

#include <algorithm>
#include <cmath>

#include "stats/ranking.hpp"

namespace xrun {
namespace {

template <typename Type>
expr::Value figure_of(const Type& value) {
  if constexpr (requires { value.has_value(); }) {
    return value ? figure_of(*value) : expr::Value();
  } else if constexpr (Worded<Type>) {
    return expr::Value::text(word(value));
  } else if constexpr (std::is_same_v<Type, bool>) {
    return expr::Value::boolean(value);
  } else if constexpr (std::is_integral_v<Type>) {
    return expr::Value::integer(value);
  } else if constexpr (std::is_floating_point_v<Type>) {
    return std::isfinite(value) ? expr::Value::real(value) : expr::Value();
  } else {
    return expr::Value::text(value);
  }
}

template <auto member>
expr::Value read_result(const Row& row) {
  return figure_of(row.*member);
}

template <auto member>
expr::Value read_check(const Row& row) {
  return row.check ? figure_of(*row.check.*member) : expr::Value();
}

template <auto member>
expr::Value read_resource(const Row& row) {
  return figure_of(row.resources.*member);
}

template <auto member>
expr::Value read_counter(const Row& row) {
  return row.counters ? figure_of(*row.counters.*member) : expr::Value();
}

template <auto member>
expr::Value read_rate(const Row& row) {
  return figure_of(rate_of(row, row.metrics.*member));
}

template <std::size_t end>
expr::Value read_ratio_end(const Row& row) {
  return row.ratio_ci ? figure_of((*row.ratio_ci)[end]) : expr::Value();
}

expr::Value read_sample_count(const Row& row) {
  return row.samples_us.empty() ? expr::Value() : figure_of(row.samples_us.size());
}

constexpr std::array field_table{
    Field{"baseline", read_result<&Row::baseline>},
    Field{"status", read_result<&Row::status>},
    Field{"expect", read_result<&Row::expect>},
    Field{"time_us", read_result<&Row::time_us>, true},
    Field{"floor_us", read_result<&Row::floor_us>},
    Field{"samples", read_sample_count},
    Field{"ratio", read_result<&Row::ratio>, true},
    Field{"ratio_low", read_ratio_end<0>, true},
    Field{"ratio_high", read_ratio_end<1>, true},
    Field{"verdict", read_result<&Row::verdict>},
    Field{"same_code", read_result<&Row::same_code>},
    Field{"bytes_per_s", read_rate<&Metrics::bytes>, true},
    Field{"flops_per_s", read_rate<&Metrics::flops>, true},
    Field{"items_per_s", read_rate<&Metrics::items>, true},
    Field{"against", read_check<&CheckResult::against>},
    Field{"mismatches", read_check<&CheckResult::mismatches>},
    Field{"max_abs", read_check<&CheckResult::max_abs>},
    Field{"max_rel", read_check<&CheckResult::max_rel>},
    Field{"max_ulp", read_check<&CheckResult::max_ulp>},
    Field{"twin_agrees", read_check<&CheckResult::twin_agrees>},
    Field{"registers", read_resource<&Resources::registers>},
    Field{"stack_bytes", read_resource<&Resources::stack_bytes>},
    Field{"spills", read_resource<&Resources::spills>},
    Field{"spill_bytes", read_resource<&Resources::spill_bytes>},
    Field{"shared_bytes", read_resource<&Resources::shared_bytes>},
    Field{"constant_bytes", read_resource<&Resources::constant_bytes>},
    Field{"barriers", read_resource<&Resources::barriers>},
    Field{"code_bytes", read_resource<&Resources::code_bytes>},
    Field{"occupancy", read_resource<&Resources::occupancy>},
    Field{"compiler", read_result<&Row::compiler>},
    Field{"host_time", read_result<&Row::host_time>},
    Field{"message", read_result<&Row::message>},
    Field{"bandwidth_share", read_result<&Row::bandwidth_share>, true},
    Field{"flops_share", read_result<&Row::flops_share>, true},
    Field{"occupancy_limit", read_resource<&Resources::occupancy_limit>},
    Field{"energy_mj", read_result<&Row::energy_mj>},
    Field{"power_w", read_result<&Row::power_w>},
    Field{"energy_spread", read_result<&Row::energy_spread>},
    Field{"memory_throughput", read_counter<&Counters::memory_throughput>},
    Field{"l2_throughput", read_counter<&Counters::l2_throughput>},
    Field{"l1_throughput", read_counter<&Counters::l1_throughput>},
    Field{"compute_throughput", read_counter<&Counters::compute_throughput>},
    Field{"matrix_throughput", read_counter<&Counters::matrix_throughput>},
    Field{"bytes_read", read_counter<&Counters::bytes_read>},
    Field{"bytes_written", read_counter<&Counters::bytes_written>},
    Field{"l2_hit_rate", read_counter<&Counters::l2_hit_rate>},
    Field{"l1_hit_rate", read_counter<&Counters::l1_hit_rate>},
    Field{"achieved_occupancy", read_counter<&Counters::achieved_occupancy>},
    Field{"local_bytes", read_counter<&Counters::local_bytes>},
    Field{"shared_passes", read_counter<&Counters::shared_passes>},
    Field{"bank_conflicts", read_counter<&Counters::bank_conflicts>},
    Field{"global_sectors", read_counter<&Counters::global_sectors>},
    Field{"wasted_sectors", read_counter<&Counters::wasted_sectors>},
    Field{"instructions", read_counter<&Counters::instructions>},
};

}  // namespace

std::span<const Field> row_fields() { return field_table; }

const Field* find_field(std::string_view name) {
  const auto* found = std::ranges::find(field_table, name, &Field::name);
  return found == field_table.end() ? nullptr : found;
}

std::optional<double> rate_of(const Row& row, std::optional<double> work) {
  if (!work || row.time_us.value_or(0) < resolution_us(timer_of(row))) return std::nullopt;
  return *work / *row.time_us * 1e6;
}

}  // namespace xrun
