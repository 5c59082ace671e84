// The columns on what a case uses of the device.
#include "report/cost_columns.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "report/words.hpp"

namespace xrun {
namespace {

std::string count_text(std::optional<std::int64_t> count) {
  return count ? std::to_string(*count) : "";
}

std::string bytes_text(std::optional<std::int64_t> bytes) {
  return count_text(bytes) + (bytes.value_or(0) != 0 ? " B" : "");
}

std::string spills_text(const Row& row) {
  const Resources& used = row.resources;
  if (used.spill_bytes.value_or(0) > 0) return bytes_text(used.spill_bytes);
  if (!used.spills) return bytes_text(used.spill_bytes);
  return *used.spills ? "yes" : "0";
}

std::optional<std::int64_t> vendor_figure(const Row& row, const std::string& name) {
  const auto found = row.resources.vendor.find(name);
  return found == row.resources.vendor.end() ? std::nullopt : std::optional(found->second);
}

// A figure that only one vendor has goes under that vendor's own word for it.
void add_vendor_figure(TableBuilder& table, Use use, const char* header, const std::string& name,
                       bool shown_if_zero) {
  const auto is_shown = [&](const Row* row) {
    return shown_if_zero || vendor_figure(*row, name).value_or(0) != 0;
  };
  if (std::ranges::none_of(table.rows(), is_shown)) return;
  const auto text_of = name.ends_with("_bytes") ? bytes_text : count_text;
  table.add_figure(use, header, [&](const Row& row) { return text_of(vendor_figure(row, name)); });
}

void add_registers(TableBuilder& table, Use use) {
  const auto registers = [](const Row& row) {
    return vendor_figure(row, "vgpr_count") ? "" : count_text(row.resources.registers);
  };
  table.add_figure(use, "registers", registers, "regs");
  add_vendor_figure(table, use, "VGPRs", "vgpr_count", true);
  add_vendor_figure(table, use, "of them AGPRs", "agpr_count", false);
  add_vendor_figure(table, use, "SGPRs", "sgpr_count", true);
  add_vendor_figure(table, use, "SIMD", "simd_size", true);
  add_vendor_figure(table, use, "GRF mode", "grf_count", true);
}

// "130M", which is narrower than a count in full.
std::string rough_count(std::optional<double> count) {
  if (!count || *count < 1000) return format_fixed(count, 0);
  const auto [unit, letter] = *count < 1e6   ? std::pair(1e3, "k")
                              : *count < 1e9 ? std::pair(1e6, "M")
                                             : std::pair(1e9, "G");
  return format_figure(*count / unit) + letter;
}

}  // namespace

void add_resources(TableBuilder& table, bool compile_only) {
  // With no device, the registers are the result.
  add_registers(table, compile_only ? Use::essential : Use::registers);
  table.add_figure(Use::spills, "stack",
                   [](const Row& row) { return bytes_text(row.resources.stack_bytes); });
  table.add_figure(Use::spills, "spills", spills_text);
  add_vendor_figure(table, Use::spills, "VGPR spills", "vgpr_spill_count", false);
  add_vendor_figure(table, Use::spills, "SGPR spills", "sgpr_spill_count", false);
  add_vendor_figure(table, Use::spills, "scratch/HW thread", "scratch_bytes", false);
  if (compile_only) {
    table.add_figure(Use::registers, "shared",
                     [](const Row& row) { return bytes_text(row.resources.shared_bytes); });
    table.add_figure(Use::details, "code",
                     [](const Row& row) { return bytes_text(row.resources.code_bytes); });
  }
  table.add_figure(
      Use::occupancy, "occupancy",
      [](const Row& row) { return format_percent(row.resources.occupancy); }, "occ.");
  table.add(Use::occupancy, {.header = "occupancy limited by", .short_header = "occ. limited by"},
            [](const Row& row) {
              const auto limit = row.resources.occupancy_limit;
              return doc::Text{limit ? replace_all(word(*limit), "_", " ") : ""};
            });
}

void add_counters(TableBuilder& table) {
  using Counter = std::optional<double> Counters::*;
  const auto add = [&](const char* header, Counter counter, auto text_of) {
    table.add_figure(Use::counters, header, [&](const Row& row) {
      return row.counters ? text_of(*row.counters.*counter) : "";
    });
  };
  const auto occurs = [&](Counter counter) {
    return std::ranges::any_of(
        table.rows(), [&](const Row* row) { return row->counters && *row->counters.*counter > 0; });
  };
  add("memory busy", &Counters::memory_throughput, format_percent);
  add("compute busy", &Counters::compute_throughput, format_percent);
  // The compiler also borrows these units to copy a few numbers.
  const auto may_multiply = [](const Row* row) { return row->matrix_units != false; };
  if (occurs(&Counters::matrix_throughput) && std::ranges::any_of(table.rows(), may_multiply))
    add("matrix busy", &Counters::matrix_throughput, format_percent);
  if (occurs(&Counters::bank_conflicts))
    add("bank conflicts", &Counters::bank_conflicts, rough_count);
}

}  // namespace xrun
