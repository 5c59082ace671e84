// Lists the cases that a run would have.
#include "cli/dry_run.hpp"

#include <fmt/core.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "document/document.hpp"
#include "store/json.hpp"

namespace xrun {
namespace {

void print_plan_json(std::span<const GroupPlan> plans) {
  std::cout << R"({"format":)" << results_format << R"(,"cases":[)";
  const char* separator = "\n";
  for (const GroupPlan& plan : plans) {
    const Target& target = *plan.group.target;
    Json planned{{"id", nullptr},
                 {"experiment", plan.group.spec->experiment.name},
                 {"variant", nullptr},
                 {"params", plan.group.params},
                 {"defines", nullptr},
                 {"backend", target.language},
                 {"device", target.device ? Json(target.device->name) : Json(nullptr)},
                 {"target", target.arch ? Json(*target.arch) : Json(nullptr)}};
    for (const std::uint32_t index : plan.own) {
      const Case subject = resolve_case(plan.group, index);
      planned["id"] = subject.id;
      planned["variant"] = subject.variant;
      planned["defines"] = subject.defines;
      std::cout << std::exchange(separator, ",\n") << dump(planned);
    }
  }
  std::cout << "\n]}\n";
}

std::string shape_of(const Case& subject, Extent Geometry::* member) {
  if (is_host_function(subject)) return "-";
  std::vector<std::string> shapes;
  for (const Step& step : subject.steps) {
    const Extent& extent = step.geometry.*member;
    std::string& shape = shapes.emplace_back(std::to_string(extent[0]));
    if (extent[1] > 1 || extent[2] > 1) shape += fmt::format("x{}", extent[1]);
    if (extent[2] > 1) shape += fmt::format("x{}", extent[2]);
  }
  return join(shapes, ", ");
}

void add_planned_group(const GroupPlan& plan, std::size_t most_rows, doc::Document& document) {
  const PlannedGroup& group = plan.group;
  const std::string params = group.params.empty() ? "" : " · " + to_string(group.params);
  document.emplace_back(doc::Heading{
      fmt::format("{}{} · {} · {}{}", group.spec->experiment.name, params, group.target->language,
                  model_of(*group.target), group.target->device ? "" : " (compile only)"),
      2});
  doc::Table table{{{"case"}, {"blocks", {}, true}, {"block", {}, true}}};
  const std::size_t shown = std::min(most_rows, plan.own.size());
  for (const std::uint32_t index : std::span(plan.own).first(shown)) {
    const Case subject = resolve_case(group, index);
    // Only the first column is never cut short.
    doc::add_row(table, {label_of(subject), shape_of(subject, &Geometry::grid),
                         shape_of(subject, &Geometry::block)});
  }
  document.emplace_back(table);
  if (shown < plan.own.size())
    document.emplace_back(doc::Paragraph{{fmt::format("And {} more.", plan.own.size() - shown)}});
}

}  // namespace

void print_plan(std::span<const GroupPlan> plans, const ReportOptions& options) {
  if (options.format == Format::json) {
    print_plan_json(plans);
    return;
  }
  const std::size_t most = options.all_rows ? SIZE_MAX : 20;
  doc::Document document;
  std::size_t cases = 0;
  std::size_t groups = 0;
  bool cut = false;
  for (const GroupPlan& plan : plans) {
    if (plan.own.empty()) continue;
    cases += plan.own.size();
    cut = ++groups > most || plan.own.size() > most || cut;
    if (groups <= most) add_planned_group(plan, most, document);
  }
  document.emplace_back(doc::Paragraph{
      {fmt::format("{} in {} would run{}.", counted(cases, "case"), counted(groups, "group"),
                   cut ? "; --all lists every one" : "")}});
  if (options.format == Format::markdown) {
    doc::print_markdown(document, std::cout);
  } else {
    doc::print_terminal(document, options.colour, std::cout);
  }
}

}  // namespace xrun
