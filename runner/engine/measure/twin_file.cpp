// Carries a baseline's outputs from the worker of one device to those of the others.
#include "measure/twin_file.hpp"

#include <fcntl.h>

#include <algorithm>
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

void write_twin_digests(const std::string& file, std::span<const OutputSample> samples) {
  std::ofstream out(file + ".digests");
  for (const OutputSample& sample : samples)
    out << std::quoted(sample.name) << ' ' << sample.digest << " whole\n";
}

Outputs with_twin_digests(const std::string& file, const Twin& twin, Outputs own) {
  std::ifstream in(file + ".digests");
  std::string name;
  std::string digest;
  // The last word shows that the digest is not cut short.
  for (std::string last; in >> std::quoted(name) >> digest >> last;) {
    const auto mine = std::ranges::find(own, name, &Output::name);
    const auto its = std::ranges::find(twin.outputs, name, &Output::name);
    if (mine != own.end() && its != twin.outputs.end() &&
        same_bytes(judged_bytes(*mine), judged_bytes(*its)))
      mine->digest = digest;
  }
  return own;
}

}  // namespace xrun
