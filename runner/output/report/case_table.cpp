// The table of one group's cases.
#include "report/case_table.hpp"

#include <algorithm>
#include <unordered_set>

#include "report/cost_columns.hpp"
#include "report/gain.hpp"
#include "report/label_columns.hpp"
#include "report/limits.hpp"
#include "report/words.hpp"

namespace xrun {
namespace {

using doc::Text;
using doc::Tone;

constexpr std::size_t largest_whole_group = 24;
constexpr std::size_t rows_at_top = 15;

Text check_cell(const Row& row) {
  const std::string status = word(row.status);
  if (!ended_as_expected(row)) {
    return {row.status == Status::ok ? "ok (unexpected)" : status, Tone::bad};
  }
  if (row.status == Status::skipped || row.status == Status::compiled) return {status, Tone::faint};
  if (row.status != Status::ok) return {status + " (expected)", Tone::caution};
  if (is_bare_reference(row)) return {"reference"};
  return row.check && row.check->against ? Text{"ok", Tone::good}
                                         : Text{"unchecked", Tone::caution};
}

// The further end of the ratio's interval, as a share of the ratio. It holds for a speed-up too.
std::string interval_text(const Row& row, Group group) {
  if (row.baseline || !row.ratio || !row.ratio_ci) return "";
  const auto [low, high] = *row.ratio_ci;
  const double ratio = shown_ratio(row, group, Objective::time).value_or(1);
  const double spread = std::max(high / ratio, ratio / low) - 1;
  // "1.17× faster, ±28%" would read as if it might be slower.
  const bool differs = row.verdict == Verdict::faster || row.verdict == Verdict::slower;
  const double widest = differs ? 1 - std::min(ratio, 1 / ratio) : 1;
  if (spread < widest || low <= 0) return format_spread(spread);
  return ratio < 1 ? format_figure(1 / high) + "–" + format_figure(1 / low) + "× faster"
                   : format_figure(low) + "–" + format_figure(high) + "× slower";
}

std::string energy_text(const Row& row) {
  const std::string spread = row.energy_mj ? format_spread(row.energy_spread) : "";
  return format_figure(row.energy_mj) + (spread.empty() ? "" : " " + spread);
}

void add_timing(TableBuilder& table, const GroupAnalysis& group, bool is_objective) {
  double shortest = 1000;
  for (const Row* row : table.rows()) shortest = std::min(shortest, row->time_us.value_or(1000));
  const int decimals = shortest < 10 ? 2 : shortest < 1000 ? 1 : 0;
  table.add_figure(is_objective ? Use::essential : Use::energy, "time µs",
                   [&](const Row& row) { return format_fixed(row.time_us, decimals); });
  table.add(is_objective ? Use::essential : Use::interval,
            {group.rows[0].device ? gain_header(Objective::time) : "vs baseline"},
            [&](const Row& row) {
              Text cell = gain_cell(row, group, Objective::time);
              if (has_same_code_mark(row)) cell.text += cell.text.empty() ? "same code" : "*";
              return cell;
            });
  table.add_figure(is_objective ? Use::interval : Use::details, "99% interval",
                   [&](const Row& row) { return interval_text(row, group.rows); });
}

void add_objective(TableBuilder& table, const GroupAnalysis& group, Objective objective) {
  table.add_figure(Use::essential, figure_header(objective), [&](const Row& row) {
    return is_rate(objective) ? format_figure(rate_in_unit(row, objective)) : energy_text(row);
  });
  table.add(Use::essential, {gain_header(objective)},
            [&](const Row& row) { return gain_cell(row, group, objective); });
}

void add_ranks(TableBuilder& table, const GroupAnalysis& group) {
  table.add(Use::essential, {"rank"}, [&](const Row& row) {
    const auto rank = group.rank_of(row);
    return rank ? Text{word(*rank), rank == Rank::close ? Tone::plain : Tone::good} : Text();
  });
}

// It may go only if it has nothing to warn of.
void add_checks(TableBuilder& table, bool compile_only) {
  const bool all_well = std::ranges::all_of(table.rows(), [](const Row* row) {
    const std::string text = check_cell(*row).text;
    return text == "ok" || text == "reference" || text == "compiled";
  });
  table.add(all_well && table.rows().size() > 1 ? Use::details : Use::essential,
            {compile_only ? "status" : "check"}, check_cell);
}

void add_errors(TableBuilder& table) {
  const auto has_errors = [](const Row* row) {
    return row->check && (row->check->against == "expected" || row->check->max_abs.value_or(0) > 0);
  };
  if (std::ranges::none_of(table.rows(), has_errors)) return;
  const auto add = [&](Use use, const std::string& kind, auto CheckResult::* error) {
    table.add_figure(
        use, "max " + kind + " error",
        [&](const Row& row) { return row.check ? format_figure(*row.check.*error) : ""; },
        "max " + kind);
  };
  add(Use::details, "abs", &CheckResult::max_abs);
  add(Use::main_error, "rel", &CheckResult::max_rel);
  add(Use::details, "ulp", &CheckResult::max_ulp);
}

void add_rates(TableBuilder& table, Objective shown_already) {
  const auto add = [&](Objective rate) {
    if (rate == shown_already) return;
    table.add_figure(Use::rates, figure_header(rate),
                     [&](const Row& row) { return format_figure(rate_in_unit(row, rate)); });
  };
  add(Objective::bytes_per_s);
  table.add_figure(Use::shares, "of memory limit",
                   [](const Row& row) { return format_percent(row.bandwidth_share); });
  add(Objective::flops_per_s);
  table.add_figure(Use::shares, "of compute limit", flops_share_text);
  add(Objective::items_per_s);
  if (shown_already != Objective::energy)
    table.add_figure(Use::energy, figure_header(Objective::energy), energy_text);
  table.add_figure(Use::energy, "power W",
                   [](const Row& row) { return format_figure(row.power_w); });
}

void stress_winners(std::span<doc::Column> labels, const GroupAnalysis& group,
                    const RowList& shown) {
  if (!group.contenders.unclear.empty() || group.rows.size() == 1) return;
  for (std::size_t index = 0; index < shown.size(); ++index) {
    if (!group.rank_of(*shown[index])) continue;
    for (doc::Column& column : labels) column.cells[index].tone = Tone::strong;
  }
}

}  // namespace

bool is_bare_reference(const Row& row) {
  return row.baseline && row.status == Status::ok && row.check && !row.check->against;
}

bool has_same_code_mark(const Row& row) { return !row.baseline && row.same_code.value_or(false); }

RowList shown_rows(const GroupAnalysis& group, bool all_rows) {
  RowList all = rows_of(group.rows);
  const bool small = all.size() <= largest_whole_group;
  if (small && group.search == nullptr) return all;
  RowList order = ranked(all);
  const std::unordered_set<const Row*> placed(order.begin(), order.end());
  std::ranges::copy_if(all, std::back_inserter(order),
                       [&](const Row* row) { return !placed.contains(row); });
  if (small || all_rows) return order;
  order.resize(rows_at_top);
  const Row* baseline = baseline_of(group.rows);
  if (baseline != nullptr && std::ranges::count(order, baseline) == 0) order.push_back(baseline);
  return order;
}

doc::Table case_table(const GroupAnalysis& group, const RowList& shown, const Sweeps& sweeps) {
  const bool compile_only = !group.rows[0].device;
  const Objective objective = group.rows[0].objective;
  const bool by_time = objective == Objective::time;
  TableBuilder figures(shown);
  by_time ? add_timing(figures, group, true) : add_objective(figures, group, objective);
  if (!by_time || !labelling_of(group).empty() || group.rows.size() > largest_whole_group)
    add_ranks(figures, group);
  add_checks(figures, compile_only);
  if (!by_time) add_timing(figures, group, compile_only);
  add_rates(figures, objective);
  add_counters(figures);
  add_resources(figures, compile_only);
  add_errors(figures);
  doc::Table table{label_columns(shown, sweeps)};
  stress_winners(table.columns, group, shown);
  doc::add_columns(table, figures.take());
  return table;
}

}  // namespace xrun
