// Follows the rows of a run folder while other processes add to them.
#pragma once

#include <mutex>

#include "store/records.hpp"
#include "store/saved.hpp"

namespace xrun {

struct GroupName {
  std::string experiment;
  std::string target;  // see target_key()
  std::string params;

  friend auto operator<=>(const GroupName&, const GroupName&) = default;
};

// What makes two cases of different groups the same choice.
struct Candidate {
  std::string variant;
  Settings defines;
};

struct TriedCase {
  Candidate candidate;
  std::string id;
  SavedCase saved;
};

struct ShardState {
  Shard shard;
  SearchState state;
};

// Safe to call from several threads.
class FollowedRun {
 public:
  explicit FollowedRun(std::filesystem::path folder) : folder_(std::move(folder)) {}

  void read_new_lines();
  // The group's rows after the first `skipped`, as they were read. A case may have several.
  std::vector<TriedCase> rows_of(const GroupName& group, std::size_t skipped);
  std::vector<ShardState> states_of(const GroupName& group);  // of its searches, oldest first
  // The best case of each of the experiment's groups, then each one's second best, and so on, with
  // no repeats. Groups at `params` go first. If the run has one experiment, it may have any name.
  std::vector<Candidate> finalists(const std::string& experiment, const std::string& params,
                                   std::size_t most);

 private:
  struct File {
    std::streamoff read = 0;
    Shard shard;
  };
  struct Group {
    std::vector<TriedCase> rows;
    std::vector<ShardState> states;
  };

  void take(Record record, File& file);

  std::filesystem::path folder_;
  std::mutex mutex_;
  std::map<std::filesystem::path, File> files_;
  std::map<GroupName, Group> groups_;
};

}  // namespace xrun
