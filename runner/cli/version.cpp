// The release, as the build system sets it.
#include "cli/version.hpp"

namespace xrun {

const char* version() { return XRUN_VERSION; }

}  // namespace xrun
