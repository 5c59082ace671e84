// One run of some specs: planned first, so that every mistake shows before anything is written.
#include "run/coordinator.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/clock.hpp"
#include "common/host.hpp"
#include "run/compromises.hpp"
#include "run/pipeline.hpp"
#include "run/searches.hpp"
#include "spec/limits.hpp"
#include "store/build_files.hpp"

namespace xrun {
namespace {

std::vector<std::string> languages_of(const std::vector<Spec>& specs, const Backends& backends) {
  std::vector<std::string> languages;
  for (const auto& backend : backends) {
    const auto has_kernel = [&](const Spec& spec) {
      return has_kernel_for(spec, backend->language());
    };
    if (std::ranges::any_of(specs, has_kernel)) languages.push_back(backend->language());
  }
  return languages;
}

bool has_host_function(const Spec& spec) {
  return std::ranges::any_of(spec.variants,
                             [](const specs::Variant& variant) { return variant.steps[0].host; });
}

std::vector<Spec>& reading_files(std::vector<Spec>& specs, Sources& sources,
                                 PlanningValues& values) {
  for (Spec& spec : specs) {
    values.serve(spec);
    spec.uses_define = [&sources](const Step& step, const std::string& name) {
      const Source& source = sources.of(step);
      return source.names.all.contains(name) || source.names.pastes || !source.complete ||
             configures_headers(name);
    };
  }
  return specs;
}

}  // namespace

CaseOptions case_options(const RunOptions& options) {
  CaseOptions parsed{.variants = {options.variants.begin(), options.variants.end()},
                     .samples = options.load.samples};
  for (const auto& [name, values] : options.load.overrides) parsed.set[name] = values;
  return parsed;
}

Coordinator::Coordinator(RunOptions options, const Backends& backends)
    : options_(std::move(options)),
      backends_(&backends),
      specs_(load_specs(options_, backends)),
      cache_(options_.use_cache ? usable_cache_folder() : std::nullopt),
      workers_(std::make_unique<Workers>(cache_, std::ranges::any_of(specs_, has_host_function))),
      sources_(workers_->scratch() / "sources"),
      value_folders_(value_folders(workers_->scratch(), cache_, options_.version)),
      values_(value_folders_),
      targets_(
          choose_targets({options_.devices, options_.architectures, languages_of(specs_, backends)},
                         backends, *workers_, notes_)),
      plans_(plan_run(reading_files(specs_, sources_, values_), targets_, options_.variants,
                      options_.shard)) {
  cache_limit_bytes();  // a bad setting is refused before anything runs
  check_start_from(plans_);
  std::vector<std::string> names(targets_.size());
  std::ranges::transform(targets_, names.begin(), target_key);
  for (const Spec& spec : specs_) {
    if (std::ranges::count(plans_, &spec, [](const GroupPlan& plan) { return plan.group.spec; }) >
        0)
      continue;
    const bool has_kernel = std::ranges::any_of(
        targets_, [&](const Target& target) { return has_kernel_for(spec, target.language); });
    const std::string why = printable(fmt::format(
        "{}: {} {}", spec.experiment.spec_file,
        has_kernel ? "`where` leaves no case for" : "it has no kernel for", join(names, ", ")));
    if (!plans_.empty()) {
      spdlog::warn("{}", why);
    } else if (has_kernel) {
      throw InputError(why + "; loosen it, or choose another device");
    } else {
      throw MachineError(why + "; choose another device or target ('xrun devices' lists them)");
    }
  }
}

void Coordinator::ask_for_figures() {
  for (GroupPlan& plan : plans_) {
    const Target& target = *plan.group.target;
    if (!target.device) continue;
    const bool ranks_by_energy = plan.group.spec->objective == Objective::energy;
    if (ranks_by_energy && target.vendor != "nvidia") {
      throw MachineError(printable(fmt::format(
          "{}: `objective: energy` needs an NVIDIA GPU, and {} is none; choose one with --device",
          plan.group.spec->experiment.spec_file, target_key(target))));
    }
    plan.saved_figures = &saved_figures_;
    if (options_.energy && !ranks_by_energy) plan.later_figures.push_back(LaterFigure::energy);
    if (options_.profile) plan.later_figures.push_back(LaterFigure::counters);
  }
  if ((options_.profile || options_.energy) &&
      std::ranges::count(plans_, nullptr, &GroupPlan::saved_figures) == std::ssize(plans_))
    spdlog::warn("--profile and --energy need a device; here the kernels are only compiled");
}

fs::path Coordinator::claim_folder() {
  ask_for_figures();
  std::set<const Target*> checked;
  for (GroupPlan& plan : plans_) {
    const Target& target = *plan.group.target;
    plan.sanitize = options_.sanitize && target.device;
    plan.save_outputs = options_.save_outputs && target.device;
    // A missing tool stops the run here, before anything is written.
    if (plan.sanitize && checked.insert(&target).second)
      std::ignore = backend_for(*backends_, target.provider).sanitizer_passes(target);
  }
  if (options_.sanitize && checked.empty())
    throw MachineError(
        "--sanitize runs the kernels, so it needs a device; here they are only compiled");
  files_read_ = read_sources(plans_, sources_);
  if (options_.out && !options_.resume && has_attempt_at(*options_.out, options_.shard)) {
    throw InputError(printable(options_.out->string()) +
                     " already holds a run; add --resume to continue it, or give another --out");
  }
  values_.try_python(plans_);
  if (options_.out) return *options_.out;
  const fs::path& first = options_.specs.front();
  const fs::path parent =
      fs::path("results") / folder_name(fs::is_directory(first)
                                            ? fs::canonical(first).filename().string()
                                            : specs_.front().experiment.name);
  make_folders(parent);
  const std::string time = utc_now("%Y-%m-%dT%H%M%SZ");
  for (int number = 1;; ++number) {
    fs::path folder = parent / (number == 1 ? time : fmt::format("{}-{}", time, number));
    if (fs::create_directory(folder)) return folder;
  }
}

void Coordinator::run(const fs::path& folder) {
  for (const std::string& note : notes_) spdlog::info("{}", note);
  workers_->reserve(targets_);
  const SavedCases saved = options_.resume ? read_saved_cases(folder) : SavedCases();
  if (options_.resume && (options_.profile || options_.energy))
    saved_figures_ = read_saved_figures(folder);
  const unsigned jobs = options_.jobs.value_or(allowed_cores());
  Searches searches(plans_, folder, options_.shard, sources_, options_.version, jobs);
  if (options_.only_finalists) {
    record_plan(plans_, saved, sources_, options_.version, nullptr);
    if (!add_compromises(plans_) && std::ranges::none_of(plans_, is_unfinished)) return;
  }
  RunWriter writer(folder, manifest());
  if (!options_.only_finalists) record_plan(plans_, saved, sources_, options_.version, &writer);

  std::size_t planned = 0;
  std::size_t to_run = 0;
  const fs::path arrays = fs::absolute(folder) / "arrays";
  const bool has_arrays = options_.save_outputs || fs::exists(arrays);
  for (GroupPlan& plan : plans_) {
    if (has_arrays) plan.arrays_folder = arrays;
    planned += plan.search ? plan.search->budget.cases.value_or(specs::most_configs)
                           : plan.group.configs.size();
    to_run += plan.todo.size();
  }
  const bool has_all_cases = options_.shard.count == 1;
  if (has_all_cases) expect_compromises(plans_);
  Cores cores(jobs);
  Builder builder(*backends_, *workers_, cores, writer, cache_);
  Progress progress(to_run);
  searches.add_to(progress);
  RunContext context{
      *backends_,    *workers_,        cores,
      sources_,      builder,          writer,
      progress,      options_.version, options_.assembly || planned <= most_cases_disassembled,
      value_folders_};
  for (const Target& target : targets_) context.limits[&target];
  run_pipeline(context, plans_, targets_, jobs);
  if (searches.start_second_pass()) run_pipeline(context, plans_, targets_, jobs);
  constexpr int most_rounds = 8;
  for (int round = 0; has_all_cases && round < most_rounds && add_compromises(plans_); ++round)
    run_pipeline(context, plans_, targets_, jobs);
  builder.finish();
  if (options_.save_outputs && fs::exists(arrays))
    spdlog::info("inputs and outputs are in {}", printable((folder / "arrays").string()));
}

std::future<void> Coordinator::dismiss_workers() {
  return std::async(std::launch::async,
                    [workers = std::move(workers_)]() mutable { workers.reset(); });
}

Manifest Coordinator::manifest() {
  Manifest manifest{.version = options_.version,
                    .started = utc_now("%Y-%m-%dT%H:%M:%SZ"),
                    .host = host_name(),
                    .command = options_.command,
                    .options = case_options(options_),
                    .shard = options_.shard,
                    .targets = targets_,
                    .sources = sources_.digests()};
  // The baseline's variant runs whether --variant names it or not.
  for (const GroupPlan& plan : plans_) {
    const PlannedGroup& group = plan.group;
    if (options_.variants.empty()) break;
    manifest.options.variants.insert(
        group.spec->experiment.variants[group.configs[group.baselines[0]].variant]);
  }
  for (const Spec& spec : specs_) {
    const std::set<std::string>& files = files_read_[spec.experiment.name];
    manifest.experiments.emplace_back(spec.experiment).files.assign(files.begin(), files.end());
  }
  return manifest;
}

}  // namespace xrun
