// Runs a program, and sums up the launches of all its processes.
#include "capture/listing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "capture/program.hpp"
#include "common/locks.hpp"
#include "common/text.hpp"
#include "protocol/places.hpp"
#include "readers/elf.hpp"

namespace xrun {
namespace {

struct SeenKernel {
  ListedKernel kernel;
  std::vector<std::uint64_t> times_ns;
};
using SeenKernels = std::map<std::string, SeenKernel>;  // by their line in a log

void add_process(const fs::path& launches_file, SeenKernels& seen) {
  const std::string launches = read_file(launches_file).value_or("");
  const std::string names =
      read_file(fs::path(launches_file).replace_extension(hooks::kernels_ending)).value_or("");
  std::vector<SeenKernel*> kernels;
  for (const std::string_view line : split(names, '\n'))
    kernels.push_back(&seen[std::string(line)]);
  for (const auto& launch : records_of<hooks::LoggedLaunch>(launches)) {
    if (launch.kernel == 0 || launch.kernel > kernels.size()) continue;
    auto& [kernel, times_ns] = *kernels[launch.kernel - 1];
    ++kernel.launches;
    if (launch.in_graph) ++kernel.in_graphs;
    if (launch.timed) times_ns.push_back(launch.time_ns);
  }
}

ListedKernel summed_up(const std::string& line, SeenKernel seen) {
  auto& [kernel, times_ns] = seen;
  const std::size_t first = line.find('\t');
  const std::size_t last = line.rfind('\t');
  kernel.backend = line.substr(0, first);
  kernel.device = trim(line.substr(first + 1, last - first - 1));
  kernel.symbol = line.substr(last + 1);
  kernel.timed = times_ns.size();
  if (times_ns.empty()) return kernel;
  std::ranges::sort(times_ns);
  kernel.total_us = static_cast<double>(std::reduce(times_ns.begin(), times_ns.end())) / 1000;
  kernel.median_us =
      static_cast<double>(times_ns[(kernel.timed - 1) / 2] + times_ns[kernel.timed / 2]) / 2000;
  return kernel;
}

void add_kernels(SeenKernels seen, KernelList& listing) {
  double all_us = 0;
  std::uint64_t untimed = 0;
  for (auto& [line, one] : seen) {
    if (one.kernel.launches == 0) continue;
    const ListedKernel& kernel = listing.kernels.emplace_back(summed_up(line, std::move(one)));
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
  for (const fs::path& file : fs::directory_iterator(times.path())) {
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
