// A case with its kernels loaded and its buffers in place, and what is done around each launch.
#pragma once

#include <utility>

#include "data/fill.hpp"
#include "measure/guarded_buffer.hpp"

namespace xrun {

// An image or a variable that kernels use in place of the buffer.
struct MirroredBuffer {
  const Buffer* buffer = nullptr;
  std::unique_ptr<Mirror> mirror;
  bool may_change = false;  // by a launch, or by resetting the module's variables
};

struct ReadyCase {
  Case subject;
  Arrays inputs;
  std::vector<std::shared_ptr<GuardedBuffer>> buffers;
  std::vector<std::unique_ptr<Kernel>> kernels;
  std::vector<Launch> launches;
  bool uses_shared_memory = false;
  bool has_variables = false;
  std::vector<MirroredBuffer> mirrors;
  std::vector<std::unique_ptr<Buffer>> extras;  // views and tensor maps
  std::string arrays_folder;                    // see BuiltCase
};

GuardedBuffer& buffer_named(const ReadyCase& ready, const std::string& name);  // it must be there

// Cases share buffers, and a check may have put other inputs in them. This brings `ready.inputs`.
void put_inputs(const ReadyCase& ready);
// The state that every launch starts from: filled buffers restored, and the others poisoned.
void reset_buffers(const ReadyCase& ready, std::optional<std::byte> poison);
// After a launch, brings what it left in images and variables to their buffers.
void collect_outputs(const ReadyCase& ready);

// Gives the case other inputs for as long as it lives.
class OtherInputs : public Handle {
 public:
  OtherInputs(ReadyCase& ready, Arrays inputs)
      : ready_(ready), usual_(std::exchange(ready.inputs, std::move(inputs))) {}
  ~OtherInputs() override { ready_.inputs = std::move(usual_); }

  [[nodiscard]] const Arrays& usual() const { return usual_; }

 private:
  ReadyCase& ready_;
  Arrays usual_;
};

}  // namespace xrun
