// Reads the list of a kernel's arguments, and what a variant or a step makes of it.
#pragma once

#include "spec/argument.hpp"

namespace xrun::specs {

struct ArgumentList {
  std::vector<ArgumentPtr> all;
  std::vector<std::size_t> passed;  // indices into `all`, in the kernel's order
};

ArgumentList read_arguments(const Yaml* node, const Reader& reader);
// A variant's: maps merge by name, and any bare name makes the list pick and order.
ArgumentList override_arguments(ArgumentList list, const Yaml* node, const Reader& reader);
// A step's list of names.
std::vector<std::size_t> pick_arguments(const std::vector<ArgumentPtr>& all, const Yaml& node);

}  // namespace xrun::specs
