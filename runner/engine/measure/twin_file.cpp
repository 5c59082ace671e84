// Carries a baseline's outputs from the worker of one device to those of the others.
#include "measure/twin_file.hpp"

#include <fcntl.h>

#include <fstream>
#include <iomanip>

#include "common/files.hpp"

namespace xrun {

void write_twin(const std::string& file, const Twin& twin) {
  write_file(file, [&](std::ostream& out) {
    out << std::quoted(twin.device) << ' ' << twin.outputs.size();
    for (const Output& output : twin.outputs) {
      out << ' ' << std::quoted(output.name) << ' ' << static_cast<int>(output.values->scalar())
          << ' ' << output.count << ' ' << output.unwritten.size() << ' '
          << as_text(judged_bytes(output));
      for (const bool unwritten : output.unwritten) out.put(unwritten ? '1' : '0');
    }
  });
}

std::optional<Twin> read_twin(const std::string& file) {
  std::ifstream in(file, std::ios::binary);
  Twin twin;
  std::size_t outputs = 0;
  in >> std::quoted(twin.device) >> outputs;
  while (in && twin.outputs.size() < outputs) {
    Output& output = twin.outputs.emplace_back();
    int scalar = 0;
    std::size_t marks = 0;
    (in >> std::quoted(output.name) >> scalar >> output.count >> marks).ignore();
    auto values = std::make_shared<Array>(static_cast<Scalar>(scalar), output.count);
    if (!read_at(open_file(file, O_RDONLY), static_cast<std::uint64_t>(in.tellg()),
                 values->bytes()))
      return std::nullopt;
    in.seekg(static_cast<std::streamoff>(values->bytes().size()), std::ios::cur);
    output.values = std::move(values);
    while (output.unwritten.size() < marks) output.unwritten.push_back(in.get() == '1');
  }
  return in ? std::optional(std::move(twin)) : std::nullopt;
}

}  // namespace xrun
