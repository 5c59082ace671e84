// What a binary that describes itself, as AMD's and Intel's do, tells about its kernels.
#pragma once

#include <span>
#include <string_view>

#include "api/build.hpp"

namespace xrun {

// No real figure comes near it, and sums of figures below it cannot overflow.
constexpr std::int64_t largest_figure = std::int64_t{1} << 40U;

struct BinaryKernel {
  Resources resources;
  std::optional<Signature> signature;
  std::string code;  // as Build::code; empty where the binary alone cannot tell
};

using BinaryKernels = std::map<std::string, BinaryKernel>;

// Fills in the build's resources and code, and its signature if it has none yet.
void describe_build(const BinaryKernel& kernel, Build& build);

std::optional<std::int64_t> vendor_figure(const Resources& resources, const std::string& name);

// "float" of "float*".
std::string pointee_of(std::string_view type);

// Of an OpenCL type such as image2d_t; none for any other.
std::optional<ImageKind> image_kind_of(std::string_view type);

std::string missing_kernel_message(const BuildRequest& request, std::span<const std::string> known);

}  // namespace xrun
