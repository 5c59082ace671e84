// What a user should know before relying on a choice.
#pragma once

#include "best/choice.hpp"

namespace xrun::best {

std::vector<std::string> warnings_for(const Choice& choice, const joint::Study& study);

}  // namespace xrun::best
