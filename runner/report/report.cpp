// Prints runs.
#include "report/report.hpp"

#include "report/compose.hpp"
#include "report/joint.hpp"
#include "report/records.hpp"

namespace xrun {
namespace {

doc::Document document_of(std::span<const Analysis> analyses, const ReportOptions& options) {
  doc::Document document;
  const bool several = analyses.size() > 1;
  if (!several && !analyses.empty()) compose(analyses[0], options.all_rows, document);
  if (several || (options.joined && joint::is_worth_joining(analyses))) {
    compose_joined(analyses, options.all_rows, document);
  }
  return document;
}

}  // namespace

void print_document(const doc::Document& document, const ReportOptions& options,
                    std::ostream& out) {
  if (options.format == Format::markdown) {
    doc::print_markdown(document, out);
  } else {
    doc::print_terminal(document, options.colour, out);
  }
}

void print_analyses(std::span<const Analysis> analyses, const ReportOptions& options,
                    std::ostream& out) {
  if (options.format == Format::json) {
    print_json(analyses, out);
  } else if (options.format == Format::csv) {
    print_csv(analyses, out);
  } else {
    print_document(document_of(analyses, options), options, out);
  }
}

Tally print_report(std::span<const Run> runs, const ReportOptions& options, std::ostream& out) {
  const auto analyses = analyse(runs);
  print_analyses(analyses, options, out);
  return tally_of(analyses);
}

}  // namespace xrun
