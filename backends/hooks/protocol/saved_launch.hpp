// What a hook saves of one launch, for xrun to make a spec from.
#pragma once

#include "api/descriptors.hpp"

namespace xrun {

// A buffer, an image or a variable. Its contents are in two files: see "protocol/places.hpp".
struct SavedMemory {
  std::uint64_t bytes = 0;
  std::uint64_t address = 0;  // 0 where buffers have none
  bool holds_pointers = false;
  std::string symbol;                // of a module's variable
  std::vector<std::uint64_t> image;  // its sizes
  std::string pixel;                 // as a spec names it
  bool normalized = false;

  static auto fields(auto& memory) {
    return std::tie(memory.bytes, memory.address, memory.holds_pointers, memory.symbol,
                    memory.image, memory.pixel, memory.normalized);
  }
};

struct SavedPointer {
  std::uint64_t place = 0;  // in the argument's bytes
  std::uint64_t memory = 0;
  std::uint64_t offset = 0;
  std::optional<std::uint64_t> bytes;  // that the kernel may reach through it

  static auto fields(auto& pointer) {
    return std::tie(pointer.place, pointer.memory, pointer.offset, pointer.bytes);
  }
};

struct SavedArgument {
  std::string bytes;
  std::vector<SavedPointer> pointers;
  std::uint64_t shared_bytes = 0;  // it was given a size and no value
  std::optional<Sampling> sampler;
  // Where the driver tells them.
  std::string name;
  std::string type;  // as C spells it
  bool shared = false;

  static auto fields(auto& argument) {
    return std::tie(argument.bytes, argument.pointers, argument.shared_bytes, argument.sampler,
                    argument.name, argument.type, argument.shared);
  }
};

struct SavedHeader {
  std::string name;
  std::string text;

  static auto fields(auto& header) { return std::tie(header.name, header.text); }
};

struct SavedSource {
  std::string text;  // empty if the program had none
  std::vector<std::string> options;
  std::vector<SavedHeader> headers;  // those that the program handed over as text
  std::int64_t built_ns = 0;         // since 1970; 0 if unknown
  std::string working_folder;        // at that time; empty if unknown
  bool mixes_options = false;        // it was linked from parts that had different ones

  static auto fields(auto& source) {
    return std::tie(source.text, source.options, source.headers, source.built_ns,
                    source.working_folder, source.mixes_options);
  }
};

struct SavedLaunch {
  std::string refusal;  // why it was not saved
  bool lacks_room = false;
  std::string backend;
  std::string device;
  std::string kernel;  // as the binary names it
  std::string working_folder;
  Geometry geometry;
  bool has_own_block = true;  // else the program left the block to the driver
  std::uint64_t shared_bytes = 0;
  std::vector<SavedArgument> arguments;
  std::vector<SavedMemory> memories;
  SavedSource source;
  std::string binary;
  bool may_use_textures = false;
  std::vector<std::string> warnings;

  static auto fields(auto& launch) {
    return std::tie(launch.refusal, launch.lacks_room, launch.backend, launch.device, launch.kernel,
                    launch.working_folder, launch.geometry, launch.has_own_block,
                    launch.shared_bytes, launch.arguments, launch.memories, launch.source,
                    launch.binary, launch.may_use_textures, launch.warnings);
  }
};

}  // namespace xrun
