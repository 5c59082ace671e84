// Says why a program that ran to its end left no saved launch.
#include "capture/absence.hpp"

#include <fmt/format.h>

#include "common/errors.hpp"
#include "common/text.hpp"
#include "readers/kernel_names.hpp"

namespace xrun {

std::string explain_absence(const SaveOptions& options, const KernelList& listing) {
  std::uint64_t direct = 0;
  std::uint64_t in_graphs = 0;
  std::vector<std::string> names;
  for (const ListedKernel& kernel : listing.kernels) {
    names.push_back(short_name(kernel.symbol));
    if (!names_kernel(options.kernel, kernel.symbol)) continue;
    direct += kernel.launches - kernel.in_graphs;
    in_graphs += kernel.in_graphs;
  }
  if (!listing.problems.empty()) throw MachineError(listing.problems[0]);
  if (direct >= options.launch)
    return "the launch was made in a way that capture cannot follow, or its record was not written";
  if (in_graphs > 0) {
    return fmt::format(
        "{} of its launches are inside CUDA graphs, which are only listed, and {} outside; run the "
        "program without graphs",
        in_graphs, direct);
  }
  if (listing.exit_code != 0) return "the program failed before that launch was seen";
  if (direct > 0) {
    throw InputError(fmt::format("--launch {}: the program launched {} only {}", options.launch,
                                 options.kernel, counted(direct, "time")));
  }
  throw InputError(fmt::format("--kernel {}: the program launched no {}", options.kernel,
                               names.empty() ? "CUDA or OpenCL kernel at all"
                                             : "such kernel; " + suggest(options.kernel, names)));
}

}  // namespace xrun
