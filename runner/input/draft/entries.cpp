// Writes the lines of a first spec's `args`.
#include "draft/entries.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"
#include "draft/images.hpp"
#include "draft/keys.hpp"
#include "draft/yaml_text.hpp"

namespace xrun::scaffold {
namespace {

struct Entry {
  std::string name;
  std::string keys;     // after the name; empty if the user must give them
  std::string guessed;  // which of them
  std::string only;
};

std::string as_factor(const std::string& text) {
  return text.find_first_of("+-/%<>") == std::string::npos ? text : "(" + text + ")";
}

class EntryWriter {
 public:
  EntryWriter(const Shape& shape, const Defines& defines) : shape_(&shape), defines_(&defines) {}

  // The argument's own entry, and those of the buffers that it points to.
  std::vector<Entry> entries(const Slot& slot, const std::string& name) {
    KeyWriter writer(*shape_, name);
    Entry entry{.name = name};
    std::vector<Entry> others;
    if (slot.variable.type == "CUtensorMap") {
      entry.keys =
          fmt::format("tensor_map: {{of: {}_data, shape: [1024, 1024], box: [64, 64]}}", name);
      entry.guessed = "the shape and the box";
      others.push_back({name + "_data", "type: f16, count: 1024 * 1024, access: inout, pass: false",
                        "the type and the count"});
    } else if (slot.variable.type.starts_with("function")) {
      entry = {name, "value: nullptr", "the value"};
    } else if (is_handle(slot.variable.type) && !is_pointer(slot)) {
      fill_handle(slot, entry);
    } else if (slot.layout && slot.variable.shared) {
      fill_shared(slot, writer, entry);
    } else if (slot.layout && (is_pointer(slot) || !slot.passed)) {
      fill_buffer(slot, writer, entry);
    } else if (slot.layout) {
      entry.keys = writer.value_keys(*slot.layout, slot.variable.name, is_offset(slot));
      if (!has_word(shape_->sizes, name)) entry.guessed = "the value";
      if (slot.layout->kind == Layout::Kind::bytes)
        entry.guessed = "zeros for the unknown contents";
    }
    for (const auto& [target, pointer] : writer.targets()) {
      const std::string access = pointer.read_only ? "" : ", access: inout";
      others.push_back(
          {target,
           KeyWriter(*shape_, target).buffer_keys(pointer.fields[0], shape_->extents, true) +
               access + fill_key(pointer.fields[0]) + ", pass: false",
           "the count and the access"});
    }
    others.push_back(std::move(entry));
    for (Entry& each : others) each.only = slot.only;
    return others;
  }

 private:
  void fill_handle(const Slot& slot, Entry& entry) const {
    if (slot.variable.type == "sampler_t") {
      entry.keys = "sampler: {filter: nearest, address: clamp_to_edge, normalized: false}";
      entry.guessed = "the settings";
    } else if (const auto image = image_of(slot, *defines_)) {
      // A side of 2**22 is more than any device takes.
      const bool fits = image->dimensions == shape_->extents.size() && image->dimensions > 1;
      const Words sides =
          fits ? shape_->extents : Words(image->dimensions, image->dimensions == 3 ? "64" : "1024");
      entry.keys = fmt::format("type: {}, image: [{}]{}", name_of(image->pixel), join(sides, ", "),
                               image->written ? ", access: out" : "");
      entry.guessed = "the type and the size";
    }
  }

  void fill_buffer(const Slot& slot, KeyWriter& writer, Entry& entry) const {
    const Variable& variable = slot.variable;
    const Layout& layout = *slot.layout;

    Words factors = shape_->extents;
    if (variable.constant && !slot.passed) factors.clear();
    // A device's constant memory is small, and a fixed-size row belongs to no axis of the launch.
    if (variable.constant && slot.passed) factors = {bytes_of(layout) > 64 ? "16" : "256"};
    if (!variable.constant && bytes_of(layout) > 256) factors = {"1024"};
    entry.keys =
        writer.buffer_keys(layout, factors, slot.use == Use::read || slot.use == Use::both);
    entry.guessed = !slot.passed            ? "the values"
                    : slot.use == Use::both ? "the count and the access"
                                            : "the count";
    // A parameter that both twins have is no symbol, whatever its address space.
    const bool both_pass = slot.passed && slot.only.empty();
    if (slot.use == Use::written) {
      entry.keys += ", access: out";
    } else if (slot.use == Use::accumulated) {
      entry.keys += ", access: inout, fill: 0";
    } else {
      if (slot.use == Use::both) entry.keys += ", access: inout";
      if (variable.constant && !both_pass) entry.keys += ", access: constant";
      entry.keys += fill_key(layout, variable.type == "bool");
    }
  }

  void fill_shared(const Slot& slot, KeyWriter& writer, Entry& entry) const {
    Layout layout = *slot.layout;
    if (!layout.fields.empty() || layout.kind == Layout::Kind::pointer)
      layout = {Layout::Kind::bytes, "", {Scalar::u8}, "", bytes_of(layout)};
    Words factors;
    std::ranges::transform(shape_->block.sides, std::back_inserter(factors), as_factor);
    std::erase(factors, "1");
    entry.guessed = "the count";
    const auto bytes = value_of(shape_->block.shared_bytes, *defines_).value_or(0);
    if (!slot.passed && bytes > 0) {
      if (static_cast<std::uint64_t>(bytes) % bytes_of(layout) != 0)
        layout = {Layout::Kind::bytes, "", {Scalar::u8}};
      const std::string count =
          fmt::format("{} // {}", as_factor(shape_->block.shared_bytes), bytes_of(layout));
      const auto fixed = value_of(count, {});
      factors = {fixed ? std::to_string(*fixed) : count};
      entry.guessed.clear();
    }
    entry.keys = writer.buffer_keys(layout, factors, false) + ", access: shared";
  }

  const Shape* shape_;
  const Defines* defines_;
};

// Neighbours with the same guess share one comment.
std::string guess_comment(std::span<const Entry> entries, std::size_t first) {
  const std::string& guessed = entries[first].guessed;
  if (guessed.empty() || (first > 0 && entries[first - 1].guessed == guessed)) return "";
  Words names;
  for (const Entry& entry : entries.subspan(first)) {
    if (entry.guessed != guessed) break;
    names.push_back(entry.name);
  }
  return fmt::format("  # a guess: {} of {}\n", guessed, join(names, ", "));
}

}  // namespace

std::string argument_entries(std::span<const Slot> slots, const Shape& shape,
                             const Defines& defines, Words& warnings) {
  std::vector<Entry> entries;
  std::map<std::string, std::string> remedies;
  for (const Slot& slot : slots) {
    std::string name = slot.variable.name;
    if (std::ranges::count(entries, name, &Entry::name) > 0) name += "_" + slot.twin->files.backend;
    std::ranges::move(EntryWriter(shape, defines).entries(slot, name), std::back_inserter(entries));
    if (!entries.back().keys.empty()) continue;
    remedies[name] = fmt::format(
        slot.variable.type.starts_with("image")
            ? fmt::runtime("cannot tell what this {} holds; add `type` and `image`")
            : fmt::runtime("cannot lay out {}; add `type` with `count` or `value`, or `fields`"),
        printable(slot.variable.type));
    warnings.push_back(fmt::format("argument '{}': {}", name, remedies[name]));
  }
  std::string text;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const Entry& entry = entries[index];
    text += guess_comment(entries, index);
    text += fmt::format("  - {{name: {}{}{}}}{}\n", yaml_text(entry.name),
                        entry.only.empty() ? "" : ", only: " + entry.only,
                        entry.keys.empty() ? "" : ", " + entry.keys,
                        entry.keys.empty() ? "  # " + remedies[entry.name] : "");
  }
  return text;
}

}  // namespace xrun::scaffold
