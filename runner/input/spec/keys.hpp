// The keys that each map of a spec takes, and the names that every expression knows.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace xrun::specs {

// By kind of map. A kernel also takes each backend's name, and the spec any key that starts with
// "x-". A host function takes a kernel's keys.
const std::map<std::string, std::vector<std::string>>& allowed_keys();

const std::vector<std::string>& built_in_names();

}  // namespace xrun::specs
