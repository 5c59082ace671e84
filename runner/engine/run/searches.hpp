// The searches of one run, and what they pass on to each other.
//
// An experiment with several groups is searched in two passes. The first leaves a part of each
// budget unused. The second starts each group on one list of all their finalists, so that the
// choice of one case for all sizes and devices rests on cases that ran in all of them.
#pragma once

#include "run/group_search.hpp"
#include "run/progress.hpp"

namespace xrun {

// Throws InputError if a spec's `start_from` names no run.
void check_start_from(std::span<const GroupPlan> plans);

class Searches : public Handle {
 public:
  // Gives each searched plan its source of cases, and the rows that the folder has for it.
  Searches(std::span<GroupPlan> plans, const fs::path& folder, const Shard& shard, Sources& sources,
           const std::string& version, unsigned jobs);

  void add_to(Progress& progress) const;
  // Between the passes. False if there is no second one.
  bool start_second_pass();

 private:
  struct One {
    GroupPlan* plan;
    std::unique_ptr<GroupSearch> source;
  };

  [[nodiscard]] std::size_t groups_on_devices(const Spec& spec) const;
  [[nodiscard]] std::size_t shared_cases(const Spec& spec) const;
  SearchPass first_pass(const One& one);

  std::span<GroupPlan> plans_;
  FollowedRun run_;
  std::map<const Spec*, FollowedRun> start_from_;
  std::vector<One> all_;
};

}  // namespace xrun
