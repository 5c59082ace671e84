// Matches the cases that a test names, so that it is evaluated once at each configuration of a
// sweep.
#pragma once

#include <unordered_map>

#include "stats/groups.hpp"

namespace xrun {

// The cases that a part of a test names, such as `at(a.cuda, "BLOCK", 64)`.
struct Selection {
  std::optional<std::string> variant;  // none: each case
  std::optional<std::string> backend;  // none: the group's own
  Settings pins;
  bool best = false;
};

std::string to_string(const Selection& selection);  // as a test spells it

// What pairing needs to know of a whole experiment.
class ExperimentIndex {
 public:
  // `listed` are known to be swept, whatever values the groups have.
  ExperimentIndex(std::span<const Group> groups, Sweeps listed);

  // The group of the same params and device on `backend`; empty if there is none.
  [[nodiscard]] Group twin_of(Group group, const std::string& backend) const;
  // Over all groups, as `where` may leave just one configuration of a sweep in some.
  [[nodiscard]] const Sweeps& sweeps() const { return sweeps_; }
  // The defines that rows with the same values of `pins` pair on.
  [[nodiscard]] Sweeps sweeps_beside(const Settings& pins, const RowList& rows) const;

 private:
  std::unordered_map<std::string, Group> groups_;
  Sweeps listed_;
  Sweeps sweeps_;
};

// Rows that can be looked up by the values of some defines.
class RowIndex {
 public:
  explicit RowIndex(RowList rows = {}) : rows_(std::move(rows)) {}

  [[nodiscard]] const RowList& rows() const { return rows_; }
  const RowList& matching(const Settings& wanted);

 private:
  RowList rows_;
  std::map<std::vector<std::string>, std::unordered_map<std::string, RowList>> by_names_;
};

// Steps through the pairings of one group. Selections are resolved as evaluation meets them, since
// `at` may compute its value; each open choice among rows is one digit of a counter.
class Pairing {
 public:
  Pairing(const ExperimentIndex& index, Group group) : index_(&index), group_(group) {}

  // Null if there is no such case.
  const Row* resolve(const Selection& selection);
  bool advance();  // false after the last pairing

  [[nodiscard]] Group group() const { return group_; }
  [[nodiscard]] const Settings& config() const { return config_; }
  // A variant has cases, but none at this configuration, so this is no pairing.
  [[nodiscard]] bool lacks_partner() const { return lacks_partner_; }

 private:
  struct Pool {
    RowIndex index;
    Sweeps sweeps;  // the defines it pairs on
  };
  struct Choice {
    std::size_t taken = 0;
    std::size_t count = 0;
  };

  Pool& pool_of(const Selection& selection);
  Pool make_pool(const Selection& selection);
  const Row* choose(const Selection& selection);

  const ExperimentIndex* index_;
  Group group_;
  std::map<std::string, Pool> pools_;
  std::vector<Choice> choices_;
  std::size_t next_choice_ = 0;
  std::map<std::string, const Row*> chosen_;
  Settings config_;
  bool lacks_partner_ = false;
};

}  // namespace xrun
