// Starting other programs. No shell is ever involved.
#pragma once

#include <sys/types.h>

#include <vector>

#include "common/files.hpp"

namespace xrun {

// Still leads to the running program after a rebuild or an upgrade has replaced its file.
constexpr const char* this_program = "/proc/self/exe";

// Killed and reaped on destruction, unless it was waited for.
class Process {
 public:
  struct Redirect {
    int from;  // a descriptor of this process
    int to;    // its number in the child
  };

  // Standard input is empty. With `own_session`, the terminal's signals do not reach the child, and
  // killing it kills what it started. Throws MachineError.
  Process(const std::vector<std::string>& command, const std::vector<Redirect>& redirects,
          bool own_session);
  Process(const Process&) = delete;
  Process(Process&&) = delete;
  Process& operator=(const Process&) = delete;
  Process& operator=(Process&&) = delete;
  ~Process();

  void send_signal(int number) const;
  void kill() const;
  int wait();  // the exit code, or 128 + the signal

 private:
  pid_t pid_ = -1;
  bool own_session_;
  std::optional<int> exit_code_;
};

struct ToolResult {
  int exit_code = 0;
  std::string output;
  std::string errors;
};

// Runs a program to its end. Throws MachineError if it cannot be started.
ToolResult run_tool(const std::vector<std::string>& command);

// The program that the environment variable `setting` names, if it is set; else the first of
// `names` on PATH or in `more_folders`.
std::optional<fs::path> find_program(const char* setting, const std::vector<std::string>& names,
                                     const std::vector<fs::path>& more_folders = {});

// "SIGSEGV", or "exit code 3".
std::string describe_exit(int exit_code);

}  // namespace xrun
