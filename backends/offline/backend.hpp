// The offline backend: compiles OpenCL C for AMD and Intel chips that need not be here.
#pragma once

#include "api/backend.hpp"

namespace xrun::offline {

std::unique_ptr<Backend> make_backend();

}  // namespace xrun::offline
