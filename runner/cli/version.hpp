// The release, as the build system sets it.
#pragma once

namespace xrun {

const char* version();

}  // namespace xrun
