// What a binary that describes itself, as AMD's and Intel's do, tells about its kernels.
#include "readers/binary_kernel.hpp"

#include <fmt/format.h>

#include "common/text.hpp"

namespace xrun {

void describe_build(const BinaryKernel& kernel, Build& build) {
  build.resources = kernel.resources;
  if (!build.signature) build.signature = kernel.signature;
  build.code = kernel.code;
  build.code_kind = kernel.code.empty() ? "" : "machine";
}

std::optional<std::int64_t> vendor_figure(const Resources& resources, const std::string& name) {
  const auto found = resources.vendor.find(name);
  return found == resources.vendor.end() ? std::nullopt : std::optional(found->second);
}

std::string pointee_of(std::string_view type) {
  return std::string(trim(type.substr(0, type.rfind('*'))));
}

std::optional<ImageKind> image_kind_of(std::string_view type) {
  static const std::map<std::string_view, ImageKind> kinds{
      {"image1d_t", ImageKind::line},       {"image1d_buffer_t", ImageKind::buffer},
      {"image2d_t", ImageKind::plane},      {"image2d_array_t", ImageKind::layers},
      {"image3d_t", ImageKind::volume},     {"image1d_array_t", ImageKind::other},
      {"image2d_depth_t", ImageKind::other}};
  const auto found = kinds.find(type.substr(type.rfind(' ') + 1));
  return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

std::string missing_kernel_message(const BuildRequest& request,
                                   std::span<const std::string> known) {
  return fmt::format("{} lacks the kernel '{}'; {}", request.file_name, request.kernel,
                     suggest(request.kernel, known));
}

}  // namespace xrun
