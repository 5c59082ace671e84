// Reads what Nsight Compute prints with --csv --page raw --print-units base.
#include "readers/ncu_log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/tokenizer.hpp>
#include <charconv>
#include <cmath>

#include "api/device.hpp"
#include "common/errors.hpp"
#include "common/text.hpp"

namespace xrun {
namespace {

using Metrics = std::map<std::string, double>;  // of one kernel

struct CounterSource {
  std::optional<double> Counters::* counter;
  const char* metric;
  const char* plus = nullptr;
  const char* minus = nullptr;
};

constexpr std::array percentages{
    CounterSource{&Counters::memory_throughput,
                  "gpu__dram_throughput.avg.pct_of_peak_sustained_elapsed"},
    CounterSource{&Counters::l2_throughput, "lts__throughput.avg.pct_of_peak_sustained_elapsed"},
    CounterSource{&Counters::l1_throughput, "l1tex__throughput.avg.pct_of_peak_sustained_elapsed"},
    CounterSource{&Counters::compute_throughput,
                  "sm__throughput.avg.pct_of_peak_sustained_elapsed"},
    CounterSource{&Counters::matrix_throughput,
                  "sm__pipe_tensor_cycles_active.avg.pct_of_peak_sustained_elapsed"},
    CounterSource{&Counters::l2_hit_rate, "lts__t_sector_hit_rate.pct"},
    CounterSource{&Counters::l1_hit_rate, "l1tex__t_sector_hit_rate.pct"},
    CounterSource{&Counters::achieved_occupancy,
                  "sm__warps_active.avg.pct_of_peak_sustained_active"}};

// The hardware's own counter of bank conflicts also counts clashes with other traffic, which no
// layout avoids. These are counted for each instruction, from its addresses alone.
constexpr std::array counts{
    CounterSource{&Counters::bytes_read, "dram__bytes_read.sum"},
    CounterSource{&Counters::bytes_written, "dram__bytes_write.sum"},
    CounterSource{&Counters::local_bytes, "l1tex__t_bytes_pipe_lsu_mem_local_op_ld.sum",
                  "l1tex__t_bytes_pipe_lsu_mem_local_op_st.sum"},
    CounterSource{&Counters::shared_passes, "memory_l1_wavefronts_shared"},
    CounterSource{&Counters::bank_conflicts, "memory_l1_wavefronts_shared", nullptr,
                  "memory_l1_wavefronts_shared_ideal"},
    CounterSource{&Counters::global_sectors, "memory_l2_theoretical_sectors_global"},
    CounterSource{&Counters::wasted_sectors, "memory_l2_theoretical_sectors_global", nullptr,
                  "memory_l2_theoretical_sectors_global_ideal"},
    CounterSource{&Counters::instructions, "smsp__inst_executed.sum"}};

constexpr double least_stall_share = 0.1;
constexpr const char* duration = "gpu__time_duration.sum";
constexpr std::string_view stall_start = "smsp__average_warps_issue_stalled_";
constexpr std::string_view stall_end = "_per_issue_active.ratio";

std::vector<std::string> csv_cells(std::string_view line) {
  const std::string text(trim(line));
  const boost::tokenizer cells(text, boost::escaped_list_separator<char>("", ",", "\""));
  return {cells.begin(), cells.end()};
}

// A metric that the chip lacks reads "n/a", and is left out.
std::vector<Metrics> kernels_in(std::string_view log) {
  std::vector<Metrics> kernels;
  std::vector<std::string> names;
  for (const std::string_view line : split(log, '\n')) {
    if (line.starts_with("\"ID\","))
      names = csv_cells(replace_all(std::string(line), "dram__bytes_op_", "dram__bytes_"));
    if (!line.starts_with('"') || !leading_number(line.substr(1))) continue;
    const std::vector<std::string> cells = csv_cells(line);
    Metrics& metrics = kernels.emplace_back();
    for (std::size_t at = 0; at < names.size() && cells.size() == names.size(); ++at) {
      const std::string digits = replace_all(cells[at], ",", "");
      double value = 0;
      const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), value);
      if (read.ec == std::errc() && std::isfinite(value)) metrics[names[at]] = value;
    }
    if (!metrics.contains(duration)) throw LimitError("Nsight Compute's output is incomplete");
  }
  return kernels;
}

std::optional<double> total_of(const std::vector<Metrics>& kernels, const CounterSource& source,
                               const std::function<double(const Metrics&)>& weight_of) {
  double total = 0;
  for (const Metrics& kernel : kernels) {
    for (const auto& [name, sign] :
         {std::pair(source.metric, 1), std::pair(source.plus, 1), std::pair(source.minus, -1)}) {
      if (name == nullptr) continue;
      if (!kernel.contains(name)) return std::nullopt;
      total += sign * kernel.at(name) * weight_of(kernel);
    }
  }
  return std::max(total, 0.0);
}

std::map<std::string, double> main_stalls(const std::vector<Metrics>& kernels, double all_ns) {
  std::map<std::string, double> shares;
  for (const Metrics& kernel : kernels) {
    std::map<std::string, double> warps;
    double all_warps = 0;
    for (const auto& [name, value] : kernel) {
      if (!name.starts_with(stall_start) || !name.ends_with(stall_end) || value <= 0) continue;
      warps[name.substr(stall_start.size(), name.size() - stall_start.size() - stall_end.size())] =
          value;
      all_warps += value;
    }
    for (const auto& [reason, value] : warps)
      shares[reason] += value / all_warps * kernel.at(duration) / all_ns;
  }
  // A selected warp is the one that runs.
  std::erase_if(shares, [](const auto& one) {
    return one.first == "selected" || one.second < least_stall_share;
  });
  return shares;
}

void refuse_errors(std::string_view log) {
  if (contains(log, "ERR_NVGPUCTRPERM")) {
    throw MachineError(
        "the driver lets only root read the GPU's counters (ERR_NVGPUCTRPERM); ask the "
        "administrator to load it with NVreg_RestrictProfilingToAdminUsers=0, or run as root (in "
        "a container, with --cap-add=SYS_ADMIN)");
  }
  constexpr std::string_view mark = "==ERROR==";
  for (const std::string_view line : split(log, '\n')) {
    if (line.starts_with(mark))
      throw LimitError(fmt::format("Nsight Compute says: {}", trim(line.substr(mark.size()))));
  }
}

}  // namespace

std::string ncu_metrics() {
  std::vector<std::string> names{duration};
  for (const auto& sources : {percentages, counts}) {
    for (const CounterSource& source : sources) {
      for (const char* name : {source.metric, source.plus, source.minus}) {
        if (name != nullptr && std::ranges::count(names, name) == 0) names.emplace_back(name);
      }
    }
  }
  // Chips differ in the names of these, and the set "detailed" has them all.
  std::erase_if(names, [](const std::string& name) { return name.starts_with("dram__"); });
  return join(names, ",");
}

Counters read_ncu_log(std::string_view log) {
  refuse_errors(log);
  const std::vector<Metrics> kernels = kernels_in(log);
  if (kernels.size() > most_profiled_kernels)
    throw LimitError(fmt::format("the case launches over {} kernels", most_profiled_kernels));
  const auto once = [](const Metrics& /*kernel*/) { return 1.0; };
  const double all_ns = total_of(kernels, {nullptr, duration}, once).value_or(0);
  if (all_ns <= 0) throw LimitError("Nsight Compute saw no kernel");
  Counters counters{.stalls = main_stalls(kernels, all_ns), .kernels = kernels.size()};
  for (const CounterSource& source : counts)
    counters.*source.counter = total_of(kernels, source, once);
  for (const CounterSource& source : percentages) {
    counters.*source.counter = total_of(
        kernels, source, [&](const Metrics& kernel) { return kernel.at(duration) / all_ns / 100; });
  }
  return counters;
}

}  // namespace xrun
