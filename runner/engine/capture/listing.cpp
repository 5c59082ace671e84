// Runs a program, and sums up the launches of all its processes.
#include "capture/listing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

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
};

struct SeenKernel {
  ListedKernel kernel;
  std::vector<TimedLaunch> timed;
  std::uint64_t* launches_of_symbol = nullptr;
};

struct SeenKernels {
  std::map<std::string, SeenKernel> by_line;
  std::map<std::string, std::uint64_t> launches_by_symbol;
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
  for (const hooks::LoggedLaunch& launch : launches) {
    if (launch.kernel == 0 || launch.kernel > kernels.size()) continue;
    auto& [kernel, timed, launches_of_symbol] = *kernels[launch.kernel - 1];
    ++kernel.launches;
    if (launch.in_graph) ++kernel.in_graphs;
    const auto number = launch.in_graph ? std::nullopt : std::optional(++*launches_of_symbol);
    if (launch.timed) timed.push_back({launch.time_ns, number});
  }
}

// Half of the time goes to launches that are at least as long as some launch. This is the first
// that is within 10% of that one. `timed` is in the order of the times.
std::optional<std::uint64_t> typical_launch(std::vector<TimedLaunch> timed) {
  std::erase_if(timed, [](const TimedLaunch& launch) { return !launch.number; });
  std::uint64_t total_ns = 0;
  for (const TimedLaunch& launch : timed) total_ns += launch.time_ns;
  std::uint64_t shorter_ns = 0;
  std::uint64_t middle_ns = 0;
  for (const TimedLaunch& launch : timed) {
    if (2 * shorter_ns <= total_ns) middle_ns = launch.time_ns;
    shorter_ns += launch.time_ns;
  }
  std::optional<std::uint64_t> first;
  for (const auto& [time_ns, number] : timed) {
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
  std::uint64_t total_ns = 0;
  for (const TimedLaunch& launch : timed) total_ns += launch.time_ns;
  kernel.total_us = static_cast<double>(total_ns) / 1000;
  const TimedLaunch& lower = timed[(timed.size() - 1) / 2];
  const TimedLaunch& upper = timed[timed.size() / 2];
  kernel.median_us = static_cast<double>(lower.time_ns + upper.time_ns) / 2000;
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
    untimed += kernel.launches - kernel.timed;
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
  add_kernels(std::move(seen), listing);
  if (unsettled) {
    listing.warnings.emplace_back(
        "a process that uses CUDA still runs, or ended without its exit handlers, so its last "
        "launches may be missing");
  }
  return listing;
}

}  // namespace xrun
