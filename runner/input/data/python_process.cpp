// The Python process that evaluates a spec's expressions.
#include "data/python_process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "common/errors.hpp"
#include "common/hash.hpp"
#include "common/host.hpp"
#include "data/fill.hpp"
#include "data/npy.hpp"
#include "data/shapes.hpp"

namespace xrun {
namespace {

constexpr const char* runner_source =
#include "python_runner.py.inc"
    ;

// For Python to start and to import the likes of PyTorch, whatever the spec's timeout is.
constexpr double start_allowance_s = 10;

std::array<std::string, 3> as_python_constant(const Setting& constant) {
  using Kind = expr::Value::Kind;
  const expr::Value& value = constant.value;
  if (value.is(Kind::boolean)) return {constant.name, "bool", value.as_truth() ? "true" : "false"};
  if (value.is(Kind::text)) return {constant.name, "str", value.as_text()};
  return {constant.name, value.is(Kind::real) ? "float" : "int", value.to_string()};
}

std::string request_for(const PythonCall& call) {
  using nlohmann::json;
  const PythonCode& code = call.formula.python.value();
  json request{{"text", call.formula.text}, {"folder", code.folder},
               {"file", code.file},         {"seed", call.seed},
               {"field", call.field},       {"output_width", call.output_width},
               {"bits", call.bits},         {"constants", json::array()},
               {"arrays", json::array()},   {"only_compile", call.only_compile}};
  for (const Setting& constant : call.formula.constants)
    request["constants"].push_back(as_python_constant(constant));
  for (const auto& [name, values, shape] : call.arrays)
    request["arrays"].push_back({name, numpy_name(numpy_scalar(values->scalar())), shape});
  return request.dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace

std::optional<fs::path> find_python() { return find_program("XRUN_PYTHON", {"python3"}); }

// -B leaves no __pycache__ in the user's folders, and -u shows what the code prints at once.
PythonProcess::Running::Running(const fs::path& python, std::pair<Channel, Channel> messages,
                                std::pair<Channel, Channel> unused)
    : channel(std::move(messages.first)),
      lifeline(std::move(unused.first)),
      process({python, "-B", "-u", "-c", runner_source},
              {{STDERR_FILENO, STDOUT_FILENO},
               {messages.second.descriptor(), 3},
               {unused.second.descriptor(), 4}},
              true) {}

PythonResult PythonProcess::evaluate(const PythonCall& call) {
  const PythonCode& code = call.formula.python.value();
  const std::string serves = Key().add(code.folder, code.file, call.seed).digest();
  std::optional<Running>& slot = running_.at(call.seed % 2);
  if (slot && slot->serves != serves) slot.reset();
  const double limit_s = code.timeout_s + (slot ? 0 : start_allowance_s);
  if (!slot) {
    const auto python = find_python();
    if (!python) {
      throw expr::Error(fmt::format(
          "there is no program {}; install Python 3 with NumPy, or set XRUN_PYTHON to one",
          environment("XRUN_PYTHON").value_or("python3")));
    }
    auto messages = Channel::connected_pair();
    slot.emplace(*python, std::move(messages), Channel::connected_pair()).serves = serves;
  }
  Running& running = *slot;
  try {
    return exchange(running, call, limit_s);
  } catch (const Channel::TimedOut&) {
    slot.reset();
    throw PythonTimeout(fmt::format(
        "Python passed the timeout of {} s; raise it with --timeout if the code is only slow",
        code.timeout_s));
  } catch (const Channel::Closed&) {
    const int exit_code = running.process.wait();
    slot.reset();
    throw expr::Error("Python ended with " + describe_exit(exit_code));
  }
}

// Python is stopped between calls, since the threads of its libraries spin for a while after their
// work, and would disturb a CPU's times.
PythonResult PythonProcess::exchange(const Running& running, const PythonCall& call,
                                     double limit_s) {
  const Channel& channel = running.channel;
  running.process.send_signal(SIGCONT);
  channel.send(request_for(call));
  for (const NamedArray& array : call.arrays) {
    const Scalar scalar = numpy_scalar(array.values->scalar());
    if (scalar == array.values->scalar()) {
      channel.send(as_text(array.values->bytes()));
    } else {
      channel.send(as_text(converted(*array.values, scalar, array.name).bytes()));
    }
  }
  const auto answer = nlohmann::json::parse(channel.receive(limit_s));
  if (answer.contains("error")) {
    running.process.send_signal(SIGSTOP);
    const std::string message = answer.at("error");
    if (answer.at("is_mistake")) throw expr::Error(message);
    throw PythonException(message);
  }
  const std::string type = answer.at("type");  // such as "f4"
  const bool is_truth = type[0] == 'b';
  const std::string name = fmt::format("{}{}", is_truth ? 'u' : type[0], (type[1] - '0') * 8);
  const Shape shape = answer.at("shape");
  PythonResult result{{Array(parse_element_type(name).value().scalar, count_of(shape)), shape},
                      is_truth,
                      answer.at("files")};
  channel.receive_into(result.array.values.bytes(), limit_s);
  running.process.send_signal(SIGSTOP);
  return result;
}

}  // namespace xrun
