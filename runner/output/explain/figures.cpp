// The figures of two cases, side by side.
#include <fmt/format.h>

#include <cmath>

#include "explain/difference.hpp"
#include "report/words.hpp"

namespace xrun {
namespace {

std::optional<std::int64_t> own_figure(const Row& row, const std::string& name) {
  if (!row.resources.vendor.contains(name)) return std::nullopt;
  return row.resources.vendor.at(name);
}

void add_vendor_figures(const Row& a, const Row& b, std::vector<Figure>& figures) {
  const std::map<std::string, std::string> nouns{
      {"simd_size", "SIMD width"},
      {"scratch_bytes", "scratch space of a hardware thread, in bytes,"},
      {"vgpr_spill_count", "count of VGPR spills"},
      {"sgpr_spill_count", "count of SGPR spills"}};
  auto names = a.resources.vendor;
  names.insert(b.resources.vendor.begin(), b.resources.vendor.end());
  for (const auto& [name, unused] : names) {
    Figure figure{a.vendor + " " + name, own_figure(a, name), own_figure(b, name)};
    if (nouns.contains(name)) figure.noun = nouns.at(name);
    if (figure.a != figure.b) figures.push_back(std::move(figure));
  }
}

void add_figure_row(const Figure& figure, doc::Table& table) {
  if (!figure.a && !figure.b) return;
  const auto text = [&](std::optional<std::int64_t> value) {
    return value ? std::to_string(*value) + figure.unit : "-";
  };
  const bool changed = figure.a && figure.b && figure.a != figure.b;
  const std::string unit = figure.unit == "%" ? " points" : figure.unit;
  doc::add_row(table, {figure.name, text(figure.a), text(figure.b),
                       changed ? fmt::format("{:+}{}", *figure.b - *figure.a, unit) : ""});
}

}  // namespace

std::vector<Figure> resource_figures(const Row& a, const Row& b) {
  const auto percent = [](const Row& row) -> std::optional<std::int64_t> {
    if (!row.resources.occupancy) return std::nullopt;
    return std::llrint(*row.resources.occupancy * 100);
  };
  const Resources& x = a.resources;
  const Resources& y = b.resources;
  std::vector<Figure> figures{
      {"registers", x.registers, y.registers, "", "count of registers for each thread"},
      {"stack", x.stack_bytes, y.stack_bytes, " B"},
      {"spill stores", x.spill_bytes, y.spill_bytes, " B"},
      {"shared memory", x.shared_bytes, y.shared_bytes, " B", "shared memory of a block"},
      {"constant memory", x.constant_bytes, y.constant_bytes, " B"},
      {"code", x.code_bytes, y.code_bytes, " B"},
      {"occupancy", percent(a), percent(b), "%", "theoretical occupancy"}};
  add_vendor_figures(a, b, figures);
  return figures;
}

std::vector<Figure> instruction_figures(const Instructions& a, const Instructions& b) {
  using enum InstructionKind;
  const std::map<InstructionKind, std::string> names{{local, "local-memory accesses"},
                                                     {shared, "shared-memory accesses"},
                                                     {global, "global-memory accesses"},
                                                     {generic, "generic-address accesses"},
                                                     {constant, "constant loads"},
                                                     {call, "calls"},
                                                     {branch, "branches"},
                                                     {special, "special functions"},
                                                     {barrier, "barriers"}};
  std::vector<Figure> figures{
      {a.language + " instructions (static)", a.total, b.total, "", "instructions in all"}};
  for (const auto& [kind, name] : names) {
    const auto count = [wanted = kind](const Instructions& code) {
      return code.counts.contains(wanted) ? code.counts.at(wanted) : 0;
    };
    if (count(a) + count(b) > 0) figures.push_back({"  " + name, count(a), count(b), "", name});
  }
  return figures;
}

doc::Table difference_table(const CaseDifference& difference) {
  const Row& a = *difference.cases.a.row;
  const Row& b = *difference.cases.b.row;
  doc::Table table{{{"figure"},
                    {difference.cases.a.label, {}, true},
                    {difference.cases.b.label, {}, true},
                    {"change", {}, true}}};
  doc::add_row(table, {"status", word(a.status), word(b.status), ""});
  for (const auto& [name, first, second] : measured_figures(a, b)) {
    if (first.empty() && second.empty()) continue;
    doc::add_row(table, {name, first.empty() ? "-" : first, second.empty() ? "-" : second, ""});
  }
  for (const Figure& figure : resource_figures(a, b)) add_figure_row(figure, table);
  if (difference.code) {
    for (const Figure& figure :
         instruction_figures(difference.code->front(), difference.code->back())) {
      add_figure_row(figure, table);
    }
  }
  if (is_one_case(difference.cases)) table.columns.resize(2);
  return table;
}

}  // namespace xrun
