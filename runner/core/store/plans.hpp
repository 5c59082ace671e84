// Which of a run's plans still count, as its attempts replace and outdate one another.
#pragma once

#include "store/attempts.hpp"
#include "store/records.hpp"
#include "store/run.hpp"

namespace xrun {

// One shard's latest plan for one experiment on one kind of target. It may have no cases.
struct Plan {
  std::size_t attempt = 0;  // into the run's
  bool damaged = false;     // it may lack cases
  std::vector<PlanRecord> records;
};

struct PlanKey {
  std::string experiment;
  std::string target;
  std::uint64_t shard = 0;

  friend auto operator<=>(const PlanKey&, const PlanKey&) = default;
};

// Where an attempt was stored, and where it was started as seen from there.
struct Whereabouts {
  std::filesystem::path folder;
  std::optional<std::string> origin;
};

class Plans {
 public:
  explicit Plans(Run& run) : run_(&run) {}

  // Each of these is about the run's latest attempt.
  void begin_attempt(const std::filesystem::path& folder);
  void set_origin(const std::string& origin) { whereabouts_.back().origin = origin; }
  void adopt(std::vector<PlanRecord> records, bool damaged);
  void extend(PlanRecord record);

  // Rows made from different versions of a kernel must not be ranked in one table.
  void drop_outdated();
  [[nodiscard]] const std::map<PlanKey, Plan>& all() const { return plans_; }
  [[nodiscard]] std::uint64_t shards() const { return shards_; }
  // `missing` has the planned cases that lack a row, by shard.
  [[nodiscard]] std::vector<Gap> gaps(std::map<std::uint64_t, Gap> missing) const;

 private:
  void start_afresh();
  void drop_outdated_shards();
  void drop_outdated_targets();
  void drop_abandoned_targets();
  [[nodiscard]] fs::path working_folder(std::size_t attempt) const;
  void add_uncovered(std::map<std::uint64_t, Gap>& gaps) const;
  [[nodiscard]] std::string command_for(const Shard& shard, std::size_t attempt) const;

  Run* run_;
  std::map<PlanKey, Plan> plans_;
  std::map<std::uint64_t, std::size_t> latest_;  // each shard's attempt
  std::vector<Whereabouts> whereabouts_;         // by attempt
  LatestFiles files_;
  std::uint64_t shards_ = 0;
  bool submitted_ = false;  // to a batch system, in this many shards
};

}  // namespace xrun
