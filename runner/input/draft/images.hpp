// Guesses what an image, a texture or a surface holds, from the calls that use it.
#pragma once

#include "draft/slots.hpp"

namespace xrun::scaffold {

struct Image {
  ElementType pixel;
  std::size_t dimensions = 2;
  bool written = false;
};

// None for a kind of image that a spec cannot give, and where no call tells an OpenCL image's type.
std::optional<Image> image_of(const Slot& slot, const Defines& defines);

}  // namespace xrun::scaffold
