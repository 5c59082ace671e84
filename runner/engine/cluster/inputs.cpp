// Finds the files that specs read, on a machine that need not have the devices they will run on.
#include "cluster/inputs.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/locks.hpp"
#include "run/spec_files.hpp"

namespace xrun {
namespace {

using Words = std::set<std::string>;

// Every name that the spec's expressions might read, or compare with.
Words words_in(const Spec& spec, const RunOptions& options) {
  std::string text = spec.experiment.spec_text + " " + join(options.architectures, " ");
  for (const Override& setting : options.load.overrides) text += " " + setting.values;
  std::ranges::replace_if(text, [](char c) { return !is_identifier_character(c); }, ' ');
  Words words;
  for (const std::string_view word : split(text, ' ')) words.emplace(word);
  return words;
}

std::vector<Target> imagined_targets(const std::string& language, const Words& words,
                                     const Backends& backends) {
  std::vector<std::string> vendors{"nvidia"};
  if (words.contains("vendor")) vendors.insert(vendors.end(), {"amd", "intel", "cpu"});
  std::vector<std::optional<std::string>> architectures{std::nullopt};
  for (const std::string& word : words.contains("target") ? words : Words()) {
    const auto knows = [&](const auto& backend) { return backend->knows_architecture(word); };
    if (std::ranges::any_of(backends, knows)) architectures.emplace_back(word);
  }
  std::vector<Target> targets;
  for (const std::string& vendor : vendors) {
    for (const auto& arch : architectures) {
      Target target{.provider = language, .language = language, .vendor = vendor, .arch = arch};
      if (words.contains("on_device")) targets.push_back(target);
      target.device = DeviceInfo{.gpu = vendor != "cpu", .compute_units = 64};
      targets.push_back(target);
    }
  }
  return targets;
}

// Where a macro names an include, any header near by may be the one.
void add_headers_under(const fs::path& folder, std::set<fs::path>& files) {
  constexpr int deepest = 2;
  const Words endings{".h", ".hh", ".hpp", ".hxx", ".cuh", ".clh", ".inc", ".inl", ".cu", ".cl"};
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                         error);
  for (; entry != fs::recursive_directory_iterator(); entry.increment(error)) {
    const fs::path& path = entry->path();
    const bool hidden = path.filename().string().starts_with('.');
    if (hidden || entry.depth() >= deepest || fs::exists(path / "manifest.json", error))
      entry.disable_recursion_pending();
    if (endings.contains(path.extension()) && entry->is_regular_file(error)) files.insert(path);
  }
}

class InputFinder {
 public:
  InputFinder(const RunOptions& options, const Backends& backends, std::set<fs::path>& files)
      : options_(&options), backends_(&backends), files_(&files) {}

  void add(Spec& spec) {
    values_.serve(spec);
    const Words words = words_in(spec, *options_);
    std::vector<std::string> problems;
    bool can_run = false;
    for (const auto& backend : *backends_) {
      if (backend->name() != backend->language()) continue;
      for (const Target& target : imagined_targets(backend->name(), words, *backends_)) {
        try {
          can_run = add_cases(spec, target) || can_run;
        } catch (const InputError& error) {
          if (std::ranges::count(problems, std::string(error.what())) == 0)
            problems.emplace_back(error.what());
        }
      }
    }
    // The made-up number of compute units may be all that is wrong.
    if (!can_run && !problems.empty() && !words.contains("compute_units"))
      throw InputError(problems.front());
    for (const std::string& problem : problems) spdlog::warn("on some devices: {}", problem);
  }

 private:
  bool add_cases(const Spec& spec, const Target& target) {
    const std::vector<PlannedGroup> groups = plan_groups(spec, target, options_->variants);
    for (const PlannedGroup& group : groups) {
      for (std::size_t index = 0; index < group.configs.size(); ++index)
        add_case(resolve_case(group, index));
    }
    return !groups.empty();
  }

  void add_case(const Case& subject) {
    for (const Step& step : subject.steps) {
      const Source& source = sources_.of(step);
      if (!seen_.insert(&source).second) continue;
      files_->insert(source.files.begin(), source.files.end());
      for (const std::string& folder : source.folders) add_headers_under(folder, *files_);
      if (!source.complete && warned_.insert(source.name).second) {
        spdlog::warn(
            "a macro or an option names an include of {}; the headers in its folders are copied, "
            "and any other is not",
            printable(source.name));
      }
    }
    for (const std::string& file : data_files(subject)) files_->insert(file);
  }

  const RunOptions* options_;
  const Backends* backends_;
  std::set<fs::path>* files_;
  ScratchFolder scratch_;
  Sources sources_{scratch_.path()};
  PlanningValues values_{value_folders(scratch_.path(),
                                       options_->use_cache ? usable_cache_folder() : std::nullopt,
                                       options_->version)};
  std::set<const Source*> seen_;
  Words warned_;
};

}  // namespace

Inputs find_inputs(const RunOptions& options, const Backends& backends) {
  Inputs inputs;
  InputFinder finder(options, backends, inputs.files);
  for (Spec& spec : load_specs(options, backends)) {
    finder.add(spec);
    if (!spec.search.start_from.empty()) {
      for (const fs::path& file : attempt_files(spec.search.start_from)) inputs.files.insert(file);
    }
    inputs.experiments.push_back(spec.experiment);
  }
  for (const fs::path& file : spec_files(options.specs)) inputs.files.insert(fs::absolute(file));
  return inputs;
}

}  // namespace xrun
