// Writes the spec of a saved launch.
#pragma once

#include "captured/buffers.hpp"

namespace xrun::captured {

constexpr const char* binary_file = "kernel.cubin";
constexpr const char* original_variant = "original";
constexpr const char* source_variant = "source";

// What only the arguments' types show that a spec cannot give, if anything.
std::optional<std::string> unsavable_argument(const Capture& capture);

std::string spec_text(const Capture& capture, const std::string& arguments);

}  // namespace xrun::captured
