// Buffers that take their size from their data, and `len(buffer)` in the spec's other fields.
#pragma once

#include "data/array.hpp"
#include "plan/context.hpp"

namespace xrun::planning {

// Of the elements that the buffer's file or Python gives.
Shape shape_from_data(const Context& context, const specs::ArgumentSpec& written);

// While it lives, the context's names know the length of each buffer. One is worked out only when
// it is asked for, since the launch is resolved before the buffers are.
class BufferLengths : public Handle {
 public:
  explicit BufferLengths(const Context& context);
  ~BufferLengths() override { context_->names.length_of = {}; }

 private:
  std::optional<std::uint64_t> length_of(const std::string& name);

  const Context* context_;
  std::size_t case_names_;  // how many are bound, up to the case's defines
  std::map<std::string, std::optional<std::uint64_t>> known_;  // none while it is being worked out
};

}  // namespace xrun::planning
