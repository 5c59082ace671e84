// Gives each build that is asked for, compiling it at most once.
#include "compile/builder.hpp"

#include <fmt/format.h>

#include <cmath>

#include "common/clock.hpp"
#include "common/errors.hpp"
#include "common/hash.hpp"
#include "common/host.hpp"
#include "common/stop.hpp"
#include "common/text.hpp"
#include "store/run.hpp"

namespace xrun {
namespace {

// An entry holds what this very program read from the compiler's output, in its own encoding.
const std::string& program_stamp() {
  static const std::string stamp =
      Key()
          .add(fs::file_size(this_program),
               fs::last_write_time(this_program).time_since_epoch().count())
          .digest();
  return stamp;
}

void add_variables(Key& key, std::string_view names) {
  for (const std::string_view name : split(names, ' '))
    key.add(environment(std::string(name).c_str()));
}

// Through these, a user adds options to every build, unseen by the spec. Empty if none is set.
std::string options_in_environment(const Target& target) {
  const std::string_view names =
      target.language == "cuda"
          ? "NVCC_PREPEND_FLAGS NVCC_APPEND_FLAGS"
          : "POCL_EXTRA_BUILD_FLAGS AMD_OCL_BUILD_OPTIONS AMD_OCL_BUILD_OPTIONS_APPEND";
  std::string text;
  for (const std::string_view name : split(names, ' ')) {
    if (const auto options = environment(std::string(name).c_str()))
      text += fmt::format("|{}={}", name, *options);
  }
  return text;
}

// Whether xrun knows of every file that the build reads. nvcc lists them, and OpenCL does not.
bool can_be_kept(const BuildJob& job) {
  return job.source->complete &&
         (job.target->language == "cuda" || options_in_environment(*job.target).empty());
}

void set_key(BuildJob& job) {
  const BuildRequest& request = job.request;
  Key key;
  key.add(program_stamp(), job.target->provider, toolchain_of(*job.target),
          job.source->named_digest, request.kernel, request.options, request.include_folders,
          request.constants, request.precision, request.max_registers, request.disassemble);
  for (const Macro& macro : job.macros) key.add(macro.name, macro.text);
  // Two installations of a compiler may give one version, and differ in their patches or headers.
  add_variables(key, "XRUN_NVRTC CUDA_HOME CUDA_PATH LD_LIBRARY_PATH");
  if (runs_a_program(request)) {
    key.add(request.host, request.link, job.linked_digests);
    // These decide which compiler runs, and where it looks.
    add_variables(key,
                  "PATH XRUN_NVCC XRUN_CXX CPATH CPLUS_INCLUDE_PATH LIBRARY_PATH NVCC_CCBIN "
                  "INCLUDES SYSTEM_INCLUDES PTXAS_FLAGS");
  }
  job.key = key.digest(cache_key_digits);
}

std::string stamp_of(const std::string& file) {
  std::error_code gone;
  return fmt::format("{} {}", fs::file_size(file, gone),
                     fs::last_write_time(file, gone).time_since_epoch().count());
}

bool read_nothing_that_changed(const Build& build) {
  return std::ranges::all_of(build.files_read,
                             [](const auto& file) { return stamp_of(file.first) == file.second; });
}

// A source that defines the macro itself runs the same code at every configuration of a sweep.
void warn_of_redefinitions(const BuildJob& job, Build& build) {
  for (const std::string_view line : split(build.log, '\n')) {
    if (!contains(line, "redefin")) continue;
    for (const Macro& macro : job.macros) {
      if (!contains(line, "'" + macro.name + "'") && !contains(line, "\"" + macro.name + "\""))
        continue;
      build.warnings.push_back(
          fmt::format("the source defines {0} itself, so the spec's value has no effect; put "
                      "#ifndef {0} around it",
                      macro.name));
    }
  }
}

}  // namespace

std::string toolchain_of(const Target& target) {
  return fmt::format("{}|{}|{}|{}{}", target_key(target), target.arch.value_or(""), target.compiler,
                     target.device ? target.device->driver : "", options_in_environment(target));
}

BuildJob make_job(const Case& subject, const Step& step, const Target& target, Sources& sources,
                  bool disassemble, double timeout_s) {
  const Source& source = sources.of(step);
  BuildJob job{.target = &target,
               .source = &source,
               .macros = step.macros,
               .request = {.file_name = source.name,
                           .kernel = step.kernel,
                           .options = step.options,
                           .include_folders = source.folders,
                           .precision = subject.precision,
                           .max_registers = subject.max_registers,
                           .disassemble = disassemble,
                           .compiler = step.compiler,
                           .host = step.host,
                           .link = step.link},
               .timeout_s = timeout_s};
  for (const std::size_t index : step.arguments) {
    const Argument& argument = subject.arguments[index];
    if (argument.access == Access::constant && !step.host)
      job.request.constants.push_back(argument.name);
    if (!argument.symbol.empty()) job.request.constants.push_back(argument.symbol);
  }
  for (const std::string& entry : step.link) {
    if (entry.starts_with('/')) job.linked_digests.push_back(sources.data_digest(entry));
  }
  set_key(job);
  return job;
}

FileDescriptor lock_gpu_timing(const Target& target, Sharing sharing) {
  if (!target.device || !target.device->gpu) return FileDescriptor();
  return lock_on_node("timing " + target.device->identity, sharing);
}

Builder::Builder(const Backends& backends, Workers& workers, Cores& cores, RunWriter& writer,
                 const std::optional<fs::path>& cache)
    : backends_(&backends),
      workers_(&workers),
      cores_(&cores),
      writer_(&writer),
      passing_(workers.scratch() / "builds", UINT64_MAX) {
  if (cache) lasting_.emplace(*cache / "builds", cache_limit_bytes());
}

Build Builder::build(const BuildJob& job, bool on_trial) {
  std::unique_lock lock(mutex_);
  finished_.wait(lock, [&] { return !under_way_.contains(job.key); });
  under_way_.insert(job.key);
  const bool first_use = !on_trial && !saved_.contains(job.key);
  lock.unlock();
  const auto release = [&](const BuildJob* done) {
    const std::scoped_lock held(mutex_);
    under_way_.erase(done->key);
    finished_.notify_all();
  };
  const std::unique_ptr<const BuildJob, decltype(release)> claim(&job, release);

  Build build = obtain(job);
  if (first_use) {
    const Cores::Lease lease = cores_->lease(Cores::Use::light);
    writer_->save_build(job.key, build);
    const std::scoped_lock held(mutex_);
    saved_.insert(job.key);
  }
  build.files_read.clear();
  build.log = build.assembly = build.ptx = std::string();
  return build;
}

Build Builder::build_support(const Target& target, const std::string& text,
                             const std::string& kernel) {
  const Source source{.text = text, .named_digest = sha256(text)};
  BuildJob job{
      .target = &target,
      .source = &source,
      .request = {.file_name = "xrun_support", .kernel = kernel, .precision = Precision::native},
      .timeout_s = 120};
  set_key(job);
  Build build = obtain(job);
  if (build.outcome != BuildOutcome::built) {
    throw MachineError(
        fmt::format("{} cannot build xrun's own kernels: {}", target_key(target), build.message));
  }
  return build;
}

void Builder::finish() {
  if (lasting_) lasting_->finish();
}

Build Builder::obtain(const BuildJob& job) {
  throw_if_stopping();
  BuildCache* const lasting = lasting_ && can_be_kept(job) ? &*lasting_ : nullptr;
  if (auto found = lasting != nullptr ? lasting->find(job.key) : std::nullopt;
      found && read_nothing_that_changed(*found))
    return *found;
  if (auto found = passing_.find(job.key)) return *found;
  Build build = compile(job);
  if (build.outcome != BuildOutcome::built) workers_->require_room();
  warn_of_redefinitions(job, build);
  // The snapshot's copies count by their content, in the key.
  std::erase_if(build.files_read, [&](const auto& file) {
    return file.first.starts_with(workers_->scratch().string());
  });
  for (auto& [file, stamp] : build.files_read) stamp = stamp_of(file);
  // A failure may be the machine's, such as a header that is not installed yet.
  if (lasting != nullptr && build.outcome == BuildOutcome::built) {
    try {
      lasting->store(job.key, build);
      return build;
    } catch (const MachineError&) {  // NOLINT(bugprone-empty-catch): a full cache only costs time
    }
  }
  passing_.store(job.key, build);
  return build;
}

Build Builder::compile(const BuildJob& job) {
  Compile request{*job.target, job.request, job.timeout_s};
  request.request.source = with_macros(*job.source, job.macros);
  const bool on_device = backend_for(*backends_, job.target->provider).builds_on_device();
  const bool takes_turns = on_device && device_of(*job.target).exclusive;
  const std::string purpose =
      takes_turns ? purpose_on(*job.target, "compile") : "compile " + job.target->provider;
  const auto turn =
      takes_turns ? workers_->take_turn(*job.target, purpose) : std::unique_lock<std::mutex>();
  const Cores::Lease lease = cores_->lease(Cores::Use::build);
  if (on_device) ++builds_on_device_;
  const auto count_down = [](std::atomic<int>* builds) { --*builds; };
  const std::unique_ptr<std::atomic<int>, decltype(count_down)> counted(
      on_device ? &builds_on_device_ : nullptr, count_down);
  const FileDescriptor lock =
      on_device ? lock_gpu_timing(*job.target, Sharing::shared) : FileDescriptor();
  try {
    const Stopwatch building;
    auto build = workers_->ask<Build>(purpose, request);
    build.seconds = std::round(building.seconds() * 1e4) / 1e4;
    return build;
  } catch (const WorkerFailure& failure) {
    if (failure.status == Status::crashed) {
      return {.outcome = BuildOutcome::crashed,
              .message = std::string("the compiler crashed: ") + failure.what()};
    }
    return {.outcome = BuildOutcome::timed_out,
            .message = fmt::format("the build passed the timeout of {} s", job.timeout_s)};
  }
}

}  // namespace xrun
