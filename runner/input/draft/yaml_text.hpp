// Writes the user's text so that YAML reads it back as it is.
#pragma once

#include "draft/words.hpp"

namespace xrun::scaffold {

std::string yaml_text(const std::string& text);
// One item stands alone. The items are YAML already.
std::string yaml_list(const Words& items);

}  // namespace xrun::scaffold
