// The table of one group's cases.
#include "report/case_table.hpp"

#include <algorithm>
#include <unordered_set>

#include "report/words.hpp"

namespace xrun {
namespace {

using doc::Text;
using doc::Tone;

constexpr std::size_t largest_whole_group = 24;
constexpr std::size_t rows_at_top = 15;

enum Topic : std::uint8_t { labels, ranking, timing, costs, errors, rates };

class TableBuilder {
 public:
  explicit TableBuilder(const RowList& rows) : rows_(&rows) {}

  // An empty cell is unknown, and a column of nothing else is left out.
  void add(doc::Column column, const std::function<Text(const Row&)>& cell_of) {
    bool known = false;
    for (const Row* row : *rows_) {
      Text cell = cell_of(*row);
      known = known || !cell.text.empty();
      column.cells.push_back(cell.text.empty() ? Text{"-", Tone::faint} : std::move(cell));
    }
    if (known || table_.columns.empty()) table_.columns.push_back(std::move(column));
  }

  void add_figure(Topic topic, std::string header,
                  const std::function<std::string(const Row&)>& text_of,
                  std::string short_header = "") {
    add({std::move(header), {}, true, topic, std::move(short_header)},
        [&](const Row& row) { return Text{text_of(row)}; });
  }

  [[nodiscard]] const RowList& rows() const { return *rows_; }
  doc::Table take() { return std::move(table_); }

 private:
  const RowList* rows_;
  doc::Table table_;
};

// `unclear` would suggest that it may be as good as the baseline.
bool lacks_samples(const Row& row, const GroupAnalysis& group, std::optional<Verdict> verdict) {
  return group.search != nullptr && row.stopped_early == true && verdict == Verdict::unclear;
}

Tone tone_of(std::optional<Verdict> verdict, const Row& row) {
  if (verdict == Verdict::faster && row.status == Status::ok) return Tone::good;
  return verdict == Verdict::slower ? Tone::caution : Tone::plain;
}

Text verdict_cell(const Row& row, const GroupAnalysis& group) {
  std::string text = row.verdict ? word(*row.verdict) : "";
  if (lacks_samples(row, group, row.verdict)) text = stopped_early_mark;
  if (has_same_code_mark(row)) text += text.empty() ? "same code" : "*";
  return {text, row.objective == Objective::time ? tone_of(row.verdict, row) : Tone::plain};
}

// In other words than the verdict on time, which may well be the opposite.
Text rate_verdict_cell(const Row& row, const GroupAnalysis& group) {
  const auto verdict = row.objective_verdict;
  if (!verdict) return {};
  if (lacks_samples(row, group, verdict)) return {stopped_early_mark};
  return {verdict == Verdict::faster   ? "higher"
          : verdict == Verdict::slower ? "lower"
                                       : word(*verdict),
          tone_of(verdict, row)};
}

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

std::string count_text(std::optional<std::int64_t> count) {
  return count ? std::to_string(*count) : "";
}

std::string bytes_text(std::optional<std::int64_t> bytes) {
  return count_text(bytes) + (bytes.value_or(0) != 0 ? " B" : "");
}

std::string spills_text(const Row& row) {
  const Resources& used = row.resources;
  if (used.spill_bytes.value_or(0) > 0) return bytes_text(used.spill_bytes);
  if (!used.spills) return bytes_text(used.spill_bytes);
  return *used.spills ? "yes" : "0";
}

void add_timing(TableBuilder& table, const GroupAnalysis& group) {
  double shortest = 1000;
  for (const Row* row : table.rows()) shortest = std::min(shortest, row->time_us.value_or(1000));
  const int decimals = shortest < 10 ? 2 : shortest < 1000 ? 1 : 0;
  table.add_figure(timing, "time µs",
                   [&](const Row& row) { return format_fixed(row.time_us, decimals); });
  table.add_figure(timing, "ratio", [](const Row& row) { return format_ratio(row.ratio); });
  table.add_figure(timing, "99% interval", [](const Row& row) {
    return row.baseline ? "" : format_interval(row.ratio_ci);
  });
  table.add({"verdict", {}, false, timing},
            [&](const Row& row) { return verdict_cell(row, group); });
}

void add_objective(TableBuilder& table, const GroupAnalysis& group, Objective objective) {
  table.add_figure(ranking, unit_of(objective).name,
                   [&](const Row& row) { return format_figure(rate_in_unit(row, objective)); });
  table.add_figure(ranking, "rate ratio",
                   [](const Row& row) { return format_ratio(row.objective_ratio); });
  table.add({"rate verdict", {}, false, ranking},
            [&](const Row& row) { return rate_verdict_cell(row, group); });
}

void add_ranks(TableBuilder& table, const GroupAnalysis& group, Topic topic) {
  table.add({"rank", {}, false, topic}, [&](const Row& row) {
    const auto rank = group.rank_of(row);
    return rank ? Text{word(*rank), rank == Rank::close ? Tone::plain : Tone::good} : Text();
  });
}

std::optional<std::int64_t> vendor_figure(const Row& row, const std::string& name) {
  const auto found = row.resources.vendor.find(name);
  return found == row.resources.vendor.end() ? std::nullopt : std::optional(found->second);
}

// A figure that only one vendor has goes under that vendor's own word for it.
void add_vendor_figure(TableBuilder& table, const char* header, const std::string& name,
                       bool shown_if_zero) {
  const auto is_shown = [&](const Row* row) {
    return shown_if_zero || vendor_figure(*row, name).value_or(0) != 0;
  };
  if (std::ranges::none_of(table.rows(), is_shown)) return;
  const auto text_of = name.ends_with("_bytes") ? bytes_text : count_text;
  table.add_figure(costs, header,
                   [&](const Row& row) { return text_of(vendor_figure(row, name)); });
}

void add_registers(TableBuilder& table) {
  const auto registers = [](const Row& row) {
    return vendor_figure(row, "vgpr_count") ? "" : count_text(row.resources.registers);
  };
  table.add_figure(costs, "registers", registers, "regs");
  add_vendor_figure(table, "VGPRs", "vgpr_count", true);
  add_vendor_figure(table, "of them AGPRs", "agpr_count", false);
  add_vendor_figure(table, "SGPRs", "sgpr_count", true);
  add_vendor_figure(table, "SIMD", "simd_size", true);
  add_vendor_figure(table, "GRF mode", "grf_count", true);
}

void add_costs(TableBuilder& table, bool compile_only) {
  add_registers(table);
  table.add_figure(costs, "stack",
                   [](const Row& row) { return bytes_text(row.resources.stack_bytes); });
  table.add_figure(costs, "spills", spills_text);
  add_vendor_figure(table, "VGPR spills", "vgpr_spill_count", false);
  add_vendor_figure(table, "SGPR spills", "sgpr_spill_count", false);
  add_vendor_figure(table, "scratch/HW thread", "scratch_bytes", false);
  if (compile_only) {
    table.add_figure(costs, "shared",
                     [](const Row& row) { return bytes_text(row.resources.shared_bytes); });
    table.add_figure(costs, "code",
                     [](const Row& row) { return bytes_text(row.resources.code_bytes); });
  }
  const auto occupancy = [](const Row& row) {
    const std::string percent =
        row.resources.occupancy ? format_fixed(*row.resources.occupancy * 100, 0) : "";
    return percent.empty() ? percent : percent + "%";
  };
  table.add_figure(costs, "occupancy", occupancy, "occ.");
}

void add_errors(TableBuilder& table) {
  const auto has_errors = [](const Row* row) {
    return row->check && (row->check->against == "expected" || row->check->max_abs.value_or(0) > 0);
  };
  if (std::ranges::none_of(table.rows(), has_errors)) return;
  const auto add = [&](const std::string& kind, std::optional<double> CheckResult::* error) {
    table.add_figure(
        errors, "max " + kind + " error",
        [&](const Row& row) { return row.check ? format_figure(*row.check.*error) : ""; },
        "max " + kind);
  };
  add("abs", &CheckResult::max_abs);
  add("rel", &CheckResult::max_rel);
  add("ulp", &CheckResult::max_ulp);
}

void add_rates(TableBuilder& table, Objective shown_already) {
  for (const Objective rate :
       {Objective::bytes_per_s, Objective::flops_per_s, Objective::items_per_s}) {
    if (rate == shown_already) continue;
    table.add_figure(rates, unit_of(rate).name,
                     [&](const Row& row) { return format_figure(rate_in_unit(row, rate)); });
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

doc::Table case_table(const GroupAnalysis& group, const RowList& shown) {
  const Sweeps sweeps = labelling_of(group);
  const bool compile_only = !group.rows[0].device;
  const auto& leaders = group.contenders;
  std::unordered_set<const Row*> winners(leaders.tied.begin(), leaders.tied.end());
  winners.insert(leaders.best);
  if (!leaders.unclear.empty() || group.rows.size() == 1) winners.clear();
  TableBuilder table(shown);
  table.add({"variant", {}, false, labels}, [&](const Row& row) {
    return Text{label_in_table(row, group, sweeps),
                winners.contains(&row) ? Tone::strong : Tone::plain};
  });
  const Objective objective = group.rows[0].objective;
  const bool by_time = objective == Objective::time;
  const Topic first = by_time ? timing : ranking;
  by_time ? add_timing(table, group) : add_objective(table, group, objective);
  if (!by_time || !sweeps.empty() || group.rows.size() > largest_whole_group)
    add_ranks(table, group, first);
  table.add({compile_only ? "status" : "check", {}, false, first}, check_cell);
  if (!by_time) add_timing(table, group);
  add_costs(table, compile_only);
  add_errors(table);
  add_rates(table, objective);
  return table.take();
}

}  // namespace xrun
