// Prints what `xrun capture` found and saved.
#include "cli/capture_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/flags.hpp"
#include "document/document.hpp"
#include "readers/kernel_names.hpp"
#include "report/words.hpp"
#include "store/json.hpp"

namespace xrun {
namespace {

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json(nullptr);
}

Json kernels_json(const KernelList& listing) {
  Json kernels = Json::array();
  for (const ListedKernel& kernel : listing.kernels) {
    kernels.push_back({{"name", source_name(kernel.symbol)},
                       {"symbol", kernel.symbol},
                       {"backend", kernel.backend},
                       {"device", kernel.device},
                       {"launches", kernel.launches},
                       {"timed_launches", kernel.timed},
                       {"estimated_launches", kernel.estimated},
                       {"graph_launches", kernel.in_graphs},
                       {"total_us", or_null(kernel.total_us)},
                       {"median_us", or_null(kernel.median_us)},
                       {"share", or_null(kernel.share)},
                       {"typical_launch", or_null(kernel.typical_launch)}});
  }
  return kernels;
}

Json saved_json(const SaveResult& saved, std::uint64_t launch) {
  constexpr std::array outcomes{"exact", "close", "unchecked", "unverified", "refused"};
  return {{"name", source_name(saved.symbol)},
          {"symbol", saved.symbol},
          {"launch", launch},
          {"outcome", outcomes.at(static_cast<std::size_t>(saved.outcome))},
          {"spec", or_null(saved.spec)},
          {"reason", saved.reason.empty() ? Json(nullptr) : Json(saved.reason)},
          {"max_abs", or_null(saved.max_abs)},
          {"source_agrees", or_null(saved.source_agrees)}};
}

Json capture_json(const CaptureReport& report) {
  const auto& [listing, saved, launch] = report;
  std::vector<std::string> warnings;
  if (listing) warnings = listing->problems;
  if (listing) std::ranges::copy(listing->warnings, std::back_inserter(warnings));
  if (saved) std::ranges::copy(saved->warnings, std::back_inserter(warnings));
  return {{"program_exit_code", saved ? saved->exit_code : listing.value().exit_code},
          {"kernels", listing ? kernels_json(*listing) : Json(nullptr)},
          {"capture", saved ? saved_json(*saved, launch) : Json(nullptr)},
          {"warnings", warnings}};
}

void add_kernel_tables(const KernelList& listing, doc::Document& document) {
  std::vector<std::pair<std::string, doc::Table>> tables;
  for (const ListedKernel& kernel : listing.kernels) {
    const std::string title = kernel.backend + " on " + kernel.device;
    auto table = std::ranges::find(tables, title, [](const auto& one) { return one.first; });
    if (table == tables.end()) {
      table = tables.insert(table, {title,
                                    {{{"kernel"},
                                      {"launches", {}, true},
                                      {"total ms", {}, true},
                                      {"median µs", {}, true},
                                      {"share", {}, true},
                                      {"typical launch", {}, true}}}});
    }
    const std::string graphs = fmt::format(" ({} in graphs)", kernel.in_graphs);
    const std::string about = kernel.estimated > 0 ? "about " : "";
    doc::add_row(table->second,
                 {short_name(kernel.symbol),
                  std::to_string(kernel.launches) + (kernel.in_graphs > 0 ? graphs : ""),
                  kernel.total_us ? about + format_fixed(*kernel.total_us / 1000, 3) : "-",
                  kernel.median_us ? format_figure(kernel.median_us) : "-",
                  kernel.share ? format_fixed(*kernel.share * 100, 1) + "%" : "-",
                  kernel.typical_launch ? std::to_string(*kernel.typical_launch) : "-"});
  }
  for (auto& [title, table] : tables) {
    document.emplace_back(doc::Heading{title, 2});
    document.emplace_back(std::move(table));
  }
  if (std::ranges::any_of(listing.kernels, [](const auto& one) { return one.estimated > 0; })) {
    document.emplace_back(doc::Paragraph{
        {"A total with \"about\" is of many short launches, of which a random sample was timed. It "
         "can miss or overcount a rare long one; --time-all times each, and slows the program "
         "more."}});
  }
  if (!tables.empty() || !listing.problems.empty()) return;
  document.emplace_back(doc::Paragraph{
      {"No launch of a CUDA or OpenCL kernel was seen. If the program clears its environment, or "
       "sets OCL_ICD_VENDORS or OCL_ICD_FILENAMES, do that before xrun starts."}});
}

std::string replay_sentence(const SaveResult& saved) {
  if (saved.outcome == SaveOutcome::exact)
    return "Its replay gave the program's own outputs exactly.";
  if (saved.outcome == SaveOutcome::unchecked)
    return "Its replay ran, but it has no outputs, so nothing was checked.";
  if (saved.outcome == SaveOutcome::unverified)
    return "Its replay did not pass, so there is no spec.yaml.";
  return "Its replay gave the program's own outputs within the default bound" +
         (saved.max_abs ? fmt::format("; the largest difference is {:.3g}.", *saved.max_abs) : ".");
}

}  // namespace

void print_capture(const CaptureReport& report, Format format) {
  if (format == Format::json) {
    std::cout << dump(capture_json(report)) << '\n';
    return;
  }
  doc::Document document;
  if (report.listing) add_kernel_tables(*report.listing, document);
  if (const auto& saved = report.saved; saved && saved->spec) {
    document.emplace_back(doc::Paragraph{{fmt::format(
        "Saved launch {} of {}. {}{}", report.launch, short_name(saved->symbol),
        replay_sentence(*saved),
        saved->source_agrees == true ? " The variant built from its source passes too." : "")}});
    document.emplace_back(doc::Command{"xrun " + shell_word(saved->spec->string())});
  }
  if (format == Format::markdown) {
    doc::print_markdown(document, std::cout);
  } else {
    doc::print_terminal(document, wants_colour(), std::cout);
  }
}

}  // namespace xrun
