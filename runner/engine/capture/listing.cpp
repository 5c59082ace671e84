// Runs a program, and sums up the launches of all its processes.
#include "capture/listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

#include "capture/program.hpp"
#include "common/locks.hpp"
#include "common/text.hpp"
#include "protocol/places.hpp"
#include "readers/elf.hpp"

namespace xrun {
namespace {

struct TimedLaunch {
  std::uint64_t time_ns;
  std::optional<std::uint64_t> number;  // as --launch counts; none in a graph
  bool sampled = false;
  double weight = 1;  // how many launches it stands for
};

struct SeenKernel {
  ListedKernel kernel;
  std::vector<TimedLaunch> timed;
  std::uint64_t* launches_of_symbol = nullptr;
  std::uint64_t in_sampling = 0;
};

struct SeenKernels {
  std::map<std::string, SeenKernel> by_line;
  std::map<std::string, std::uint64_t> launches_by_symbol;
  std::vector<std::pair<hooks::LoggedLaunch, SeenKernel*>> launches;
};

SeenKernel& kernel_of_line(std::string_view line, SeenKernels& seen) {
  SeenKernel& one = seen.by_line[std::string(line)];
  std::vector<std::string_view> parts = split(line, '\t');
  parts.resize(4);
  one.kernel.backend = parts[0];
  one.kernel.device = trim(parts[1]);
  one.kernel.symbol = parts[3];
  one.launches_of_symbol = &seen.launches_by_symbol[one.kernel.symbol];
  return one;
}

void add_process(const fs::path& launches_file, SeenKernels& seen) {
  const std::string names =
      read_file(fs::path(launches_file).replace_extension(hooks::kernels_ending)).value_or("");
  std::vector<SeenKernel*> kernels;
  for (const std::string_view line : split(names, '\n'))
    kernels.push_back(&kernel_of_line(line, seen));
  auto launches = records_of<hooks::LoggedLaunch>(read_file(launches_file).value_or(""));
  std::ranges::stable_sort(launches, {}, &hooks::LoggedLaunch::order);
  std::uint64_t latest_ns = 0;
  for (hooks::LoggedLaunch& launch : launches) {
    if (launch.kernel == 0 || launch.kernel > kernels.size()) continue;
    // Within a process, the order of the calls holds.
    launch.at_ns = latest_ns = std::max(latest_ns, launch.at_ns);
    seen.launches.emplace_back(launch, kernels[launch.kernel - 1]);
  }
}

// In one order over all processes, as --launch counts them.
void number_launches(SeenKernels& seen) {
  std::ranges::stable_sort(seen.launches, {}, [](const auto& one) { return one.first.at_ns; });
  for (const auto& [launch, of] : seen.launches) {
    ++of->kernel.launches;
    if (launch.in_graph) ++of->kernel.in_graphs;
    if (launch.in_sampling) ++of->in_sampling;
    const auto number = launch.in_graph ? std::nullopt : std::optional(++*of->launches_of_symbol);
    if (launch.timed) of->timed.push_back({launch.time_ns, number, launch.in_sampling});
  }
}

double total_ns_of(std::span<const TimedLaunch> timed) {
  double total_ns = 0;
  for (const TimedLaunch& launch : timed)
    total_ns += launch.weight * static_cast<double>(launch.time_ns);
  return total_ns;
}

// The time of the launch at this place, from 0, in the order of the times.
double time_ns_at(std::span<const TimedLaunch> timed, std::uint64_t place) {
  double passed = 0;
  for (const TimedLaunch& launch : timed) {
    passed += launch.weight;
    if (passed > static_cast<double>(place)) return static_cast<double>(launch.time_ns);
  }
  return static_cast<double>(timed.back().time_ns);
}

// Half of the time goes to launches that are at least as long as some launch. This is the first
// that is within 10% of that one. `timed` is in the order of the times.
std::optional<std::uint64_t> typical_launch(std::vector<TimedLaunch> timed) {
  std::erase_if(timed, [](const TimedLaunch& launch) { return !launch.number; });
  const double total_ns = total_ns_of(timed);
  double shorter_ns = 0;
  std::uint64_t middle_ns = 0;
  for (const TimedLaunch& launch : timed) {
    if (2 * shorter_ns <= total_ns) middle_ns = launch.time_ns;
    shorter_ns += launch.weight * static_cast<double>(launch.time_ns);
  }
  std::optional<std::uint64_t> first;
  for (const auto& [time_ns, number, sampled, weight] : timed) {
    const bool is_near = time_ns * 10 >= middle_ns * 9 && time_ns * 10 <= middle_ns * 11;
    if (is_near && (!first || number < first)) first = number;
  }
  return first;
}

ListedKernel summed_up(SeenKernel seen) {
  ListedKernel& kernel = seen.kernel;
  std::vector<TimedLaunch>& timed = seen.timed;
  kernel.timed = timed.size();
  if (timed.empty()) return kernel;
  std::ranges::sort(timed, {}, &TimedLaunch::time_ns);
  const auto sample =
      static_cast<std::uint64_t>(std::ranges::count_if(timed, &TimedLaunch::sampled));
  kernel.estimated = seen.in_sampling - sample;
  // If the sample is empty, the earlier launches stand in for it.
  const std::uint64_t standing_in = sample > 0 ? sample : timed.size();
  for (TimedLaunch& launch : timed) {
    if (launch.sampled || sample == 0)
      launch.weight += static_cast<double>(kernel.estimated) / static_cast<double>(standing_in);
  }
  kernel.total_us = total_ns_of(timed) / 1000;
  const std::uint64_t count = kernel.timed + kernel.estimated;
  kernel.median_us = (time_ns_at(timed, (count - 1) / 2) + time_ns_at(timed, count / 2)) / 2000;
  kernel.typical_launch = typical_launch(std::move(timed));
  return kernel;
}

void add_kernels(SeenKernels seen, KernelList& listing) {
  double all_us = 0;
  std::uint64_t untimed = 0;
  for (auto& [line, one] : seen.by_line) {
    if (one.kernel.launches == 0) continue;
    const ListedKernel& kernel = listing.kernels.emplace_back(summed_up(std::move(one)));
    all_us += kernel.total_us.value_or(0);
    untimed += kernel.launches - kernel.timed - kernel.estimated;
  }
  for (ListedKernel& kernel : listing.kernels) {
    if (kernel.total_us && all_us > 0) kernel.share = *kernel.total_us / all_us;
  }
  std::ranges::stable_sort(listing.kernels, std::greater(), &ListedKernel::total_us);
  if (untimed == 0) return;
  listing.warnings.push_back(fmt::format(
      "the times and shares leave out {} of the launches, which failed or were not seen to end",
      untimed));
}

}  // namespace

KernelList list_kernels(const std::vector<std::string>& command, hooks::Environment more_settings) {
  const ScratchFolder times;
  more_settings.merge(hooks::settings_for_listing(fs::absolute(times.path())));
  KernelList listing{.exit_code = run_watched(command, more_settings)};
  SeenKernels seen;
  std::set<std::string> problems;
  bool unsettled = false;
  std::vector<fs::path> files(fs::directory_iterator(times.path()), {});
  std::ranges::sort(files, {},
                    [](const fs::path& file) { return leading_number(file.filename().string()); });
  for (const fs::path& file : files) {
    if (file.extension() == hooks::launches_ending) add_process(file, seen);
    if (file.extension() == hooks::unsettled_ending) unsettled = true;
    if (file.extension() != hooks::problem_ending) continue;
    const std::string text = read_file(file).value_or("");
    for (const std::string_view line : split(text, '\n')) problems.emplace(line);
  }
  listing.problems.assign(problems.begin(), problems.end());
  number_launches(seen);
  add_kernels(std::move(seen), listing);
  if (unsettled) {
    listing.warnings.emplace_back(
        "a process that uses CUDA still runs, or ended without its exit handlers, so its last "
        "launches may be missing");
  }
  return listing;
}

}  // namespace xrun
