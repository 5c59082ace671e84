// Turns a T1 file, the input of Kernel Tuner and KTT, into a spec.
#pragma once

#include "draft/draft.hpp"

namespace xrun {

// Paths are written as seen from `folder`. The warnings name what was not carried over, as the
// spec's first lines do. Throws InputError.
Draft spec_from_t1(const fs::path& file, const fs::path& folder);

}  // namespace xrun
