// Prints runs.
#include "report/report.hpp"

#include "report/compose.hpp"
#include "report/records.hpp"

namespace xrun {

Tally print_report(std::span<const Run> runs, const ReportOptions& options, std::ostream& out) {
  std::vector<Analysis> analyses;
  for (const Run& run : runs) analyses.push_back(analyse(run));
  if (options.format == Format::json) {
    print_json(analyses, out);
  } else if (options.format == Format::csv) {
    print_csv(runs, out);
  } else {
    doc::Document document;
    for (const Analysis& analysis : analyses) compose(analysis, options.all_rows, document);
    if (options.format == Format::markdown) {
      doc::print_markdown(document, out);
    } else {
      doc::print_terminal(document, options.colour, out);
    }
  }
  return tally_of(analyses);
}

}  // namespace xrun
