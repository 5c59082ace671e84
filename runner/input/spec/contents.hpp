// Reads what a buffer is filled with, what is expected of it, and how it is checked.
#pragma once

#include "spec/axes.hpp"

namespace xrun::specs {

// Both give null for no node. `key` is "fill" or "expected".
std::shared_ptr<const FillSpec> read_fill(const Yaml* node, const std::string& key,
                                          const Reader& reader);
CheckPtr read_check(const Yaml* node, const Reader& reader);

}  // namespace xrun::specs
