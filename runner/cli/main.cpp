// Registers the backends, runs the command, and turns each way of ending into its exit code.
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <csignal>
#include <iostream>

#include "cli/commands.hpp"
#include "common/stop.hpp"
#include "common/terminal.hpp"
#include "cuda/backend.hpp"
#include "offline/backend.hpp"
#include "opencl/backend.hpp"
#include "worker/server.hpp"

namespace {

int start(const std::vector<std::string>& arguments) {
  xrun::Backends backends;
  backends.push_back(xrun::cuda::make_backend());
  backends.push_back(xrun::opencl::make_backend());
  backends.push_back(xrun::offline::make_backend());
  if (arguments.size() == 4 && arguments[0] == "worker") {
    xrun::serve_requests(backends, {arguments[1], arguments[2], arguments[3] == "host"});
    return xrun::exit_ok;
  }
  const int code = xrun::dispatch(arguments, backends);
  if (!std::cout.flush()) throw xrun::MachineError("cannot write the results to standard output");
  return code;
}

int fail(int code, const std::exception& error) {
  // A signal may surface as the failure of whatever it cut short.
  if (xrun::stop_signal() != 0) return 128 + xrun::stop_signal();
  spdlog::error("{}", xrun::printable(error.what()));
  return code;
}

}  // namespace

int main(int argc, char** argv) {
  // A file that grows past its limit is then a failed write, like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  spdlog::set_default_logger(spdlog::stderr_logger_mt("xrun"));
  // On a terminal, a line first clears the progress bar.
  spdlog::set_pattern(std::string(xrun::is_terminal(STDERR_FILENO) ? xrun::clear_line : "") +
                      "xrun: %v");
  try {
    return start({argv + 1, argv + argc});
  } catch (const xrun::InputError& error) {
    return fail(xrun::exit_bad_input, error);
  } catch (const std::exception& error) {
    return fail(xrun::exit_machine, error);
  }
}
