// Reads one argument of any kind, and refuses keys that do not go together.
#pragma once

#include "spec/contents.hpp"
#include "spec/fields.hpp"

namespace xrun::specs {

std::string read_argument_name(const Fields& fields);
// Whether the entry describes an argument, rather than changing one that the spec has.
bool is_whole_argument(const Fields& fields);
// `argument` is what the spec gave a variant to change, or only a name.
ArgumentPtr read_argument(const Fields& fields, ArgumentSpec argument, bool in_variant,
                          const Reader& reader);

}  // namespace xrun::specs
