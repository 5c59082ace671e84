// Takes one group from its builds to its stored rows, whatever its kernels do to a worker.
#pragma once

#include "coordinator/entrant.hpp"
#include "coordinator/station.hpp"

namespace xrun {

// Whether the work has cases to run, or leaders that an earlier attempt did not get to time again.
bool is_unfinished(const Work& work);

class GroupRun {
 public:
  // `station` is null for a compile-only target.
  GroupRun(RunContext& context, Work& work, Station* station, std::string twin_file);

  // The first candidate that can run. With several devices, it is also held to its twin here.
  void find_baseline();
  void run_cases();

 private:
  using Entrants = std::vector<const Entrant*>;

  std::optional<Row> probe(const Entrant& candidate);
  void run_batches(std::span<const std::uint32_t> indices);
  void run_batch(const std::vector<Entrant>& entrants);
  void measure(const Entrants& entrants);
  void isolate(const Entrants& suspects);
  void try_together(const Entrants& entrants);
  [[nodiscard]] Batch make_batch(const Entrant* baseline, const Entrants& entrants) const;
  [[nodiscard]] Row failed_row(const Entrant& entrant, const WorkerFailure& failure) const;
  void keep(std::uint32_t index, Row row);
  void save();

  RunContext* context_;
  Work* work_;
  Station* station_;
  std::string twin_file_;
  Fingerprints fingerprints_;
  std::optional<Entrant> baseline_;
  std::set<std::uint32_t> unsaved_;  // cases that are to get a row
  bool retiming_ = false;
  std::size_t timed_batches_ = 0;
  std::vector<Record> records_;
};

}  // namespace xrun
