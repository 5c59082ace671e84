// Starting other programs. No shell is ever involved.
#include "common/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <map>

#include "common/host.hpp"
#include "common/text.hpp"

namespace xrun {
namespace {

std::string content_of(const FileDescriptor& file) {
  return read_file("/proc/self/fd/" + std::to_string(file.get())).value_or("");
}

bool is_program(const fs::path& path) {
  std::error_code ignored;
  return access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path, ignored);
}

}  // namespace

Process::Process(const std::vector<std::string>& command, const std::vector<Redirect>& redirects,
                 bool own_session)
    : own_session_(own_session) {
  std::vector<std::string> words = command;
  // So that process lists show the program's name.
  if (words[0] == this_program) words[0] = program_invocation_name;
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const auto [from, to] : redirects) posix_spawn_file_actions_adddup2(&actions, from, to);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  if (own_session) posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  const int error =
      posix_spawnp(&pid_, command[0].c_str(), &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    errno = error;
    throw_file_error("start", command[0]);
  }
}

Process::~Process() {
  kill();
  wait();
}

void Process::send_signal(int number) const {
  if (!exit_code_) ::kill(own_session_ ? -pid_ : pid_, number);
}

void Process::kill() const { send_signal(SIGKILL); }

int Process::wait() {
  if (exit_code_) return *exit_code_;
  int status = 0;
  while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) {
  }
  exit_code_ = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
  return *exit_code_;
}

ToolResult run_tool(const std::vector<std::string>& command) {
  const FileDescriptor output(memfd_create("output", MFD_CLOEXEC));
  const FileDescriptor errors(memfd_create("errors", MFD_CLOEXEC));
  Process tool(command, {{output.get(), STDOUT_FILENO}, {errors.get(), STDERR_FILENO}}, false);
  const int exit_code = tool.wait();
  return {exit_code, content_of(output), content_of(errors)};
}

std::optional<fs::path> find_program(const char* setting, const std::vector<std::string>& names,
                                     const std::vector<fs::path>& more_folders) {
  const auto chosen = environment(setting);
  if (chosen && contains(*chosen, "/")) {
    return is_program(*chosen) ? std::optional(fs::absolute(*chosen)) : std::nullopt;
  }
  const std::string path = environment("PATH").value_or("/usr/bin:/bin");
  std::vector<fs::path> folders;
  for (const std::string_view folder : split(path, ':')) folders.emplace_back(folder);
  folders.insert(folders.end(), more_folders.begin(), more_folders.end());
  for (const std::string& name : chosen ? std::vector{*chosen} : names) {
    for (const fs::path& folder : folders) {
      if (is_program(folder / name)) return fs::absolute(folder / name);
    }
  }
  return std::nullopt;
}

std::string describe_exit(int exit_code) {
  // glibc names signals only from 2.32 on, which is too new for many clusters.
  static const std::map<int, std::string> names{
      {SIGABRT, "SIGABRT"}, {SIGBUS, "SIGBUS"},   {SIGFPE, "SIGFPE"},   {SIGHUP, "SIGHUP"},
      {SIGILL, "SIGILL"},   {SIGINT, "SIGINT"},   {SIGKILL, "SIGKILL"}, {SIGPIPE, "SIGPIPE"},
      {SIGQUIT, "SIGQUIT"}, {SIGSEGV, "SIGSEGV"}, {SIGSYS, "SIGSYS"},   {SIGTERM, "SIGTERM"},
      {SIGTRAP, "SIGTRAP"}, {SIGXCPU, "SIGXCPU"}, {SIGXFSZ, "SIGXFSZ"}};
  const auto name = names.find(exit_code - 128);
  return name != names.end() ? name->second : "exit code " + std::to_string(exit_code);
}

}  // namespace xrun
