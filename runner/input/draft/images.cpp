// Guesses what an image, a texture or a surface holds, from the calls that use it.
#include "draft/images.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace xrun::scaffold {
namespace {

// A call of such a function, from its name on. Best one that is given the image by its own name,
// else one in a helper, else any in the source.
WordSpan call_of(const Slot& slot, std::string_view spaced_starts) {
  WordSpan any;
  for (const WordSpan words : {WordSpan(slot.twin->reach), WordSpan(slot.twin->source.words)}) {
    for (std::size_t at = 0; at < words.size(); ++at) {
      const std::size_t open = word_at(words, at + 1) == "<" ? closing(words, at + 1) + 1 : at + 1;
      if (word_at(words, open) != "(" || !starts_with_any(words[at], spaced_starts)) continue;
      if (has_word(inside(words, open), slot.variable.name)) {
        const auto arguments = pieces(inside(words, open), ",");
        const std::size_t place = words[at].starts_with("surf") && arguments.size() > 2 &&
                                          !has_word(arguments[0], slot.variable.name)
                                      ? 1
                                      : 0;
        if (has_word(arguments[place], slot.variable.name)) return words.subspan(at);
      }
      if (any.empty()) any = words.subspan(at);
    }
  }
  return any;
}

std::optional<Image> opencl_image(const Slot& slot) {
  const std::string& type = slot.variable.type;
  const WordSpan call = call_of(slot, "read_image write_image");
  if (call.empty() || contains(type, "depth") || contains(type, "msaa") ||
      type == "image1d_array_t")
    return std::nullopt;
  const std::string& function = call[0];
  const Scalar scalar = function.ends_with("ui")  ? Scalar::u32
                        : function.ends_with('i') ? Scalar::i32
                        : function.ends_with('h') ? Scalar::f16
                                                  : Scalar::f32;
  const std::size_t layers = contains(type, "array") ? 1 : 0;
  return Image{
      {scalar, 4}, static_cast<std::size_t>(type[5] - '0') + layers, slot.variable.write_only};
}

Image cuda_image(const Slot& slot, const Defines& defines) {
  const bool surface = slot.variable.type == "cudaSurfaceObject_t";
  const WordSpan call = call_of(slot, surface ? "surf1D surf2D surf3D" : "tex1D tex2D tex3D");
  Image image{.written = surface && (call.empty() || contains(call[0], "write"))};
  if (call.empty()) return image;
  image.dimensions = static_cast<std::size_t>(call[0][surface ? 4 : 3] - '0');
  if (call[1] != "<") return image;
  const std::string name = read_variable(inside(call, 1), slot.twin->declarations.typedefs).type;
  const Define* define = find_define(defines, name);
  const auto type = parse_element_type(define ? define->value : name);
  if (type && type->lanes != 3 && size_of(type->scalar) <= 4) image.pixel = *type;
  return image;
}

}  // namespace

std::optional<Image> image_of(const Slot& slot, const Defines& defines) {
  return is_cuda(*slot.twin) ? cuda_image(slot, defines) : opencl_image(slot);
}

}  // namespace xrun::scaffold
