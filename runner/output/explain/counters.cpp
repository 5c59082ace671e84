// What the device's limits and counters show of a case, and of the difference between two.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "explain/difference.hpp"
#include "report/limits.hpp"
#include "report/words.hpp"

namespace xrun {
namespace {

using Counter = std::optional<double> Counters::*;

std::optional<double> counter_of(const Row& row, Counter counter) {
  return row.counters ? *row.counters.*counter : std::nullopt;
}

std::string as_count(std::optional<double> count) {
  if (count >= 1e9) return format_figure(count.value_or(0) / 1e9) + " billion";
  return count >= 1e6 ? format_figure(count.value_or(0) / 1e6) + " million"
                      : format_fixed(count, 0);
}

std::string as_bytes(std::optional<double> bytes) {
  for (const auto& [unit, size] : {std::pair(" GB", 1e9), {" MB", 1e6}, {" kB", 1e3}}) {
    if (bytes >= size) return format_figure(bytes.value_or(0) / size) + unit;
  }
  return bytes ? format_fixed(bytes, 0) + " B" : "";
}

// What a warp waits for, by Nsight Compute's name of the stall.
std::string awaited(const std::string& stall) {
  const std::map<std::string, std::string> words{
      {"long_scoreboard", "loads from global or local memory"},
      {"short_scoreboard", "shared memory or special functions"},
      {"mio_throttle", "room in the queue to shared memory and special functions"},
      {"lg_throttle", "room in the queue to global and local memory"},
      {"tex_throttle", "room in the queue to the texture unit"},
      {"math_pipe_throttle", "a busy arithmetic unit"},
      {"not_selected", "their turn"},
      {"wait", "the result of an earlier instruction"},
      {"barrier", "a barrier"},
      {"membar", "a memory fence"},
      {"branch_resolving", "a branch"},
      {"no_instruction", "instructions to be fetched"},
      {"imc_miss", "constants to be fetched"},
      {"drain", "their last stores"}};
  return words.contains(stall) ? words.at(stall) : "what Nsight Compute calls " + stall;
}

std::string stall_text(const Counters& counters) {
  if (counters.stalls.empty()) return "";
  const auto& [name, share] =
      *std::ranges::max_element(counters.stalls, {}, [](const auto& one) { return one.second; });
  return fmt::format(" Its warps wait {} of their time for {}.", format_percent(share),
                     awaited(name));
}

std::optional<std::string> busiest_unit(const ChosenCase& chosen) {
  constexpr double bound_share = 0.795;  // what prints as 80%
  if (!chosen.row->counters) return std::nullopt;
  const Counters& counters = *chosen.row->counters;
  const bool by_matrix =
      counters.matrix_throughput >= 0.9 * counters.compute_throughput.value_or(2);
  const std::array units{
      std::pair(counters.memory_throughput, "memory"),
      std::pair(counters.l2_throughput, "the L2 cache"),
      std::pair(counters.l1_throughput, "shared memory and the L1 cache"),
      std::pair(counters.compute_throughput, by_matrix ? "the matrix units" : "its instructions")};
  if (std::ranges::any_of(units, [](const auto& unit) { return !unit.first; })) return std::nullopt;
  // Memory's traffic passes both caches, so it gets the blame whenever it is near its limit.
  const auto& [share, unit] =
      units[0].first >= bound_share ? units[0] : *std::ranges::max_element(units);
  if (share >= bound_share)
    return fmt::format("{} is bound by {}, at {} of the limit.", chosen.label, unit,
                       format_percent(share));
  return fmt::format("{} keeps no unit near its peak; it is busiest with {}, at {}.{}",
                     chosen.label, unit, format_percent(share), stall_text(counters));
}

std::optional<std::string> occupancy_text(const ChosenCase& chosen) {
  const Resources& used = chosen.row->resources;
  const auto achieved = counter_of(*chosen.row, &Counters::achieved_occupancy);
  if (achieved && used.occupancy && *achieved < *used.occupancy / 2) {
    return fmt::format(
        "{} has an occupancy of {}, where {} would fit: it has too few blocks, or they end "
        "unevenly.",
        chosen.label, format_percent(achieved), format_percent(used.occupancy));
  }
  if (!used.occupancy_limit) return std::nullopt;
  return fmt::format("In {}, occupancy is held to {} by {}.", chosen.label,
                     format_percent(used.occupancy),
                     replace_all(word(*used.occupancy_limit), "_", " "));
}

struct Amount {
  const char* name;
  Counter counter;
  std::string (*spell)(std::optional<double>);
  const char* finding = nullptr;  // takes the amount
  Counter whole = nullptr;        // a finding needs it to be a twentieth of this, or else `least`
  double least = 0;
};

constexpr std::array amounts{
    Amount{"memory busy", &Counters::memory_throughput, format_percent},
    Amount{"L2 cache busy", &Counters::l2_throughput, format_percent},
    Amount{"L1 and shared memory busy", &Counters::l1_throughput, format_percent},
    Amount{"compute busy", &Counters::compute_throughput, format_percent},
    Amount{"matrix units busy", &Counters::matrix_throughput, format_percent},
    Amount{"achieved occupancy", &Counters::achieved_occupancy, format_percent},
    Amount{"read from memory", &Counters::bytes_read, as_bytes, "reads {} from memory", nullptr,
           1e6},
    Amount{"written to memory", &Counters::bytes_written, as_bytes},
    Amount{"L2 hit rate", &Counters::l2_hit_rate, format_percent},
    Amount{"L1 hit rate", &Counters::l1_hit_rate, format_percent},
    Amount{"local-memory traffic", &Counters::local_bytes, as_bytes,
           "moves {} to and from local memory"},
    Amount{"bank conflicts", &Counters::bank_conflicts, as_count, "has {} bank conflicts",
           &Counters::shared_passes},
    Amount{"wasted sectors", &Counters::wasted_sectors, as_count,
           "wastes {} sectors of 32 bytes on scattered accesses", &Counters::global_sectors},
    Amount{"warp instructions run", &Counters::instructions, as_count,
           "runs {} warp instructions"}};

// A finding about the case that has more of it. Alone, a case is held against having none.
std::optional<std::string> amount_text(const Amount& amount, const CasePair& cases) {
  const auto of = [&](const ChosenCase& one) { return counter_of(*one.row, amount.counter); };
  const bool alone = is_one_case(cases);
  const auto& [less, more] =
      of(cases.a) > of(cases.b) ? std::tie(cases.b, cases.a) : std::tie(cases.a, cases.b);
  if (amount.finding == nullptr || !of(less)) return std::nullopt;
  const double least =
      amount.whole != nullptr ? counter_of(*more.row, amount.whole).value_or(0) / 20 : amount.least;
  if (of(more) <= least) return std::nullopt;
  const std::string text =
      more.label + " " + fmt::format(fmt::runtime(amount.finding), amount.spell(of(more)));
  const bool is_waste = amount.whole != nullptr || amount.counter == &Counters::local_bytes;
  if (alone) return is_waste ? std::optional(text + ".") : std::nullopt;
  if (of(more) < 1.1 * of(less).value_or(0)) return std::nullopt;
  return fmt::format("{}, against {} in {}.", text, of(less) == 0 ? "none" : amount.spell(of(less)),
                     less.label);
}

}  // namespace

std::vector<MeasuredFigure> measured_figures(const Row& a, const Row& b) {
  std::vector<MeasuredFigure> figures;
  const auto add = [&](const char* name, const auto& text_of) {
    figures.push_back({name, text_of(a), text_of(b)});
  };
  add("time µs", [](const Row& row) { return format_figure(row.time_us); });
  add("energy mJ", [](const Row& row) { return format_figure(row.energy_mj); });
  add("power W", [](const Row& row) { return format_figure(row.power_w); });
  add("share of the memory limit",
      [](const Row& row) { return format_percent(row.bandwidth_share); });
  add("share of the compute limit", flops_share_text);
  for (const Amount& amount : amounts)
    add(amount.name, [&](const Row& row) { return amount.spell(counter_of(row, amount.counter)); });
  return figures;
}

std::vector<std::string> limit_findings(const CasePair& cases) {
  std::vector<std::optional<std::string>> texts;
  for (const auto text_of : {busiest_unit, occupancy_text}) {
    texts.push_back(text_of(cases.a));
    if (!is_one_case(cases)) texts.push_back(text_of(cases.b));
  }
  for (const Amount& amount : amounts) texts.push_back(amount_text(amount, cases));
  std::vector<std::string> findings;
  for (const auto& text : texts) {
    if (text) findings.push_back(*text);
  }
  return findings;
}

}  // namespace xrun
