// What the file's own host code gives the kernel.
#pragma once

#include "draft/twins.hpp"

namespace xrun::scaffold {

// Any part is empty where the file does not tell it.
struct OwnLaunch {
  Words template_arguments;  // one for each of the twin's template defines
  std::vector<Words> block;
  Words shared_bytes;
};

// Of several launches and instances, the first that tells the most.
OwnLaunch own_launch(const Twin& twin, const Defines& defines);

}  // namespace xrun::scaffold
