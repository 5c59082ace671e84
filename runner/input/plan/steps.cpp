// Resolves a case's steps: their files, macros and launches, with each repeat written out.
#include <algorithm>
#include <numeric>

#include "common/c_words.hpp"
#include "common/files.hpp"
#include "common/hash.hpp"
#include "common/snapshot.hpp"
#include "plan/buffers.hpp"
#include "plan/sweep.hpp"
#include "spec/fields.hpp"
#include "spec/limits.hpp"

namespace xrun::planning {
namespace {

Geometry resolve_launch(const specs::LaunchSpec& launch, const Names& names) {
  Geometry geometry;
  expr::Int threads = 1;
  const auto take = [&](std::uint64_t factor, const specs::Term& term) {
    threads *= factor;
    if (threads > INT64_MAX) names.fail(term, "the launch has 2**63 threads or more; shrink it");
    return factor;
  };
  Extent cluster{1, 1, 1};
  for (std::size_t axis = 0; axis < launch.cluster.size(); ++axis) {
    cluster.at(axis) = names.whole(*launch.cluster[axis], "cluster", 1);
    geometry.cluster = cluster;
  }
  for (std::size_t axis = 0; axis < launch.offset.size(); ++axis)
    geometry.offset.at(axis) = names.whole(*launch.offset[axis], "offset", 0);
  geometry.cooperative = launch.cooperative && names.truth(*launch.cooperative);
  for (std::size_t axis = 0; axis < launch.block.size(); ++axis) {
    geometry.block.at(axis) =
        take(names.whole(*launch.block[axis], "block", 1), *launch.block[axis]);
  }
  for (std::size_t axis = 0; axis < launch.extent.size(); ++axis) {
    const specs::Term& term = *launch.extent[axis];
    std::uint64_t size = names.whole(term, launch.in_threads ? "threads" : "grid", 1);
    // Threads are rounded up to whole blocks, and those to whole clusters.
    if (launch.in_threads)
      size = ((size - 1) / geometry.block.at(axis) / cluster.at(axis) + 1) * cluster.at(axis);
    geometry.grid.at(axis) = take(size, term);
  }
  return geometry;
}

std::vector<Macro> macros_of(std::span<const Binding> defines) {
  std::vector<Macro> macros;
  macros.reserve(defines.size());
  for (const Binding& define : defines) {
    if (define.axis == nullptr) continue;  // the counter of a repeat
    const auto earlier = std::ranges::find(macros, define.name, &Macro::name);
    if (earlier == macros.end()) {
      macros.push_back({std::string(define.name), define.text});
    } else {
      earlier->text = define.text;
    }
  }
  return macros;
}

std::vector<std::string> options_of(const specs::Twin& twin, const Names& names) {
  std::vector<std::string> options;
  for (const specs::TemplatePtr& option : twin.options) {
    const std::string text = names.render(*option);
    for (const std::string_view piece : split(text, twin.options_in_one_text ? ' ' : '\n')) {
      if (!piece.empty()) options.emplace_back(piece);
    }
  }
  return options;
}

void check_kernel_file(const Context& context, const std::string& file, const Place& place,
                       bool binary = false) {
  if (context.checked == nullptr || !context.checked->kernel_files.insert(file).second) return;
  std::error_code error;
  if (!fs::is_regular_file(file, error))
    fail_at(place, "there is no kernel file " + file + "; paths start at the spec's folder");
  if (binary && !is_compiled(read_file(file, 4).value_or("")))
    fail_at(place, file + " is no cubin; make one with `nvcc -cubin`, or give a source as 'file'");
}

// A library of the user's own may change, so it is followed as a file.
std::optional<std::string> library_in_named_folders(const std::string& name,
                                                    const std::vector<std::string>& options) {
  const std::string words = replace_all(join(options, " "), "-L ", "-L");
  for (const std::string_view word : split(words, ' ')) {
    if (!word.starts_with("-L") || word.size() == 2) continue;
    for (const char* ending : {".so", ".a"}) {
      const fs::path file = frozen(fs::absolute(word.substr(2)) / ("lib" + name + ending));
      std::error_code error;
      if (fs::is_regular_file(file, error)) return file.string();
    }
  }
  return std::nullopt;
}

// A name such as cublas, or else a path.
std::string link_entry(const Context& context, const specs::Template& written, const Step& step) {
  std::string text = context.names.render(written);
  if (text.starts_with("-l")) text.erase(0, 2);
  if (const auto own = library_in_named_folders(text, step.options)) return *own;
  const std::string ending = fs::path(text).extension();
  if (!contains(text, "/") && !contains(text, ".so") && ending != ".a" && ending != ".o")
    return text;
  const std::string file = frozen((context.spec.folder / text).lexically_normal());
  std::error_code error;
  if (context.checked != nullptr && !fs::is_regular_file(file, error)) {
    fail_at(*written.place, "there is no file " + file +
                                " to link; give its path from the spec's "
                                "folder, or a library's bare name, as in `link: [cublas]`");
  }
  return file;
}

// With the step's defines bound, after `first_define`.
Step resolve_step(const Context& context, const specs::StepSpec& written,
                  std::size_t first_define) {
  const Names& names = context.names;
  const specs::Twin& twin = written.twins.at(context.backend);
  Step step{.file = resolve_path(context, *twin.file),
            .kernel = names.render(*twin.name),
            .options = options_of(twin, names),
            .macros = macros_of(names.from(first_define)),
            .host = written.host};
  check_kernel_file(context, step.file, *twin.file->place, twin.binary);
  if (step.kernel.empty() || step.kernel != printable(step.kernel)) {
    fail_at(*twin.name->place, "the kernel's name must be one line of text; write it as in C");
  }
  for (const specs::TemplatePtr& file : twin.earlier_files)
    check_kernel_file(context, step.earlier_files.emplace_back(resolve_path(context, *file)),
                      *file->place);
  for (const specs::TemplatePtr& folder : twin.include)
    step.include_folders.push_back(resolve_path(context, *folder));
  for (const specs::TemplatePtr& entry : twin.link)
    step.link.push_back(link_entry(context, *entry, step));
  if (twin.compiler) {
    step.compiler = specs::choose_word<CompilerChoice>(names.render(*twin.compiler), "compiler",
                                                       *twin.compiler->place);
  }
  if (!step.host) step.geometry = resolve_launch(written.launch, names);
  return step;
}

class StepResolver {
 public:
  StepResolver(const Context& context, Case& item)
      : context_(&context),
        item_(&item),
        first_define_(context.names.size() - context.variant.defines.size()),
        first_counter_(context.names.size()),
        in_place_of_(context.variant.arguments.size()) {
    std::iota(in_place_of_.begin(), in_place_of_.end(), 0);
  }

  std::vector<Argument> resolve() {
    add(context_->variant.steps);
    if (calls_.empty())
      fail_at(*last_repeat_->place, "nothing is launched; 'repeat' at least once");
    if (last_repeat_) item_->repeated_calls = std::move(calls_);
    const auto& written = context_->variant.arguments;
    for (std::size_t place = 0; place < written.size(); ++place) {
      if (in_place_of_[place] != place)
        item_->final_names[written[in_place_of_[place]]->name] = written[place]->name;
    }
    return std::move(counted_values_);
  }

 private:
  void add(const std::vector<specs::StepSpec>& steps) {
    for (const specs::StepSpec& written : steps)
      written.repeat ? add_repeat(written) : add_call(written);
  }

  void add_repeat(const specs::StepSpec& written) {
    Names& names = context_->names;
    last_repeat_ = written.repeat;
    const std::uint64_t passes = names.whole(*written.repeat, "repeat", 0);
    const Binding* same_name = names.find(written.counter);
    const bool hidden = same_name != nullptr && same_name->axis != nullptr;
    if (!written.swap.empty()) check_swap(written);
    const std::size_t outer = names.size();
    for (std::uint64_t pass = 0; pass < passes; ++pass) {
      if (!hidden) names.push({written.counter, expr::Value::integer(pass)});
      add(written.body);
      names.cut_to(outer);
      if (!written.swap.empty())
        std::swap(in_place_of_[written.swap[0]], in_place_of_[written.swap[1]]);
      specs::check_at_most(std::max<std::size_t>(calls_.size(), pass), specs::most_launches,
                           "launches", *written.repeat->place);
    }
  }

  void check_swap(const specs::StepSpec& written) const {
    const auto shape_of = [&](std::size_t index) {
      const Argument buffer = resolve_buffer(*context_, *context_->variant.arguments[index]);
      return std::tuple(buffer.type, buffer.count, buffer.image, buffer.symbol);
    };
    if (shape_of(written.swap[0]) != shape_of(written.swap[1]))
      names().fail(*written.repeat, "the buffers of a 'swap' need the same type and size");
  }

  void add_call(const specs::StepSpec& written) {
    const std::size_t outer = names().size();
    std::vector<std::size_t> arguments;
    for (const std::size_t index : written.arguments) {
      const specs::ArgumentSpec& argument = *context_->variant.arguments[index];
      if (!argument.only.empty() && argument.only != context_->backend) continue;
      // A host function gives its kernels their shared memory itself.
      if (written.host && argument.access == Access::shared) continue;
      arguments.push_back(argument.access == Access::value ? value_now(index)
                                                           : in_place_of_[index]);
    }
    bind_single(written.twins.at(context_->backend).defines, names());
    bind_single(written.defines, names());
    Step step = resolve_step(*context_, written, first_define_);
    names().cut_to(outer);
    step.arguments = arguments;
    calls_.push_back({.geometry = step.geometry, .arguments = std::move(arguments)});
    calls_.back().step = place_of(written, std::move(step));
  }

  // The passes of a repeat share a step for as long as they need the same build.
  std::size_t place_of(const specs::StepSpec& written, Step step) {
    std::vector<Step>& steps = item_->steps;
    if (last_repeat_) {
      Key key;
      key.add(step.file, step.earlier_files, step.kernel, step.options, step.include_folders);
      for (const Macro& macro : step.macros) key.add(macro.text);
      const auto [known, fresh] = steps_.try_emplace({&written, key.digest()}, steps.size());
      if (!fresh) return known->second;
      specs::check_at_most(steps.size() + 1, specs::most_steps, "different builds",
                           *last_repeat_->place);
    }
    steps.push_back(std::move(step));
    return steps.size() - 1;
  }

  std::size_t value_now(std::size_t index) {
    const specs::ArgumentSpec& written = *context_->variant.arguments[index];
    const auto is_read = [&](const Binding& counter) { return value_reads(written, counter.name); };
    if (std::ranges::none_of(names().from(first_counter_), is_read)) return index;
    Argument value = resolve_value(written, names());
    const auto [known, fresh] =
        values_.try_emplace({index, value.value}, in_place_of_.size() + counted_values_.size());
    if (fresh) counted_values_.push_back(std::move(value));
    return known->second;
  }

  [[nodiscard]] Names& names() const { return context_->names; }

  const Context* context_;
  Case* item_;
  std::size_t first_define_;
  std::size_t first_counter_;
  std::vector<std::size_t> in_place_of_;  // the buffer that stands for each, after the swaps so far
  specs::TermPtr last_repeat_;
  std::vector<Call> calls_;
  std::map<std::pair<const specs::StepSpec*, std::string>, std::size_t> steps_;
  std::vector<Argument> counted_values_;
  std::map<std::pair<std::size_t, std::vector<std::byte>>, std::size_t> values_;
};

}  // namespace

std::vector<Argument> resolve_steps(const Context& context, Case& item) {
  return StepResolver(context, item).resolve();
}

}  // namespace xrun::planning
