// Writes the `args` of a saved launch's spec, and the files that they name.
#include "captured/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "captured/float_checks.hpp"
#include "captured/values.hpp"
#include "common/text.hpp"
#include "data/npy.hpp"
#include "draft/yaml_text.hpp"
#include "model/names.hpp"
#include "readers/kernel_names.hpp"

namespace xrun::captured {
namespace {

std::string argument_line(const std::string& name, const std::string& keys,
                          const std::string& remark = "") {
  return fmt::format("  - {{name: {}, {}}}{}\n", scaffold::yaml_text(name), keys,
                     remark.empty() ? "" : "  # " + remark);
}

// `checks` has more keys for each field, or is empty.
std::string size_keys(const Region& region, std::vector<std::string> checks = {}) {
  const Fields& element = region.element;
  checks.resize(std::max<std::size_t>(element.size(), 1));
  if (element.empty() || is_number(element)) {
    const ElementType type = element.empty() ? ElementType{Scalar::u8} : element[0].type;
    return fmt::format("type: {}, count: {}{}", name_of(type), region.piece.bytes / size_of(type),
                       checks[0]);
  }
  std::vector<std::string> fields;
  for (const Field& field : element) {
    fields.push_back(
        fmt::format("{{name: {}, type: {}{}{}}}", field.name, name_of(field.type),
                    field.count > 1 ? fmt::format(", count: {}", field.count) : "",
                    field.padding && region.output ? ", check: false" : checks[fields.size()]));
  }
  return fmt::format("count: {}, {}", region.piece.bytes / bytes_of(element), field_list(fields));
}

std::string image_keys(const SavedMemory& image) {
  const Scalar scalar = parse_element_type(image.pixel).value().scalar;
  const bool has_choice = !is_float(scalar) && size_of(scalar) <= 2;
  return fmt::format("type: {}, image: [{}]{}", image.pixel, fmt::join(image.image, ", "),
                     has_choice ? fmt::format(", normalized: {}", image.normalized) : "");
}

// Whether the launch put anything but zeros into that field of any element.
bool has_new_values(const Contents& contents, const Piece& piece, const Field& field,
                    std::uint64_t stride) {
  for (std::uint64_t start = piece.place; start < piece.place + piece.bytes; start += stride) {
    for (std::uint64_t at = start + field.offset; at < start + end_of(field); ++at) {
      const std::byte after = *contents.after.place(at);
      if (after != std::byte{0} && after != *contents.before.place(at)) return true;
    }
  }
  return false;
}

class ArgumentWriter {
 public:
  ArgumentWriter(const Capture& capture, Arrangement arrangement, fs::path folder)
      : capture_(&capture),
        arrangement_(std::move(arrangement)),
        folder_(std::move(folder)),
        lines_(capture.launch.arguments.size()),
        targets_(lines_.size()) {}

  WrittenArguments write() {
    Buffers buffers = arrange_buffers(*capture_, arrangement_);
    for (Allocation& allocation : buffers.allocations) add(allocation);
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      const TypedParameter& parameter = capture_->types.parameters[index];
      const std::string remark =
          parameter.fields.empty() ? as_float(capture_->launch.arguments[index].bytes) : "";
      written_.text += lines_[index].empty()
                           ? argument_line(parameter.name, other_keys(index), remark)
                           : lines_[index];
    }
    if (const std::uint64_t bytes = capture_->launch.shared_bytes; bytes > 0) {
      written_.text += argument_line("dynamic_shared_memory",
                                     fmt::format("type: u8, count: {}, access: shared", bytes));
    }
    written_.text += later_lines_;
    if (!untyped_.empty()) {
      written_.warnings.push_back(fmt::format(
          "outputs of unknown type are compared as bytes, so a variant that rounds differently "
          "fails; give a `type` to {}{}",
          join(untyped_, ", "), capture_->source ? "" : ", or capture with --source"));
    }
    if (!buffers.any_changed && !written_.has_unfilled_output) {
      written_.warnings.emplace_back(
          "the launch changed no buffer, so a kernel that does nothing would pass; choose another "
          "with --launch");
    }
    return written_;
  }

 private:
  void add(Allocation& allocation) {
    Region& owner = allocation.regions[0];
    const SavedMemory* special = allocation.image_or_variable;
    const bool is_image = special != nullptr && !special->image.empty();
    if (is_image) owner.element = {{.type = parse_element_type(special->pixel).value()}};
    const Contents contents =
        read_contents(capture_->contents, allocation.pieces, owner.piece.bytes);
    // Unfilled, it shows a variant that skips some of the work.
    const bool may_be_unfilled =
        !arrangement_.fills_outputs || arrangement_.overwritten.contains(owner.name);
    const bool unfilled =
        may_be_unfilled && owner.use == scaffold::Use::written && allocation.regions.size() == 1;
    written_.has_unfilled_output = written_.has_unfilled_output || unfilled;
    if (owner.use == scaffold::Use::both && !owner.changed && owner.passed &&
        allocation.regions.size() == 1)
      written_.unchanged.push_back(owner.name);
    const auto checks = checks_of(owner, contents, unfilled);
    std::string keys =
        is_image ? image_keys(*special) + join(checks, "") : size_keys(owner, checks);
    if (allocation.address) keys += fmt::format(", address: {:#x}", *allocation.address);
    if (special != nullptr && !is_image) {
      keys += ", symbol: " + scaffold::literal_text(source_name(special->symbol));
    } else if (!owner.passed) {
      keys += ", pass: false";
    }
    if (owner.output) keys += unfilled ? ", access: out" : ", access: inout";
    if (!unfilled) keys += ",\n     fill: " + save(owner, "before", contents.before);
    add_line(owner, keys, contents);
    for (const Region& view : std::span(allocation.regions).subspan(1)) {
      add_line(view,
               fmt::format("{}, view: {{of: {}, offset: {}}}{}{}",
                           size_keys(view, checks_of(view, contents, false)), owner.name,
                           view.piece.place, view.passed ? "" : ", pass: false",
                           view.output ? ", access: inout" : ""),
               contents);
    }
  }

  std::vector<std::string> checks_of(const Region& region, const Contents& contents,
                                     bool all_written) {
    std::vector<std::string> keys;
    if (!region.output) return keys;
    for (const Field& field : region.element) {
      const FloatCheck check =
          float_check(contents, region.piece, field, bytes_of(region.element), all_written);
      keys.push_back(check.keys);
      if (field.padding &&
          has_new_values(contents, region.piece, field, bytes_of(region.element))) {
        written_.warnings.push_back(fmt::format(
            "the launch wrote '{}.{}', which xrun takes for padding; if it matters, remove its "
            "`check: false`",
            region.name, field.name));
      }
      if (!check.holds_subnormals) continue;
      written_.warnings.push_back(
          fmt::format("'{}' holds subnormal floats, which pass any bound; if they are integers, "
                      "give it `check: {{abs: 0}}`",
                      region.name + (field.name.empty() ? "" : "." + field.name)));
    }
    return keys;
  }

  void add_line(const Region& region, std::string keys, const Contents& contents) {
    if (region.output) keys += ",\n     expected: " + save(region, "after", contents.after);
    if (region.output && region.element.empty()) untyped_.push_back(region.name);
    (region.passed ? lines_[region.pointers[0].first] : later_lines_) +=
        argument_line(region.name, keys);
    for (const auto& [argument, place] : region.pointers) targets_[argument][place] = region.name;
  }

  // As bits, so that the user may change the argument's type.
  std::string save(const Region& region, const char* when, const Array& whole) const {
    Scalar scalar = scalar_of(region);
    if (numpy_scalar(scalar) != scalar) scalar = size_of(scalar) == 2 ? Scalar::u16 : Scalar::u8;
    Array values(scalar, region.piece.bytes / size_of(scalar));
    std::ranges::copy(whole.bytes().subspan(region.piece.place, region.piece.bytes),
                      values.bytes().begin());
    const std::string file =
        fmt::format("{}/{}.{}.npy", data_folder, folder_name(region.name), when);
    write_npy(folder_ / file, values, {values.size()});
    return fmt::format("{{file: {}, bits: true}}", file);
  }

  [[nodiscard]] std::string other_keys(std::size_t index) const {
    const SavedArgument& argument = capture_->launch.arguments[index];
    const TypedParameter& parameter = capture_->types.parameters[index];
    if (const auto& sampler = argument.sampler) {
      return fmt::format("sampler: {{filter: {}, address: {}, normalized: {}}}",
                         word(sampler->filter), word(sampler->address), sampler->normalized);
    }
    if (argument.shared_bytes > 0 && (parameter.shared || !parameter.pointer)) {
      Region room{.element = is_number(parameter.fields) ? parameter.fields : Fields()};
      const std::uint64_t width = bytes_of(room.element);
      room.piece.bytes = (argument.shared_bytes + width - 1) / width * width;
      return size_keys(room) + ", access: shared";
    }
    if (parameter.pointer) return "value: nullptr";
    return value_keys(argument.bytes, parameter.fields, targets_[index], !capture_->source);
  }

  const Capture* capture_;
  Arrangement arrangement_;
  fs::path folder_;
  std::vector<std::string> lines_;  // of the parameters that are buffers
  std::string later_lines_;
  std::vector<std::map<std::uint64_t, std::string>> targets_;
  std::vector<std::string> untyped_;
  WrittenArguments written_;
};

}  // namespace

WrittenArguments write_arguments(const Capture& capture, const Arrangement& arrangement,
                                 const fs::path& folder) {
  fs::remove_all(folder / data_folder);
  make_folders(folder / data_folder);
  return ArgumentWriter(capture, arrangement, folder).write();
}

}  // namespace xrun::captured
