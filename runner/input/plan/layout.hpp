// Resolves types, and lays structs out as C does.
#pragma once

#include "plan/context.hpp"

namespace xrun::planning {

ElementType resolve_type(const specs::Template& written, const Names& names);

// A field that is no struct itself.
struct Leaf {
  std::string path;  // such as ".position.x"
  const specs::ArgumentSpec* written = nullptr;
  ElementType type;
  std::vector<std::uint64_t> offsets;  // of each of its elements in the struct
};

struct Layout {
  std::vector<Leaf> leaves;
  std::uint64_t bytes = 0;
  std::uint64_t alignment = 1;
};

Layout lay_out(const specs::ArgumentSpec& written, const Names& names);

// A scalar, a vector, a struct, a null pointer or a sampler.
Argument resolve_value(const specs::ArgumentSpec& written, const Names& names);
bool value_reads(const specs::ArgumentSpec& written, std::string_view name);
Sampling resolve_sampler(const specs::SamplerSpec& written, const Names& names);

// Unknown for a struct or a vector, which a formula cannot read.
expr::Value scalar_value(const Argument& argument);

}  // namespace xrun::planning
