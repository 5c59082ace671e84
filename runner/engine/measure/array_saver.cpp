// Writes a case's buffers as .npy files, for --save-outputs.
#include "measure/array_saver.hpp"

#include "data/npy.hpp"
#include "data/shapes.hpp"

namespace xrun {
namespace {

void write_array(const fs::path& file, const Array& values, const Shape& shape) {
  const Scalar scalar = numpy_scalar(values.scalar());
  if (scalar == values.scalar()) {
    write_npy(file, values, shape);
  } else {
    write_npy(file, converted(values, scalar, file), shape);
  }
}

}  // namespace

void ArraySaver::save(const fs::path& folder, const Case& subject, const Arrays& inputs,
                      const std::array<Arrays, 2>& launches) {
  Arrays again = launches[1];
  std::erase_if(again,
                [&](const auto& output) { return launches[0].at(output.first) == output.second; });
  const std::map<std::string, Arrays> kinds{
      {"in", inputs},
      {"out", launches[0]},
      {"out-again", again},
      {"expected", expected_values(subject, inputs, launches[0])}};
  // The folder gets its name last, so one that exists is whole.
  const fs::path partial = folder.parent_path() / (partial_prefix + random_token());
  make_folders(partial);
  for (const auto& [kind, arrays] : kinds) {
    for (const auto& [name, values] : arrays) {
      Shape shape = numpy_shape(argument_named(subject, name));
      if (count_of(shape) != values->size()) shape = {values->size()};
      const fs::path file = fs::path(kind) / (name + ".npy");
      make_folders(partial / kind);
      fs::path& same = written_[Key().add(content_digest(*values), shape).digest()];
      std::error_code no_link;
      fs::create_hard_link(same, partial / file, no_link);
      if (no_link) write_array(partial / file, *values, shape);
      same = partial / file;
    }
  }
  std::error_code lost_to_another_shard;
  fs::remove_all(folder, lost_to_another_shard);
  fs::rename(partial, folder, lost_to_another_shard);
  fs::remove_all(partial);
  std::erase_if(written_, [&](const auto& entry) {
    return entry.second.parent_path().parent_path() == folder;
  });
  for (auto& [content, file] : written_) {
    if (file.parent_path().parent_path() == partial)
      file = folder / file.lexically_relative(partial);
  }
}

Arrays ArraySaver::expected_values(const Case& subject, const Arrays& inputs,
                                   const Arrays& outputs) {
  Arrays buffers = outputs;
  buffers.insert(inputs.begin(), inputs.end());
  Arrays expected;
  for (const Argument& argument : subject.arguments) {
    if (!argument.check.enabled || argument.expected.kind == Fill::Kind::none) continue;
    try {
      auto values = values_->expected(subject, argument, judged_count(argument, buffers), inputs);
      expected[argument.name] = std::move(values);
    } catch (const expr::Error&) {  // NOLINT(bugprone-empty-catch): the case's row tells of it
    }
  }
  return expected;
}

}  // namespace xrun
