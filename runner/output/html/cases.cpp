// One case's figures, as the page holds them.
#include "html/cases.hpp"

#include "report/case_table.hpp"
#include "report/gain.hpp"
#include "report/words.hpp"
#include "store/fields.hpp"

namespace xrun::html {
namespace {

void drop_unknown(Json& json) {
  Json known = Json::object();
  for (auto& [name, value] : json.get_ref<Json::object_t&>()) {
    if (value.is_object()) drop_unknown(value);
    if (!value.empty()) known[name] = std::move(value);
  }
  json = std::move(known);
}

Json true_or_null(bool value) { return value ? Json(true) : Json(); }

// The baseline's cost over the case's, so above 1 is better.
Json gain_json(const Row& row, Group group, Objective objective) {
  const bool by_time = objective == Objective::time;
  const auto cost_ratio = by_time ? row.ratio : cost_ratio_of(row);
  if (!cost_ratio || *cost_ratio <= 0) return {};
  const double factor = 1 / shown_ratio(row, group, objective).value_or(1);
  Json json{{"factor", factor}, {"verdict", by_time ? row.verdict : row.objective_verdict}};
  if (row.ratio && row.ratio_ci && (*row.ratio_ci)[0] > 0 && !row.baseline) {
    const double work_ratio = *row.ratio / *cost_ratio;
    json["interval"] = Interval{std::min(factor, work_ratio / (*row.ratio_ci)[1]),
                                std::max(factor, work_ratio / (*row.ratio_ci)[0])};
  }
  return json;
}

void add_gains(Json& json, const Row& row, Group group) {
  json["gain"] = gain_json(row, group, row.objective);
  // The interval of the times says nothing about energy.
  if (row.objective == Objective::energy && json["gain"].is_object())
    json["gain"].erase("interval");
  if (row.objective != Objective::time) json["timeGain"] = gain_json(row, group, Objective::time);
}

void add_rates_and_limits(Json& json, const Row& row) {
  json["rates"] = Json::object();
  for (const Objective rate :
       {Objective::bytes_per_s, Objective::flops_per_s, Objective::items_per_s}) {
    json["rates"][unit_of(rate).name] = rate_in_unit(row, rate);
  }
  json["bandwidthShare"] = row.bandwidth_share;
  if (row.matrix_units != true) json["flopsShare"] = row.flops_share;
  json["flopsType"] = row.flops_type;
  json["matrixUnits"] = true_or_null(row.matrix_units == true);
  json["energy"] = row.energy_mj;
  json["power"] = row.power_w;
  json["energySpread"] = row.energy_spread;
  if (row.counters) json["counters"] = Json(row).at("counters");
}

void add_defines(Json& json, const Row& row, const Experiment& experiment) {
  json["defines"] = Json::object();
  for (const auto& [name, value] : row.defines) {
    json[only_follows_others(experiment, row.variant, name) ? "computed" : "defines"][name] = value;
  }
}

}  // namespace

Json case_json(const joint::Column& column, const Row& row) {
  const GroupAnalysis& group = *column.group;
  Json json{{"index", &row - &column.first()},
            {"variant", row.variant},
            {"status", row.status},
            {"standing", column.standing(row)},
            {"rank", group.rank_of(row)},
            {"baseline", true_or_null(row.baseline)},
            {"reference", true_or_null(is_bare_reference(row))},
            {"failed", true_or_null(!ended_as_expected(row))},
            {"sameCode", true_or_null(has_same_code_mark(row))},
            {"stoppedEarly", true_or_null(group.search != nullptr && row.stopped_early == true)},
            {"weakCheck", true_or_null(row.check && row.check->weak == true)},
            {"notSanitized", true_or_null(row.sanitized == false)},
            {"time", row.time_us},
            {"resources", row.resources},
            {"message", row.message},
            {"warnings", row.warnings}};
  if (row.check) {
    json["errors"] = {
        {"abs", row.check->max_abs}, {"rel", row.check->max_rel}, {"ulp", row.check->max_ulp}};
  }
  add_defines(json, row, *column.site->analysis->experiment);
  add_gains(json, row, group.rows);
  add_rates_and_limits(json, row);
  drop_unknown(json);
  return json;
}

}  // namespace xrun::html
