// Where each case stands in its group, so that no report shows a wrong or unchecked one as a
// winner.
#pragma once

#include "report/analysis.hpp"

namespace xrun {

enum class Standing : std::uint8_t {
  best,
  tie,
  close,  // at the front, in no clear order
  behind,
  alone,  // right, with no other case to beat
  unchecked,
  wrong,
  untimed
};
constexpr auto words_of(Standing /*kind*/) {
  return std::array{"best", "tie", "close", "behind", "alone", "unchecked", "wrong", "untimed"};
}

inline bool is_in_front(Standing standing) { return standing <= Standing::close; }
inline bool is_right(Standing standing) { return standing <= Standing::alone; }

// One for each of the group's rows. Only cases that are known to be right compete.
std::vector<Standing> standings_of(const GroupAnalysis& group);

}  // namespace xrun
