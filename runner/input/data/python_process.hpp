// The Python process that evaluates a spec's expressions. python_runner.py is its other half.
#pragma once

#include "common/channel.hpp"
#include "common/process.hpp"
#include "data/array.hpp"
#include "model/case.hpp"

namespace xrun {

struct PythonTimeout : expr::Error {
  using expr::Error::Error;
};
// The code raised an exception that the values it was given may have caused.
struct PythonException : expr::Error {
  using expr::Error::Error;
};

struct NamedArray {
  std::string name;
  std::shared_ptr<const Array> values;
  Shape shape;
};

struct PythonCall {
  const Formula& formula;
  std::uint64_t seed = 0;
  std::vector<NamedArray> arrays;
  std::vector<std::string> field;  // taken from a result that has fields
  std::size_t output_width = 0;    // in bytes, if it is a reference; floats then come as 64 bits
  bool bits = false;               // the result is not converted
  bool only_compile = false;       // and see that every name is known
};

struct PythonResult {
  ShapedArray array;
  bool is_truth = false;
  std::vector<std::string> files;  // all that the process has read so far, modules included
};

std::optional<fs::path> find_python();

// Starts at its first call, and again after a crash or a timeout. A process serves one `python`
// file and one seed, since modules keep what they imported or drew at random as they loaded.
class PythonProcess {
 public:
  PythonResult evaluate(const PythonCall& call);  // throws expr::Error or Interrupted

 private:
  struct Running {
    Running(const fs::path& python, std::pair<Channel, Channel> messages,
            std::pair<Channel, Channel> unused);

    Channel channel;
    Channel lifeline;  // nothing is sent on it; Python is killed when it closes
    Process process;
    std::string serves;
  };

  static PythonResult exchange(const Running& running, const PythonCall& call, double limit_s);

  // For even and odd seeds, so that the usual and the unseen inputs can take turns.
  std::array<std::optional<Running>, 2> running_;
};

}  // namespace xrun
