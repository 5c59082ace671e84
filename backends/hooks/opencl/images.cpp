// Describes OpenCL's images and samplers in the terms of a spec.
#include <algorithm>

#include "opencl/save.hpp"
#include "support/saving.hpp"

namespace xrun::hooks {
namespace {

struct ChannelType {
  cl_channel_type type;
  const char* scalar;
  bool normalized = false;
};

constexpr std::array<ChannelType, 12> channel_types{{{CL_UNSIGNED_INT8, "u8"},
                                                     {CL_UNORM_INT8, "u8", true},
                                                     {CL_SIGNED_INT8, "i8"},
                                                     {CL_SNORM_INT8, "i8", true},
                                                     {CL_UNSIGNED_INT16, "u16"},
                                                     {CL_UNORM_INT16, "u16", true},
                                                     {CL_SIGNED_INT16, "i16"},
                                                     {CL_SNORM_INT16, "i16", true},
                                                     {CL_UNSIGNED_INT32, "u32"},
                                                     {CL_SIGNED_INT32, "i32"},
                                                     {CL_HALF_FLOAT, "f16"},
                                                     {CL_FLOAT, "f32"}}};

}  // namespace

SavedMemory describe_image(cl_mem image) {
  const cl_icd_dispatch& cl = driver_of(image);
  const auto [order, type] = ask<cl_image_format>(cl.clGetImageInfo, image, CL_IMAGE_FORMAT);
  const auto* channel = std::ranges::find(channel_types, type, &ChannelType::type);
  const char* lanes = order == CL_R      ? ""
                      : order == CL_RG   ? "x2"
                      : order == CL_RGBA ? "x4"
                                         : nullptr;
  if (channel == channel_types.end() || lanes == nullptr) {
    throw Refusal(
        "it takes an image whose pixels are packed, or in an order other than CL_R, CL_RG and "
        "CL_RGBA, which a spec cannot say");
  }
  const auto kind = ask<cl_mem_object_type>(cl.clGetMemObjectInfo, image, CL_MEM_TYPE);
  if (kind == CL_MEM_OBJECT_IMAGE1D_ARRAY)
    throw Refusal("it takes an image1d_array_t, which a spec cannot say");
  const auto size = [&](cl_image_info what) {
    return ask<std::size_t>(cl.clGetImageInfo, image, what);
  };
  SavedMemory saved{.bytes = size(CL_IMAGE_ELEMENT_SIZE),
                    .image = {size(CL_IMAGE_WIDTH)},
                    .pixel = std::string(channel->scalar) + lanes,
                    .normalized = channel->normalized};
  if (kind != CL_MEM_OBJECT_IMAGE1D && kind != CL_MEM_OBJECT_IMAGE1D_BUFFER)
    saved.image.push_back(size(CL_IMAGE_HEIGHT));
  if (kind == CL_MEM_OBJECT_IMAGE3D) saved.image.push_back(size(CL_IMAGE_DEPTH));
  if (kind == CL_MEM_OBJECT_IMAGE2D_ARRAY) saved.image.push_back(size(CL_IMAGE_ARRAY_SIZE));
  for (const std::uint64_t side : saved.image) saved.bytes *= side;
  return saved;
}

Sampling describe_sampler(cl_sampler sampler) {
  // In the order of Addressing.
  constexpr std::array<cl_uint, 5> modes{CL_ADDRESS_NONE, CL_ADDRESS_CLAMP,
                                         CL_ADDRESS_CLAMP_TO_EDGE, CL_ADDRESS_REPEAT,
                                         CL_ADDRESS_MIRRORED_REPEAT};
  const auto answer = [&](cl_sampler_info what) {
    return ask<cl_uint>(driver_of(sampler).clGetSamplerInfo, sampler, what);
  };
  const auto mode = std::ranges::find(modes, answer(CL_SAMPLER_ADDRESSING_MODE)) - modes.begin();
  return {answer(CL_SAMPLER_FILTER_MODE) == CL_FILTER_LINEAR ? Filter::linear : Filter::nearest,
          static_cast<Addressing>(mode % std::ssize(modes)),
          answer(CL_SAMPLER_NORMALIZED_COORDS) != CL_FALSE};
}

}  // namespace xrun::hooks
