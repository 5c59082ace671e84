// Lists the cases that a run would have.
#include "cli/dry_run.hpp"

#include <fmt/format.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "document/document.hpp"
#include "store/json.hpp"

namespace xrun {
namespace {

Json searches_as_json(std::span<const GroupPlan> plans) {
  const auto or_null = [](const auto& value) { return value ? Json(*value) : Json(nullptr); };
  Json searches = Json::array();
  for (const GroupPlan& plan : plans) {
    if (!plan.search) continue;
    const Target& target = *plan.group.target;
    const Budget& budget = plan.search->budget;
    searches.push_back(
        {{"experiment", plan.group.spec->experiment.name},
         {"params", plan.group.params},
         {"backend", target.language},
         {"device", target.device ? Json(target.device->name) : Json(nullptr)},
         {"target", or_null(target.arch)},
         {"space", or_null(plan.search->space)},
         {"space_estimate", plan.search->space_estimate},
         {"budget", {{"cases", or_null(budget.cases)}, {"seconds", or_null(budget.seconds)}}}});
  }
  return searches;
}

std::string describe_search(const SearchState& search) {
  const Budget& budget = search.budget;
  return fmt::format("A search would try {}, out of {}.",
                     budget.cases ? counted(*budget.cases, "case")
                                  : fmt::format("cases for {:g} s", budget.seconds.value_or(0)),
                     search.space ? std::to_string(*search.space)
                                  : fmt::format("about {:.2g}", search.space_estimate));
}

void print_plan_json(std::span<const GroupPlan> plans) {
  std::cout << R"({"format":)" << results_format << R"(,"cases":[)";
  const char* separator = "\n";
  for (const GroupPlan& plan : plans) {
    if (plan.search) continue;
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
  std::cout << "\n],\"searches\":" << dump(searches_as_json(plans)) << "}\n";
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
  if (plan.search) {
    document.emplace_back(doc::Paragraph{{describe_search(*plan.search)}});
    return;
  }
  doc::Table table{{{"case"}, {"blocks", {}, true}, {"block", {}, true}}};
  const std::size_t shown = std::min(most_rows, plan.own.size());
  for (const std::uint32_t index : std::span(plan.own).first(shown)) {
    const Case subject = resolve_case(group, index);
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
  std::size_t searched = 0;
  bool cut = false;
  for (const GroupPlan& plan : plans) {
    if (plan.own.empty()) continue;
    const std::size_t listed = plan.search ? 0 : plan.own.size();
    cases += listed;
    searched += plan.search ? 1 : 0;
    cut = ++groups > most || listed > most || cut;
    if (groups <= most) add_planned_group(plan, most, document);
  }
  std::vector<std::string> totals;
  if (cases > 0 || searched == 0) {
    totals.push_back(fmt::format("{} in {} would run", counted(cases, "case"),
                                 counted(groups - searched, "group")));
  }
  if (searched > 0) totals.push_back(counted(searched, "group") + " would be searched");
  document.emplace_back(
      doc::Paragraph{{join(totals, ", and ") + (cut ? "; --all lists every one." : ".")}});
  if (options.format == Format::markdown) {
    doc::print_markdown(document, std::cout);
  } else {
    doc::print_terminal(document, options.colour, std::cout);
  }
}

}  // namespace xrun
