// Runs the real loop and the real store, with made-up builds and a scripted device.
#pragma once

#include <gtest/gtest.h>

#include "common/hash.hpp"
#include "common/locks.hpp"
#include "run/group.hpp"
#include "run/searches.hpp"
#include "spec/load.hpp"
#include "store/run.hpp"

namespace xrun::scripted {

// A case's id holds no hint of its number, so the script finds it in the define K.
inline int number_of(const Settings& defines) {
  return static_cast<int>(find_setting(defines, "K")->as_integer());
}

struct Turn {
  int number;          // of the case
  std::size_t batch;   // how many batches ran before, the failed ones too
  std::size_t beside;  // how many other cases the batch has
  bool timed;
  double timeout_s;
};

struct Fault {
  Status status;
  bool names_the_case = true;
};

class ScriptedRunner : public BatchRunner {
 public:
  MeasuredBatch run(const Batch& batch) override {
    const std::size_t before = batches.size();
    auto& numbers = batches.emplace_back();
    for (const BuiltCase& built : batch.cases) numbers.push_back(number_of(built.subject.defines));
    MeasuredBatch measured{.record = {.batch = random_token()}};
    for (std::size_t at = 0; at < numbers.size(); ++at) {
      const Turn turn{numbers[at], before, numbers.size() - 1, batch.timed, batch.timing.timeout_s};
      if (const auto failure = fault(turn)) {
        throw WorkerFailure("scripted", failure->status,
                            failure->names_the_case ? std::optional(at) : std::nullopt);
      }
      Measurement& measurement = measured.measurements.emplace_back();
      if (!batch.timed) continue;
      if (batch.try_unseen) measurement.unseen_inputs = true;
      if (batch.try_unseen && wrong_on_unseen.contains(turn.number))
        measurement.status = Status::mismatch;
      if (at == 0 && batch.spares_baseline) continue;
      measurement.floor_us = 3;
      measurement.samples_us.assign(9, 3 + time_us(turn));
    }
    return measured;
  }

  std::vector<SanitizerLog> sanitize(std::span<const Case> cases, double /*timeout_s*/) override {
    std::vector<SanitizerLog> logs;
    for (const Case& subject : cases) {
      sanitized.push_back(number_of(subject.defines));
      logs.push_back(racy.contains(sanitized.back()) ? SanitizerLog{"a race"} : SanitizerLog());
    }
    return logs;
  }

  FigureRecord measure_later(LaterFigure kind, const Batch& batch) override {
    profiled.push_back(number_of(batch.cases.at(0).subject.defines));
    if (refusal) return {.kind = kind, .problem = refusal};
    return {.kind = kind, .counters = Counters{.instructions = profiled.back()}};
  }

  std::vector<int> profiled;
  std::optional<std::string> refusal;
  std::set<int> wrong_on_unseen;
  std::set<int> racy;
  std::vector<int> sanitized;
  std::function<double(const Turn&)> time_us = [](const Turn& turn) { return 100 + turn.number; };
  std::function<std::optional<Fault>(const Turn&)> fault = [](const Turn&) { return std::nullopt; };
  std::vector<std::vector<int>> batches;
};

// Its cases are numbered from 0, and the first is the baseline.
class Loop : public testing::Test {
 protected:
  // One attempt at the run, which resumes any earlier one.
  void attempt(int cases, CaseSource* source = nullptr) {
    write_file(folder.path() / "k.cu", "");
    const std::vector specs{
        parse_spec("kernel: {name: k, cuda: k.cu}\nlaunch: {grid: 1, block: 1}\n"
                   "defines: {K: '$(range(" +
                       std::to_string(cases) + "))'}",
                   folder.path() / "s.yaml", options)};
    auto plans = plan_run(specs, {&target, 1}, {}, {});
    GroupPlan& plan = plans.at(0);
    plan.sanitize = sanitize;
    const auto saved_figures = read_saved_figures(folder.path());
    plan.saved_figures = &saved_figures;
    if (profile) plan.later_figures = {LaterFigure::counters};
    Sources sources(folder.path() / "sources");
    const SavedCases saved = read_saved_cases(folder.path());
    RunWriter writer(folder.path(), {.experiments = {specs[0].experiment}, .targets = {target}});
    const Searches searches(plans, folder.path(), {}, sources, "1", 2);
    if (plan.source != nullptr) source = plan.source;
    record_plan(plans, saved, sources, "1", &writer);

    const Fingerprints fingerprints(plan.group, plan.needs, sources, "1");
    const auto prepare = [&](std::uint32_t index, const CaseConfig& config) {
      PreparedCase prepared{.index = index, .built = {resolve_case(plan.group, config)}};
      while_building(number_of(prepared.built.subject.defines));
      prepared.fingerprint = fingerprints.of(prepared.built.subject);
      if (unbuildable.contains(index)) prepared.outcome = {Status::build_failed, "scripted"};
      return prepared;
    };
    Sweep sweep(plan.todo);
    auto pool = std::make_unique<BuildPool>(2);
    CaseQueue queue(plan.group, source != nullptr ? *source : sweep, prepare, *pool, 0);
    const auto ends_before_the_queue = std::move(pool);
    Progress progress(plan.todo.size());
    device.batches.clear();
    run_group({plan, queue, &device, writer, progress, {.on_baseline = [](const auto&) {}}});
  }

  // As a report would read them.
  [[nodiscard]] std::vector<Row> rows() const { return read_run(folder.path()).rows; }

  [[nodiscard]] std::map<int, Status> failures() const {
    std::map<int, Status> found;
    for (const Row& row : rows()) {
      if (row.status != Status::ok) found[number_of(row.defines)] = row.status;
    }
    return found;
  }

  ScratchFolder folder;
  LoadOptions options{.backends = {"cuda"}};
  Target target{.language = "cuda",
                .vendor = "nvidia",
                .device = DeviceInfo{.name = "Scripted", .memory_bytes = 1U << 30U}};
  std::set<std::uint32_t> unbuildable;
  std::function<void(int)> while_building = [](int /*number*/) {};
  bool sanitize = false;
  bool profile = false;
  ScriptedRunner device;
};

}  // namespace xrun::scripted
