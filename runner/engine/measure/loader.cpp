// Loads a case's kernels, and makes each launch's arguments from its buffers.
#include "measure/loader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "measure/signature_check.hpp"

namespace xrun {
namespace {

// How the kernels of a case take one image.
struct ImageUse {
  std::optional<ImageKind> kind;
  std::optional<bool> floats;
  bool needs_choice = false;  // what takes it does not show how it reads it
};

ImageFormat format_of(const Argument& image, const ImageUse& use) {
  const ElementType type = element_type(image);
  constexpr std::array by_sizes{ImageKind::line, ImageKind::plane, ImageKind::volume};
  ImageFormat format{.kind = use.kind.value_or(by_sizes.at(image.image.size() - 1)),
                     .scalar = name_of(type.scalar),
                     .channels = type.lanes,
                     .pixel_bytes = size_of(type)};
  std::ranges::copy(image.image, format.size.begin());
  if (format.kind == ImageKind::other)
    throw LimitError(fmt::format(
        "'{}' is a kind of image that xrun cannot make, such as a cube map", image.name));
  if (!is_float(type.scalar) && size_of(type.scalar) <= 2) {
    if (!image.normalized && !use.floats && use.needs_choice) {
      throw LaunchError(fmt::format(
          "give '{}' `normalized: true` if the kernel reads or writes it as floats, or else false",
          image.name));
    }
    format.normalized = image.normalized.value_or(use.floats.value_or(false));
  }
  return format;
}

class Loader {
 public:
  Loader(Device& device, const std::vector<Build>& builds, const BufferByName& buffer_of,
         ReadyCase& ready)
      : device_(&device),
        builds_(&builds),
        buffer_of_(&buffer_of),
        ready_(&ready),
        calls_(calls_of(ready.subject)) {}

  void load() {
    for (const Build& build : *builds_) {
      ready_->kernels.push_back(std::move(device_->load(build, {&build.entry, 1})[0]));
      ready_->has_variables = ready_->has_variables || !build.variables.empty();
      if (build.resources.shared_bytes != 0) ready_->uses_shared_memory = true;
    }
    for (const Call& call : calls_) note_image_uses(call);
    for (const Call& call : calls_) {
      Launch launch{ready_->kernels[call.step].get(), call.geometry};
      const auto parameters =
          parameters_for(ready_->subject, call.arguments, (*builds_)[call.step].signature);
      for (std::size_t place = 0; place < call.arguments.size(); ++place) {
        const Argument& argument = ready_->subject.arguments[call.arguments[place]];
        if (argument.symbol.empty()) {
          launch.arguments.push_back(launch_argument(argument, parameters[place]));
        } else {
          mirror_variable(argument, call.step);
        }
      }
      if (shared_bytes(launch) > 0) ready_->uses_shared_memory = true;
      ready_->launches.push_back(std::move(launch));
    }
    for (const Argument& argument : ready_->subject.arguments) {
      if (!is_writable(argument) || !images_.contains(argument.name) ||
          !buffers_.contains(argument.name))
        continue;
      throw LaunchError(fmt::format(
          "'{}' is written, so one case cannot take it both as an image and through a pointer; use "
          "two arguments",
          argument.name));
    }
  }

 private:
  static bool takes_as_image(const Parameter* parameter) {
    return parameter == nullptr || parameter->image || parameter->kind == ParameterKind::value ||
           parameter->type == "_cl_mem";
  }

  void note_image_uses(const Call& call) {
    const auto parameters =
        parameters_for(ready_->subject, call.arguments, (*builds_)[call.step].signature);
    for (std::size_t place = 0; place < call.arguments.size(); ++place) {
      const Argument& argument = ready_->subject.arguments[call.arguments[place]];
      const Parameter* parameter = parameters[place];
      if (argument.image.empty() || parameter == nullptr) continue;
      ImageUse& use = uses_[argument.name];
      if (is_host_function(ready_->subject)) {
        use.needs_choice = true;
        if (argument.image.size() == 1 && !is_writable(argument)) use.kind = ImageKind::buffer;
      }
      if (!parameter->image) continue;
      use.kind = parameter->image;
      if (!use.floats) use.floats = parameter->image_of_floats;
      use.needs_choice = use.needs_choice || !parameter->surface;
    }
  }

  LaunchArgument launch_argument(const Argument& argument, const Parameter* parameter) {
    if (argument.null_pointer) return BufferArgument();
    if (argument.tensor_map) return tensor_map(*argument.tensor_map, parameter);
    if (argument.access == Access::value && argument.sampler) return *argument.sampler;
    if (argument.access == Access::value) return ValueArgument{with_addresses(argument)};
    if (argument.access == Access::shared) return SharedArgument{byte_size(argument)};
    if (!argument.image.empty() && takes_as_image(parameter)) {
      const bool surface = is_writable(argument);
      return ImageArgument{&image(argument),
                           parameter != nullptr ? parameter->surface.value_or(surface) : surface};
    }
    if (argument.access == Access::constant)
      return ConstantArgument{&buffer(argument.name), argument.name};
    return BufferArgument{&buffer(argument.name)};
  }

  const Buffer& buffer(const std::string& name) {
    const Buffer*& known = buffers_[name];
    if (known != nullptr) return *known;
    const Argument& argument = argument_named(ready_->subject, name);
    known = argument.part
                ? ready_->extras
                      .emplace_back(device_->view(buffer(argument.part->owner),
                                                  {argument.part->offsets[0], byte_size(argument)}))
                      .get()
                : &(*buffer_of_)(name);
    return *known;
  }

  Mirror& image(const Argument& argument) {
    Mirror*& known = images_[argument.name];
    if (known == nullptr) {
      auto made = device_->make_image(format_of(argument, uses_[argument.name]),
                                      argument.sampler.value_or(Sampling()));
      known = made.get();
      ready_->mirrors.push_back(
          {&(*buffer_of_)(argument.name), std::move(made), is_writable(argument)});
    }
    return *known;
  }

  void mirror_variable(const Argument& argument, std::size_t step) {
    std::set<std::size_t>& steps = variables_[argument.name];
    if (!steps.insert(step).second) return;
    if (steps.size() > 1 && is_writable(argument)) {
      throw LaunchError(fmt::format(
          "each step has its own copy of the variable {}, so only one can write it; leave '{}' out "
          "of the others' `args`, or use a host function",
          argument.symbol, argument.name));
    }
    ready_->mirrors.push_back(
        {&buffer(argument.name),
         device_->find_variable(*ready_->kernels[step], argument.symbol, byte_size(argument)),
         true});
  }

  std::vector<std::byte> with_addresses(const Argument& argument) {
    std::vector<std::byte> bytes = argument.value;
    for (const Pointer& pointer : argument.pointers) {
      const auto offset =
          static_cast<std::uint64_t>(load_integer(Scalar::u64, &bytes[pointer.place]));
      const std::uint64_t address = device_->address_of(buffer(pointer.points_to)) + offset;
      std::memcpy(&bytes[pointer.place], &address, sizeof address);
    }
    return bytes;
  }

  LaunchArgument tensor_map(const TensorMap& map, const Parameter* parameter) {
    const std::vector<std::byte> bytes = device_->encode(map, buffer(map.of));
    if (parameter == nullptr || parameter->kind == ParameterKind::value)
      return ValueArgument{bytes};
    Buffer& copy = *ready_->extras.emplace_back(device_->allocate(bytes.size(), {0, bytes.size()}));
    device_->write(copy, 0, bytes);
    return BufferArgument{&copy};
  }

  Device* device_;
  const std::vector<Build>* builds_;
  const BufferByName* buffer_of_;
  ReadyCase* ready_;
  std::vector<Call> calls_;
  std::map<std::string, const Buffer*> buffers_;
  std::map<std::string, ImageUse> uses_;
  std::map<std::string, Mirror*> images_;
  std::map<std::string, std::set<std::size_t>> variables_;  // the steps that have each
};

}  // namespace

void load_kernels(Device& device, const std::vector<Build>& builds, const BufferByName& buffer_of,
                  ReadyCase& ready) {
  Loader(device, builds, buffer_of, ready).load();
}

}  // namespace xrun
