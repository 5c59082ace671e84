// The names and types of a saved launch's arguments, as far as its source or its driver tells.
#pragma once

#include "captured/source_copy.hpp"
#include "draft/guesses.hpp"
#include "model/types.hpp"

namespace xrun::captured {

struct Field;
// A number is one field with no name. A struct's are listed flat, with nothing left between them.
// Empty if the type is unknown.
using Fields = std::vector<Field>;

struct Field {
  std::string name;
  std::uint64_t offset = 0;
  ElementType type;
  std::uint64_t count = 1;
  bool padding = false;
  bool read_only = false;  // of a pointer, as is the next
  Fields target;
  bool three_lanes = false;  // OpenCL pads those to four, and the fourth may hold anything
};

inline std::uint64_t end_of(const Field& field) {
  return field.offset + field.count * size_of(field.type);
}
inline std::uint64_t bytes_of(const Fields& fields) {
  return fields.empty() ? 1 : end_of(fields.back());
}
inline bool is_number(const Fields& fields) { return fields.size() == 1 && fields[0].name.empty(); }

struct TypedParameter {
  std::string name;
  Fields fields;  // of the value, or of what it points to
  bool pointer = false;
  bool shared = false;
  bool texture = false;
  bool cast = false;  // it points to bytes that the kernel reads as another type
  scaffold::Use use = scaffold::Use::both;
};

struct KernelTypes {
  std::vector<TypedParameter> parameters;  // one for each argument
  std::map<std::string, Fields> constants;
  std::string problem;  // why the source told nothing, where the driver did not either
};

// `source` may be null. `scratch` is for a file of its own.
KernelTypes read_types(const SavedLaunch& launch, const SourceCopy* source, const fs::path& folder,
                       const fs::path& scratch);

}  // namespace xrun::captured
