// Prints what `xrun capture` found and saved.
#pragma once

#include "capture/save.hpp"
#include "report/report.hpp"

namespace xrun {

struct CaptureReport {
  std::optional<KernelList> listing;  // none if the kernel was named
  std::optional<SaveResult> saved;
  std::uint64_t launch = 1;
};

void print_capture(const CaptureReport& report, Format format);

}  // namespace xrun
