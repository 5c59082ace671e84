// Runs the user's program with the hooks in its environment.
#include "capture/program.hpp"

#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <thread>

#include "common/errors.hpp"
#include "common/stop.hpp"

namespace xrun {
namespace {

std::vector<char*> c_strings(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (std::string& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

pid_t start_watched(std::vector<std::string> command, const hooks::Environment& settings) {
  std::vector<std::string> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string text = *entry;
    if (!settings.contains(text.substr(0, text.find('=')))) variables.push_back(text);
  }
  for (const auto& [name, value] : settings) variables.push_back(name + "=" + value);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  // xrun ignores this signal, and the program should not inherit that.
  sigset_t usual;
  sigemptyset(&usual);
  sigaddset(&usual, SIGXFSZ);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &usual);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
  pid_t process = -1;
  const int error = posix_spawnp(&process, command[0].c_str(), &actions, &attributes,
                                 c_strings(command).data(), c_strings(variables).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error == 0) return process;
  throw InputError(fmt::format("cannot start {}: {}", command[0], std::strerror(error)));
}

}  // namespace

int run_watched(const std::vector<std::string>& command, const hooks::Environment& settings) {
  constexpr std::chrono::milliseconds step(10);
  // The terminal sends Ctrl-C to the program too, so it first gets time to end by itself.
  constexpr std::chrono::seconds passed_on_after(1);
  constexpr std::chrono::seconds killed_after(10);
  const pid_t process = start_watched(command, settings);
  int status = 0;
  for (std::chrono::milliseconds stopping(0); waitpid(process, &status, WNOHANG) == 0;) {
    std::this_thread::sleep_for(step);
    if (stop_signal() != 0) stopping += step;
    if (stopping == passed_on_after) kill(process, stop_signal());
    if (stopping == killed_after) kill(process, SIGKILL);
  }
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace xrun
