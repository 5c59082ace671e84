// Finds the pairs of cases that two names on the command line mean.
#pragma once

#include "stats/groups.hpp"
#include "store/run.hpp"

namespace xrun {

struct ChosenCase {
  const Row* row = nullptr;
  std::string label;  // "tiled BLOCK=64"
  std::string note;   // how it was picked, if the name meant several
};

struct CasePair {
  ChosenCase a;
  ChosenCase b;
};

inline bool is_one_case(const CasePair& cases) { return cases.a.row == cases.b.row; }

// A name is `variant`, `variant:NAME=value,NAME=value`, a case's id, `best` or `baseline`. Gives
// one pair for each group that has both; two ids may also lie in different groups. Where the best
// is the baseline, or `b` is empty, the pair is one case twice. Throws InputError if there is none.
std::vector<CasePair> choose_pairs(const Run& run, const std::string& a, const std::string& b);

}  // namespace xrun
