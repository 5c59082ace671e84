// Prints runs in any format, and keeps a run's page in its folder.
#include "cli/show.hpp"

#include <spdlog/spdlog.h>

#include <iostream>

#include "common/files.hpp"
#include "html/page.hpp"
#include "join/print.hpp"
#include "report/t4_results.hpp"

namespace xrun {
namespace {

Tally show_analyses(std::span<const Analysis> analyses, const ReportOptions& options) {
  if (options.format == Format::html) {
    html::print_page(analyses, options.all_rows, std::cout);
  } else if (options.format == Format::t4) {
    for (const std::string& warning : print_t4(analyses, std::cout)) spdlog::warn("{}", warning);
  } else {
    print_analyses(analyses, options, std::cout);
  }
  return tally_of(analyses);
}

}  // namespace

Tally show_runs(std::span<const Run> runs, const ReportOptions& options) {
  return show_analyses(analyse(runs), options);
}

Tally show_and_save(const Run& run, const ReportOptions& options) {
  const std::array analyses{analyse(run)};
  // Before the printing, which a closed pipe may end. The results are safe without the page.
  try {
    write_file(run.folder / "report.html",
               [&](std::ostream& out) { html::print_page(analyses, false, out); });
  } catch (const MachineError& error) {
    spdlog::warn("{}; xrun report --format html prints the page", printable(error.what()));
  }
  return show_analyses(analyses, options);
}

}  // namespace xrun
