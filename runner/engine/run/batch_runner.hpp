// All that the run loop knows of a device. Tests put a scripted one behind it.
#pragma once

#include "api/device.hpp"
#include "api/sanitizer.hpp"
#include "store/records.hpp"
#include "worker/client.hpp"

namespace xrun {

struct MeasuredBatch {
  std::vector<Measurement> measurements;  // one for each case
  BatchRecord record;
};

class BatchRunner : public Handle {
 public:
  // Throws WorkerFailure if a kernel crashes or hangs. The next call then starts afresh.
  virtual MeasuredBatch run(const Batch& batch) = 0;
  // One for each case. `trouble` and `finding` are whole messages.
  virtual std::vector<SanitizerLog> sanitize(std::span<const Case> cases, double timeout_s) = 0;
  // For the one case of the batch: a record with the figure, or with the reason why there is none.
  virtual FigureRecord measure_later(LaterFigure kind, const Batch& batch) = 0;
};

}  // namespace xrun
