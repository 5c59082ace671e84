// Resolves what the expression of a fill, an `expected` or a check reads.
#pragma once

#include "plan/context.hpp"

namespace xrun::planning {

// A check is also where its count is.
enum class Purpose : std::uint8_t { fill, expected, check };

// The buffer whose contents are being resolved.
struct OwnBuffer {
  const Context& context;
  const specs::ArgumentSpec& written;  // of the argument, or of one of its fields
  std::size_t index;
  Scalar scalar;
  std::uint64_t lanes;  // in the whole buffer
  std::vector<std::size_t>& reads;
};

bool starts_filled(const specs::ArgumentSpec& argument);

struct Reading {
  Formula formula;
  bool index = false;
  bool buffers = false;
};

// Both add the buffers that are read to `buffer.reads`.
Reading read_formula(const OwnBuffer& buffer, const specs::Term& term, Purpose purpose);
Formula python_formula(const OwnBuffer& buffer, const specs::PythonSpec& written, Purpose purpose);

}  // namespace xrun::planning
