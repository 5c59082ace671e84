// Carries a baseline's outputs from the worker of one device to those of the others.
#pragma once

#include "data/output_check.hpp"

namespace xrun {

struct Twin {
  std::string device;
  Outputs outputs;
};

void write_twin(const std::string& file, const Twin& twin);  // throws MachineError
std::optional<Twin> read_twin(const std::string& file);

// Hashing large outputs takes longer than timing them. So the first twin leaves its digests beside
// the file once it has them, and the others take those over where their bytes are the same.
void write_twin_digests(const std::string& file, std::span<const OutputSample> samples);
Outputs with_twin_digests(const std::string& file, const Twin& twin, Outputs own);

}  // namespace xrun
