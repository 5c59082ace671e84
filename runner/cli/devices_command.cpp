// Lists what this machine can run on and compile for.
#include <iostream>
#include <nlohmann/json.hpp>
#include <set>

#include "cli/commands.hpp"
#include "common/cuda_toolkits.hpp"
#include "data/python_process.hpp"
#include "document/document.hpp"
#include "opencl/host_compiler.hpp"
#include "run/targets.hpp"
#include "store/json.hpp"

namespace xrun {
namespace {

// The tool that --sanitize would use, for each backend that has a device.
using Sanitizers = std::map<std::string, std::string>;

Sanitizers find_sanitizers(const Backends& backends, Inventory& all) {
  Sanitizers found;
  std::set<std::string> asked;
  for (const Target& target : all.devices) {
    if (!asked.insert(target.provider).second) continue;
    try {
      found[target.provider] =
          backend_for(backends, target.provider).sanitizer_passes(target).at(0).tool;
    } catch (const MachineError& missing) {
      all.problems.emplace_back(missing.what());
    }
  }
  return found;
}

std::optional<fs::path> find_profiler() { return find_toolkit_program("XRUN_NCU", "ncu"); }

// The programs that build whole CUDA files and host functions: each one's path by its name.
using Compilers = std::map<std::string, std::string>;

Compilers find_compilers(Inventory& all) {
  Compilers found;
  if (const auto nvcc = find_toolkit_program("XRUN_NVCC", "nvcc")) {
    found["nvcc"] = *nvcc;
  } else if (std::ranges::any_of(all.architectures,
                                 [](const auto& arch) { return arch.starts_with("sm_"); })) {
    all.problems.emplace_back(
        "no nvcc; install the CUDA Toolkit for host functions, and for files that NVRTC cannot "
        "take");
  }
  if (const auto cxx = opencl::find_cxx()) found["c++"] = *cxx;
  return found;
}

void print_inventory_json(const Inventory& all, const Sanitizers& sanitizers,
                          const Compilers& compilers) {
  Json devices = Json::array();
  for (const Target& target : all.devices) {
    const DeviceInfo& device = device_of(target);
    devices.push_back({{"selector", selector_of(target)},
                       {"backend", target.language},
                       {"vendor", target.vendor},
                       {"name", device.name},
                       {"target", target.arch ? Json(*target.arch) : Json(nullptr)},
                       {"gpu", device.gpu},
                       {"compute_units", device.compute_units},
                       {"memory_bytes", device.memory_bytes},
                       {"max_buffer_bytes", device.max_buffer_bytes},
                       {"driver", device.driver},
                       {"compiler", target.compiler}});
  }
  const auto python = find_python();
  const auto profiler = find_profiler();
  std::cout << dump({{"devices", devices},
                     {"targets", all.architectures},
                     {"sanitizers", sanitizers},
                     {"compilers", compilers},
                     {"profiler", profiler ? Json(printable(profiler->string())) : Json(nullptr)},
                     {"python", python ? Json(printable(python->string())) : Json(nullptr)},
                     {"problems", all.problems}})
            << '\n';
}

void print_inventory(const Inventory& all, const Sanitizers& sanitizers,
                     const Compilers& compilers) {
  doc::Document document;
  doc::Table table{{{"device"},
                    {"name"},
                    {"vendor"},
                    {"target"},
                    {"units", {}, true},
                    {"memory", {}, true},
                    {"driver"}}};
  for (const Target& target : all.devices) {
    const DeviceInfo& device = device_of(target);
    doc::add_row(table, {selector_of(target), device.name, target.vendor, target.arch.value_or("-"),
                         std::to_string(device.compute_units), format_bytes(device.memory_bytes),
                         device.driver});
  }
  if (!all.devices.empty()) document.emplace_back(table);
  if (!all.architectures.empty()) {
    document.emplace_back(doc::Paragraph{
        {"With --target, xrun compiles for " + join(all.architectures, ", ") + "."}});
  }
  for (const auto& [backend, tool] : sanitizers)
    document.emplace_back(
        doc::Paragraph{{"With --sanitize, " + backend + " kernels also run under " + tool + "."}});
  if (const auto profiler = find_profiler())
    document.emplace_back(doc::Paragraph{
        {"With --profile, cuda kernels also run under " + printable(profiler->string()) + "."}});
  for (const auto& [name, path] : compilers)
    document.emplace_back(doc::Paragraph{{"Host code is built with " + printable(path) + " for " +
                                          (name == "nvcc" ? "CUDA." : "OpenCL.")}});
  if (const auto python = find_python())
    document.emplace_back(
        doc::Paragraph{{"A spec's Python runs in " + printable(python->string()) + "."}});
  doc::Notes problems;
  for (const std::string& problem : all.problems)
    problems.entries.push_back({{"missing"}, {problem}});
  if (!all.problems.empty()) document.emplace_back(problems);
  doc::print_terminal(document, false, std::cout);
}

}  // namespace

int devices_command(const Arguments& arguments, const Backends& backends) {
  Format format = Format::table;
  Flags flags("xrun devices",
              "Lists the devices and compile-only targets here, and what is missing.");
  flags.format(format, {Format::table, Format::json});
  if (!flags.parse(arguments)) return exit_ok;

  Workers workers(std::nullopt);
  Inventory all;
  const auto append = [](auto& to, const auto& from) {
    to.insert(to.end(), from.begin(), from.end());
  };
  for (const Inventory& inventory : take_inventory(backends, workers)) {
    append(all.devices, inventory.devices);
    append(all.architectures, inventory.architectures);
    append(all.problems, inventory.problems);
  }
  const Sanitizers sanitizers = find_sanitizers(backends, all);
  const Compilers compilers = find_compilers(all);
  if (!find_profiler() && std::ranges::count(all.devices, "cuda", &Target::language) > 0)
    all.problems.emplace_back("no ncu; install Nsight Compute (the CUDA Toolkit) for --profile");
  if (!find_python())
    all.problems.emplace_back("no python3; install it with NumPy for specs that use `python`");
  if (format == Format::json) {
    print_inventory_json(all, sanitizers, compilers);
  } else {
    print_inventory(all, sanitizers, compilers);
  }
  return all.devices.empty() && all.architectures.empty() ? exit_machine : exit_ok;
}

}  // namespace xrun
