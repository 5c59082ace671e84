// What a report is asked for, and what it tells the exit code.
#pragma once

#include "store/run.hpp"

namespace xrun {

enum class Format : std::uint8_t { table, markdown, json, csv, html, t4 };
constexpr auto words_of(Format /*kind*/) {
  return std::array{"table", "markdown", "json", "csv", "html", "t4"};
}

struct ReportOptions {
  Format format = Format::table;
  bool colour = false;
  bool all_rows = false;             // show every case of a large group, not only its top
  bool joined = false;               // after one run's tables, lay its devices side by side
  std::optional<std::size_t> width;  // none: that of standard output
};

// What the exit code depends on.
struct Tally {
  std::size_t cases = 0;
  std::size_t skipped = 0;
  std::size_t failed = 0;  // did not end as the spec expects
  std::size_t unmet_requirements = 0;
};

}  // namespace xrun
