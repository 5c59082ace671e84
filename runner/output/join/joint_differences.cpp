// Warns of what differs between sites besides the device.
#include <fmt/format.h>

#include <algorithm>

#include "join/joint.hpp"
#include "report/words.hpp"

namespace xrun::joint {
namespace {

// Which sites have which value of one property.
class Spread {
 public:
  void add(const std::string& value, const Site& site) {
    const auto known = std::ranges::find(sites_, value, &Entry::first);
    (known != sites_.end() ? *known : sites_.emplace_back(value, Entry::second_type()))
        .second.push_back(site.name);
  }
  [[nodiscard]] bool differs() const { return sites_.size() > 1; }
  [[nodiscard]] std::string text() const {
    std::vector<std::string> parts;
    parts.reserve(sites_.size());
    for (const auto& [value, names] : sites_) {
      parts.push_back((value.empty() ? "none" : value) + " on " + listed(names, names.size()));
    }
    return join(parts, "; ");
  }

 private:
  using Entry = std::pair<std::string, std::vector<std::string>>;
  std::vector<Entry> sites_;
};

using Property = std::function<std::optional<std::string>(const Row&)>;

// Tells of the first line in which the property differs, and names the others.
void compare_lines(const Problem& problem, const std::string& what, const Property& value_of,
                   std::vector<std::string>& warnings) {
  std::vector<std::string> labels;
  std::string example;
  for (const Line& line : problem.lines) {
    Spread spread;
    for (std::size_t column = 0; column < line.rows.size(); ++column) {
      const auto value = line.rows[column] != nullptr ? value_of(*line.rows[column]) : std::nullopt;
      if (value) spread.add(*value, *problem.columns[column].site);
    }
    if (!spread.differs()) continue;
    if (labels.empty()) example = spread.text();
    labels.push_back(line.label);
  }
  if (labels.empty()) return;
  std::string names = listed(labels, 4);
  if (names.size() > longest_list) names = listed(labels, 2);
  warnings.push_back(fmt::format("{} for {}{}: {}.", what, names,
                                 labels.size() > 1 ? "; for the first" : "", example));
}

void compare_columns(const Problem& problem, std::vector<std::string>& warnings) {
  Spread params;
  Spread baselines;
  Spread objectives;
  for (std::size_t index = 0; index < problem.columns.size(); ++index) {
    const Column& column = problem.columns[index];
    params.add(to_string(own_params(problem, column)), *column.site);
    if (column.timed()) objectives.add(word(column.first().objective), *column.site);
    const auto baseline = std::ranges::find_if(problem.lines, [&](const Line& line) {
      return line.rows[index] != nullptr && line.rows[index]->baseline;
    });
    if (column.timed() && baseline != problem.lines.end()) {
      baselines.add(baseline->label, *column.site);
    }
  }
  if (params.differs()) warnings.push_back("The params differ: " + params.text() + ".");
  if (objectives.differs()) {
    warnings.push_back("The objectives differ, and each device's best follows its own: " +
                       objectives.text() + ".");
  }
  if (baselines.differs()) {
    warnings.push_back("The baselines differ, so speed-ups do not compare across devices: " +
                       baselines.text() + ".");
  }
}

std::string defines_text(const Row& row) {
  Settings defines = row.defines;
  std::ranges::sort(defines, {}, &Setting::name);
  return to_string(defines);
}

}  // namespace

std::vector<std::string> differences_of(const Problem& problem) {
  std::vector<std::string> warnings;
  compare_columns(problem, warnings);
  std::set<std::string> backends;
  bool native = false;
  for (const Column& column : problem.columns) {
    backends.insert(column.first().backend);
    native = native || std::ranges::count(column.group->rows, Precision::native, &Row::precision);
  }
  for (const std::string& backend : backends) {
    const auto digest = [&](const Row& row) {
      return row.backend == backend ? std::optional(row.source_digest.substr(0, 8)) : std::nullopt;
    };
    compare_lines(problem, "The " + backend + " sources differ", digest, warnings);
  }
  compare_lines(
      problem, "The precision differs", [](const Row& row) { return word(row.precision); },
      warnings);
  compare_lines(problem, "The defines differ", defines_text, warnings);
  if (native) {
    warnings.emplace_back("With precision: native each compiler rounds in its own way.");
  }
  return warnings;
}

std::vector<std::string> differences_of(const Study& study) {
  std::vector<std::string> warnings;
  std::map<std::string, std::vector<std::string>> runs_by_device;
  std::set<std::string> other_specs;
  for (const auto& site : study.sites) {
    const std::string run = std::to_string(site->run + 1);
    runs_by_device[device_title(*site->row)].push_back(run);
    if (site->analysis->experiment->spec_text != study.experiment->spec_text) {
      other_specs.insert("run " + run);
    }
  }
  for (const auto& [device, runs] : runs_by_device) {
    if (runs.size() < 2) continue;
    warnings.push_back(
        fmt::format("Runs {} each have {}; they are shown apart. xrun compare tells what changed.",
                    listed(runs, runs.size()), device));
  }
  if (!other_specs.empty()) {
    warnings.push_back("The spec is different in " +
                       listed({other_specs.begin(), other_specs.end()}, 8) +
                       ", so inputs and checks may differ.");
  }
  return warnings;
}

}  // namespace xrun::joint
