// Writes the user's text so that YAML reads it back as it is.
#pragma once

#include "common/files.hpp"
#include "draft/words.hpp"

namespace xrun::scaffold {

std::string yaml_text(const std::string& text);
// One item stands alone. The items are YAML already.
std::string yaml_list(const Words& items);
// For a field in which a spec reads `$name`.
std::string literal_text(const std::string& text);
// Relative paths are written as seen from `folder`.
std::string path_list(const std::vector<fs::path>& paths, const fs::path& folder);

}  // namespace xrun::scaffold
