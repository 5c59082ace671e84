// Reads kernels, launches and steps, each over what the less specific level gave.
#include "spec/steps.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "spec/limits.hpp"
#include "spec/literal.hpp"

namespace xrun::specs {
namespace {

void add_includes(const Fields& fields, const Reader& reader, Twin& twin) {
  std::vector<TemplatePtr> folders;
  for (const Yaml* item : items_of(fields.find("include"))) {
    folders.push_back(read_path(*item, "include", reader.folder));
  }
  twin.include.insert(twin.include.begin(), folders.begin(), folders.end());
  check_at_most(twin.include.size(), most_settings, "include folders", *fields.place());
}

// A list of files is joined in order.
void read_files(const Yaml& node, const std::string& key, const Reader& reader, Twin& twin) {
  twin.earlier_files.clear();
  twin.binary = key == "binary";
  for (const Yaml* item : node.kind == Yaml::Kind::list ? items_of(&node) : std::vector{&node})
    twin.earlier_files.push_back(read_path(*item, key, reader.folder));
  if (twin.earlier_files.empty()) fail_at(*node.place, "the list of files is empty; add one");
  twin.file = twin.earlier_files.back();
  twin.earlier_files.pop_back();
}

void override_twin(const Yaml& node, const std::string& backend, bool host, Reader& reader,
                   Twin& twin) {
  twin.dropped = parse_truth(node.text) == false;
  if (twin.dropped) return;
  if (node.kind != Yaml::Kind::map) {
    read_files(node, backend, reader, twin);
    return;
  }
  const Fields fields(node, "twin");
  if (const Yaml* file = fields.find("file")) read_files(*file, "file", reader, twin);
  if (const Yaml* binary = fields.find("binary")) {
    if (host || backend != "cuda")
      fail_at(*binary->place, "only a CUDA kernel can be a 'binary'; give its source as 'file'");
    if (fields.find("file") != nullptr || binary->kind != Yaml::Kind::scalar)
      fail_at(*binary->place, "'binary' is one cubin, in place of 'file'; keep one path");
    read_files(*binary, "binary", reader, twin);
  }
  fields.read("compiler", twin.compiler);
  if (twin.compiler && (host || backend != "cuda"))
    fail_at(*twin.compiler->place, "only a CUDA kernel has a choice of 'compiler'; remove it");
  if (const Yaml* link = fields.given("link")) {
    if (!host) fail_at(*link->place, "only a 'host' function is linked with libraries; remove it");
    twin.link.clear();
    for (const Yaml* item : items_of(link))
      twin.link.push_back(parse_template(read_text(*item, "link"), item->place));
  }
  fields.read("name", twin.name);
  add_includes(fields, reader, twin);
  twin.defines = overlay(twin.defines, read_defines(fields.find("defines"), reader));
  if (const Yaml* options = fields.given("options")) {
    check_at_most(options->items.size(), most_settings, "options", *options->place);
    twin.options.clear();
    twin.options_in_one_text = options->kind == Yaml::Kind::scalar;
    for (const Yaml* item : items_of(options)) {
      twin.options.push_back(parse_template(read_text(*item, "options"), item->place));
    }
  }
}

void override_kernel(const Yaml& node, Reader& reader, StepSpec& step) {
  Twins& twins = step.twins;
  const auto& backends = reader.options->backends;
  if (node.kind == Yaml::Kind::scalar) {
    const TemplatePtr name = parse_template(read_text(node, "kernel"), node.place);
    for (const std::string& backend : backends) twins[backend].name = name;
    return;
  }
  const Fields fields(node, "kernel", backends);
  for (const std::string& backend : backends) {
    Twin& twin = twins[backend];
    fields.read("name", twin.name);
    add_includes(fields, reader, twin);
    if (const Yaml* own = fields.given(backend))
      override_twin(*own, backend, step.host, reader, twin);
  }
}

void read_dimensions(const Fields& fields, const std::string& key, std::vector<TermPtr>& target) {
  const Yaml* node = fields.find(key);
  if (node == nullptr) return;
  target = read_terms(*node, key);
  if (target.empty() || target.size() > 3) {
    fail_at(*node->place, in_quotes(key) + " takes one to three dimensions; write x, or [x, y, z]");
  }
}

void override_launch(const Yaml& node, LaunchSpec& launch) {
  const Fields fields(node, "launch");
  const bool threads = fields.find("threads") != nullptr;
  const bool grid = fields.find("grid") != nullptr;
  if (threads && grid) {
    fail_at(*node.place,
            "the launch has both 'threads' and 'grid'; keep one ('grid' is in blocks)");
  }
  if (threads || grid) launch.in_threads = threads;
  read_dimensions(fields, threads ? "threads" : "grid", launch.extent);
  read_dimensions(fields, "block", launch.block);
  if (fields.given("cluster") != nullptr) launch.cluster.clear();
  if (fields.given("offset") != nullptr) launch.offset.clear();
  read_dimensions(fields, "cluster", launch.cluster);
  read_dimensions(fields, "offset", launch.offset);
  fields.read("cooperative", launch.cooperative);
}

bool has_kernel(const StepSpec& step, const std::string& backend) {
  if (step.repeat)
    return std::ranges::all_of(step.body,
                               [&](const StepSpec& one) { return has_kernel(one, backend); });
  const auto twin = step.twins.find(backend);
  return twin != step.twins.end() && twin->second.file && !twin->second.dropped;
}

void check_complete(const StepSpec& step, const std::string& owner, const Place& place,
                    const Reader& reader) {
  const std::string key = step.host ? "host" : "kernel";
  bool any = false;
  for (const auto& [backend, twin] : step.twins) {
    if (!has_kernel(step, backend)) continue;
    any = true;
    if (!twin.name)
      fail_at(*twin.file->place, fmt::format("{} has no {} name; add 'name' to '{}'", owner,
                                             step.host ? "function" : "kernel", key));
  }
  if (!any) {
    fail_at(place, fmt::format("{0} has no {1} file; in '{1}', give a path for one of: {2}", owner,
                               key, join(reader.options->backends, ", ")));
  }
  if (!step.host && (step.launch.block.empty() || step.launch.extent.empty())) {
    fail_at(place, owner + " has no " + (step.launch.block.empty() ? "block" : "threads or grid") +
                       "; write `launch: {threads: N, block: B}`");
  }
}

// Results would show a sweep whose values never reached that backend's source.
void refuse_hidden_sweeps(const Twins& twins, const Axes& defines) {
  for (const auto& [backend, twin] : twins) {
    for (const AxisPtr& own : twin.defines) {
      const AxisPtr hidden = find_axis(defines, own->name);
      if (!hidden || hidden == own || (hidden->items.size() == 1 && hidden->ranges.empty()))
        continue;
      fail_at(*own->place, "this would hide the sweep of " + in_quotes(own->name) + " from " +
                               backend + "; remove it, or narrow the sweep with 'where'");
    }
  }
}

std::vector<StepSpec> read_step_list(const Yaml* steps, const StepSpec& whole, Reader& reader,
                                     const Variant& variant);

StepSpec read_repeat(const Yaml& node, const StepSpec& whole, Reader& reader,
                     const Variant& variant) {
  const Fields fields(node, "repeat");
  StepSpec step{.repeat = read_term(fields.need("repeat"), "repeat"), .counter = "iteration"};
  step.body = read_step_list(fields.find("steps"), whole, reader, variant);
  if (step.body.empty()) {
    check_complete(whole, "this repeat", *node.place, reader);
    step.body = {whole};
  }
  if (const Yaml* counter = fields.find("counter")) {
    step.counter = read_text(*counter, "counter");
    if (!is_identifier(step.counter) || std::ranges::count(reader.settings, step.counter) > 0)
      fail_at(*counter->place, "the 'counter' takes a name that no param or define has");
  }
  const Yaml* swap = fields.find("swap");
  if (swap == nullptr) return step;
  step.swap = pick_arguments(variant.arguments, *swap);
  const auto is_written = [&](std::size_t index) {
    const Access access = variant.arguments[index]->access;
    if (variant.arguments[index]->view)
      fail_at(*swap->place, "views cannot be swapped; use buffers of their own");
    return access == Access::out || access == Access::inout || access == Access::scratch;
  };
  if (step.swap.size() != 2 || step.swap[0] == step.swap[1] ||
      !std::ranges::all_of(step.swap, is_written)) {
    fail_at(*swap->place,
            "'swap' takes two buffers, and both are written in turn; give each "
            "`access: inout`, `out` or `scratch`");
  }
  return step;
}

std::vector<StepSpec> read_step_list(const Yaml* steps, const StepSpec& whole, Reader& reader,
                                     const Variant& variant) {
  std::vector<StepSpec> list;
  for (const Yaml* item : items_of(steps)) {
    check_at_most(steps->items.size(), most_steps, "steps", *item->place);
    const auto is_repeat = [](const Yaml::Entry& entry) { return entry.key->text == "repeat"; };
    if (std::ranges::any_of(item->entries, is_repeat)) {
      list.push_back(read_repeat(*item, whole, reader, variant));
      continue;
    }
    static const std::vector<std::string> also{"repeat"};  // to be suggested
    const Fields fields(*item, "step", also);
    StepSpec step = override_step(whole, fields, reader);
    step.defines = read_defines(fields.find("defines"), reader);
    if (const Yaml* names = fields.find("args")) {
      step.arguments = pick_arguments(variant.arguments, *names);
    }
    check_complete(step, "this step", *item->place, reader);
    list.push_back(std::move(step));
  }
  return list;
}

}  // namespace

StepSpec override_step(StepSpec step, const Fields& fields, Reader& reader) {
  const Yaml* kernel = fields.find("kernel");
  const Yaml* host = fields.find("host");
  if (kernel != nullptr && host != nullptr)
    fail_at(*host->place, "'host' takes the place of 'kernel'; make each a variant of its own");
  if (kernel != nullptr || host != nullptr) {
    // A kernel and a host function inherit nothing from each other.
    if (step.host != (host != nullptr)) step.twins.clear();
    step.host = host != nullptr;
    override_kernel(step.host ? *host : *kernel, reader, step);
  }
  if (const Yaml* launch = fields.find("launch")) override_launch(*launch, step.launch);
  return step;
}

void read_steps(const Yaml* steps, const StepSpec& whole, const Place& place, Reader& reader,
                Variant& variant) {
  const std::string owner =
      variant.name == "default" ? "the spec" : "variant " + in_quotes(variant.name);
  refuse_hidden_sweeps(whole.twins, variant.defines);
  if (whole.host && !items_of(steps).empty())
    fail_at(*steps->place, owner + " is a host function, so has no 'steps'; remove them");
  variant.steps = read_step_list(steps, whole, reader, variant);
  if (variant.steps.empty()) {
    check_complete(whole, owner, place, reader);
    variant.steps.push_back(whole);
  }
  for (const std::string& backend : reader.options->backends) {
    const bool dropped = whole.twins.contains(backend) && whole.twins.at(backend).dropped;
    const auto serves = [&](const StepSpec& step) { return has_kernel(step, backend); };
    if (!dropped && std::ranges::all_of(variant.steps, serves)) variant.backends.push_back(backend);
  }
  if (variant.backends.empty()) {
    fail_at(place, owner + " has no backend with a kernel for every step; add the missing file");
  }
}

}  // namespace xrun::specs
