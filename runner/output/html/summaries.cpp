// The data of the pictures that sum up a group. Each is made from all its cases, listed or not.
#include "html/summaries.hpp"

#include <algorithm>
#include <cmath>

#include "html/selection.hpp"
#include "report/gain.hpp"
#include "store/fields.hpp"

namespace xrun::html {
namespace {

// A define with more values than a picture has room for has this many neighbours in each place.
std::size_t values_per_place(std::size_t values) {
  constexpr std::size_t most_places = 16;
  return (values + most_places - 1) / most_places;
}

std::string range_text(const expr::Value& first, const expr::Value& last) {
  return first == last ? first.to_string() : first.to_string() + " to " + last.to_string();
}

// Stands for `cases` cases, of which `row` is the best.
Json cell_json(const joint::Column& column, const Row& row, std::size_t cases,
               std::optional<double> loss) {
  const Standing standing = column.standing(row);
  const std::string outcome = standing == Standing::untimed ? word(row.status) : word(standing);
  if (loss) loss = cautious_factor(*loss, row, *column.group->contenders.best);
  return Json::array({&row - &column.first(), outcome, cases,
                      loss ? Json(std::round(*loss * 1e5) / 1e5) : Json()});
}

// One define, as the side of a heat map.
struct MapAxis {
  std::string name;
  std::vector<std::string> labels;
  std::vector<std::size_t> places;  // for each row, among the labels
};

// None unless every row has the define, and with more than one value.
std::optional<MapAxis> axis_of(const std::string& name, const RowList& rows) {
  std::map<std::string, const Row*> firsts;
  std::vector<std::string> texts;
  for (const Row* row : rows) {
    const expr::Value* value = find_setting(row->defines, name);
    if (value == nullptr) return std::nullopt;
    const Row*& first =
        firsts.try_emplace(texts.emplace_back(value->to_string()), row).first->second;
    first = std::min(first, row);
  }
  if (firsts.size() < 2) return std::nullopt;
  RowList order;
  for (const auto& [text, row] : firsts) order.push_back(row);
  const auto value_of = [&](const Row* row) -> const expr::Value& {
    return *find_setting(row->defines, name);
  };
  std::ranges::sort(order, {}, [&](const Row* row) {
    return std::pair(value_of(row).is_number() ? value_of(row).as_real() : 0, row);
  });
  MapAxis axis{name};
  const std::size_t step = values_per_place(order.size());
  std::map<std::string, std::size_t> places;
  for (std::size_t index = 0; index < order.size(); ++index) {
    places[value_of(order[index]).to_string()] = index / step;
    if (index % step != 0) continue;
    const Row* last = order[std::min(index + step, order.size()) - 1];
    axis.labels.push_back(range_text(value_of(order[index]), value_of(last)));
  }
  for (const std::string& text : texts) axis.places.push_back(places[text]);
  return axis;
}

// `rows` are of one variant, the best first.
std::vector<MapAxis> axes_of(const joint::Column& column, const RowList& rows) {
  const Experiment& experiment = *column.site->analysis->experiment;
  std::vector<MapAxis> axes;
  for (const Setting& define : rows[0]->defines) {
    if (only_follows_others(experiment, rows[0]->variant, define.name)) continue;
    if (auto axis = axis_of(define.name, rows)) axes.push_back(std::move(*axis));
  }
  const auto effects = effects_in(*column.group, experiment);
  std::ranges::stable_sort(axes, {}, [&](const MapAxis& axis) {
    return std::ranges::find(effects, axis.name, &DefineEffect::name);
  });
  return axes;
}

// Row by row; null where no case has the two values.
Json map_cells(const joint::Column& column, const RowList& rows, const MapAxis& across,
               const MapAxis& down) {
  std::vector<std::pair<const Row*, std::size_t>> cells(across.labels.size() * down.labels.size());
  for (std::size_t index = 0; index < rows.size(); ++index) {
    auto& [best, count] = cells[(down.places[index] * across.labels.size()) + across.places[index]];
    if (count++ == 0) best = rows[index];
  }
  const auto loss_of = [&](const Row& row) -> std::optional<double> {
    if (!is_right(column.standing(row))) return std::nullopt;
    const double margin = column.site->analysis->experiment->margin;
    const auto ratio = compare_costs(row, *column.group->contenders.best, margin).ratio;
    return ratio ? std::optional(std::max(*ratio, 1.0)) : std::nullopt;
  };
  Json json = Json::array();
  for (const auto& [best, count] : cells)
    json.push_back(best != nullptr ? cell_json(column, *best, count, loss_of(*best)) : Json());
  return json;
}

}  // namespace

Json effects_json(const joint::Column& column) {
  Json json = Json::array();
  for (const DefineEffect& effect : effects_in(*column.group, *column.site->analysis->experiment)) {
    Json values = Json::array();
    const std::size_t step = values_per_place(effect.values.size());
    for (std::span rest(effect.values); !rest.empty();) {
      const auto place = rest.first(std::min(step, rest.size()));
      rest = rest.subspan(place.size());
      std::size_t cases = 0;
      for (const ValueEffect& value : place) cases += value.cases;
      const ValueEffect& best = *std::ranges::min_element(place, {}, [&](const ValueEffect& value) {
        return std::pair(value.loss, value.value != effect.best_value);
      });
      values.push_back({{"text", range_text(place.front().value, place.back().value)},
                        {"cell", cell_json(column, *best.best, cases, best.loss)}});
    }
    json.push_back({{"name", effect.name},
                    {"loss", std::ranges::max(effect.values, {}, &ValueEffect::loss).loss},
                    {"matters", effect.worst.has_value()},
                    {"values", std::move(values)}});
  }
  return json;
}

Json heat_maps_json(const joint::Column& column, std::size_t most_cells) {
  RowList rows = rows_by_merit(column);
  // The winner may be a library call that sweeps nothing.
  const Sweeps sweeps = sweeps_of(rows);
  const auto first = std::ranges::find_if(rows, [&](const Row* row) {
    return sweeps.contains(row->variant) && sweeps.at(row->variant).size() > 1;
  });
  if (first == rows.end() || !is_right(column.standing(**first))) return {};
  const std::string& variant = (*first)->variant;
  std::erase_if(rows, [&](const Row* row) { return row->variant != variant; });
  const auto axes = axes_of(column, rows);
  if (axes.size() < 2) return {};
  Json json{{"variant", variant}, {"axes", Json::array()}, {"maps", Json::array()}};
  std::size_t cells = 0;
  for (std::size_t down = 0; down < axes.size(); ++down) {
    json["axes"].push_back({{"name", axes[down].name}, {"labels", axes[down].labels}});
    for (std::size_t across = 0; across < down && cells < most_cells; ++across) {
      cells += axes[across].labels.size() * axes[down].labels.size();
      json["maps"].push_back({{"across", across},
                              {"down", down},
                              {"cells", map_cells(column, rows, axes[across], axes[down])}});
    }
  }
  return json;
}

Json progress_json(const joint::Column& column) {
  constexpr std::size_t most_steps = 200;
  if (column.group->search == nullptr) return Json::array();
  // Going down the ranking, a case was the best so far if it was tried before all those above it.
  // Of the steps that would be drawn in one place, the last stays.
  const std::size_t stretch = (column.group->rows.size() + most_steps - 1) / most_steps;
  std::vector<Json> steps;
  std::size_t before = column.group->rows.size();
  for (const Row* row : ranked(right_rows(column.group->rows))) {
    const auto index = static_cast<std::size_t>(row - &column.first());
    if (index >= before) continue;
    const auto ratio = shown_ratio(*row, column.group->rows, row->objective);
    if (!ratio || *ratio <= 0) continue;
    if (steps.empty() || index / stretch < before / stretch || index == 0)
      steps.push_back({{"index", index}, {"gain", 1 / *ratio}});
    before = index;
  }
  std::ranges::reverse(steps);
  return steps;
}

}  // namespace xrun::html
