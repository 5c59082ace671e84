// Lists the kernels of a program, or saves one of its launches as a spec.
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <algorithm>

#include "capture/folder.hpp"
#include "cli/capture_report.hpp"
#include "cli/commands.hpp"
#include "common/process.hpp"
#include "common/stop.hpp"
#include "protocol/places.hpp"
#include "readers/kernel_names.hpp"

namespace xrun {
namespace {

struct CaptureCommand {
  SaveOptions save;
  bool has_launch = false;
  bool time_all = false;
  Format format = Format::table;
};

std::string not_empty(const std::string& text, const std::string& what) {
  if (text.empty()) throw InputError("give " + what);
  return text;
}

std::optional<CaptureCommand> parse_capture(const Arguments& arguments) {
  CaptureCommand command;
  SaveOptions& save = command.save;
  bool shapes_a_spec = false;
  Flags flags(
      "xrun capture",
      "Lists the kernels of a CUDA or OpenCL program by time, or saves one launch as a spec.",
      "The program and its arguments follow --, as in: xrun capture --out saved -- ./app 100");
  const auto spec_flag = [&](const char* flag, const char* value, const char* help,
                             Flags::Take take) {
    flags.value(flag, value, help,
                [&shapes_a_spec, take = std::move(take)](const std::string& text) {
                  shapes_a_spec = true;
                  take(text);
                });
  };
  flags.value("--out", "FOLDER", "Save a launch in this new folder",
              [&](const std::string& text) { save.folder = not_empty(text, "a folder"); });
  spec_flag("--kernel", "NAME",
            "The kernel to save (default: the one with most time, in a first run)",
            [&](const std::string& text) { save.kernel = not_empty(text, "a kernel's name"); });
  spec_flag("--launch", "N", "Which launch, from 1 (default: 1, or with no --kernel a typical one)",
            [&](const std::string& text) {
              save.launch = whole_number(text, INT64_MAX);
              command.has_launch = true;
            });
  spec_flag("--source", "FILE", "Its source, if it was compiled ahead of time",
            [&](const std::string& text) {
              if (!fs::is_regular_file(text) || !read_file(text, 1))
                throw InputError("there is no such file to read");
              save.source = text;
            });
  spec_flag("-I,--include", "DIR", "A folder of headers for --source; repeat it for more",
            [&](const std::string& text) {
              if (!fs::is_directory(text)) throw InputError("there is no such folder");
              save.source_options.push_back("-I" + fs::absolute(text).string());
            });
  spec_flag("-D,--define", "NAME=VALUE", "A macro for --source; repeat it for more",
            [&](const std::string& text) {
              save.source_options.push_back("-D" + not_empty(text, "NAME=VALUE"));
            });
  spec_flag(
      "--timeout", "SECONDS", "Time limit for the launch and for its replay (default: 30)",
      [&](const std::string& text) { save.timeout_s = std::min(positive_number(text), 1e6); });
  flags.toggle("--time-all", "Time every OpenCL launch, even of many short ones", command.time_all);
  flags.format(command.format, {Format::table, Format::markdown, Format::json});
  const std::string usage = "put the program after --, as in 'xrun capture -- ./app ARGS'";
  flags.operands("PROGRAM", "The program and its arguments, after --",
                 [&](const std::string& /*word*/) { throw InputError(usage); });
  const auto mark = std::ranges::find(arguments, "--");
  if (!flags.parse({arguments.begin(), mark})) return std::nullopt;
  if (arguments.end() - mark < 2) throw InputError(usage);
  save.command.assign(mark + 1, arguments.end());
  if (shapes_a_spec && save.folder.empty())
    throw InputError(
        "to save a launch, add --out FOLDER; to list the kernels, leave out the flags for saving");
  if (!save.source_options.empty() && !save.source)
    throw InputError("-I and -D need --source FILE");
  return command;
}

void warn_of_all(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) spdlog::warn("{}", printable(warning));
}

// Whether a second run can read what the first one did. At a terminal, the user types it again.
bool rewind_input(off_t start) {
  return lseek(STDIN_FILENO, start, SEEK_SET) >= 0 || errno == EBADF || isatty(STDIN_FILENO) != 0;
}

// Whether it ended well.
bool report_program(int exit_code) {
  if (exit_code != 0) spdlog::warn("the program ended with {}", describe_exit(exit_code));
  return exit_code == 0;
}

int report_listing(const KernelList& listing) {
  warn_of_all(listing.problems);
  warn_of_all(listing.warnings);
  const bool ended_well = report_program(listing.exit_code);
  return !listing.problems.empty() ? exit_machine : ended_well ? exit_ok : exit_failed;
}

int report_saved(const SaveResult& saved, const SaveOptions& options) {
  warn_of_all(saved.warnings);
  const bool ended_well = report_program(saved.exit_code);
  if (!saved.reason.empty()) {
    spdlog::error("cannot {} {}: {}", saved.spec ? "replay" : "save",
                  printable(short_name(saved.symbol)), printable(saved.reason));
  }
  const bool source_fails = options.source && saved.source_agrees == false;
  return ended_well && saved.reason.empty() && !source_fails ? exit_ok : exit_failed;
}

}  // namespace

int capture_command(const Arguments& arguments, const Backends& /*backends*/) {
  auto command = parse_capture(arguments);
  if (!command) return exit_ok;
  SaveOptions& save = command->save;
  if (!save.folder.empty()) require_empty_folder(save.folder);

  catch_stop_signals();
  CaptureReport report;
  int code = exit_ok;
  if (save.kernel.empty()) {
    const off_t input_start = std::max<off_t>(lseek(STDIN_FILENO, 0, SEEK_CUR), 0);
    report.listing =
        list_kernels(save.command, {{hooks::time_all_variable, command->time_all ? "1" : ""}});
    code = report_listing(*report.listing);
    const auto& kernels = report.listing->kernels;
    if (!save.folder.empty() && kernels.empty()) {
      spdlog::error("there is no kernel to save");
      code = std::max<int>(code, exit_failed);
    } else if (!save.folder.empty() && stop_signal() == 0) {
      save.kernel = kernels[0].symbol;
      if (!command->has_launch) save.launch = kernels[0].typical_launch.value_or(1);
      spdlog::info("running the program again, to save launch {} of {}", save.launch,
                   printable(short_name(save.kernel)));
      if (!rewind_input(input_start))
        spdlog::warn("{}", report.listing->warnings.emplace_back(
                               "standard input is a pipe, so the second run lacks what the first "
                               "one read; give --kernel to run the program once"));
    }
  }
  if (!save.kernel.empty()) {
    report.launch = save.launch;
    report.saved = save_launch(save);
    code = std::max(code, report_saved(*report.saved, save));
  }
  print_capture(report, command->format);
  return stop_signal() != 0 ? 128 + stop_signal() : code;
}

}  // namespace xrun
