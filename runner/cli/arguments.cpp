// Turns the command line into one checked command.
#include "cli/arguments.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <CLI/CLI.hpp>

#include "cli/version.hpp"
#include "os/host.hpp"

namespace xrun {
namespace {

constexpr const char* closing_help = R"(Commands (each has its own --help):
  xrun devices                what is here, and why a backend is missing
  xrun report FOLDER...       print stored runs

Exit codes: 0 all as expected; 1 a case or a requirement failed; 2 bad command line or spec;
3 the machine could not do it; 128 + signal interrupted, and resumable.)";

// Calls `take` with each value, and names the flag in what it throws.
template <typename Take>
CLI::Option* add_value(CLI::App& app, const std::string& flag, const std::string& value_name,
                       const std::string& help, Take take) {
  const auto take_all = [flag, take](const std::vector<std::string>& values) {
    for (const std::string& value : values) {
      try {
        take(value);
      } catch (const InputError& error) {
        fail_at({.file = flag + " " + value}, error.what());
      }
    }
  };
  return app.add_option_function<std::vector<std::string>>(flag, take_all, help)
      ->type_name(value_name)
      ->expected(1)
      ->allow_extra_args(false)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

std::uint64_t whole_number(const std::string& text, std::uint64_t most) {
  const auto number = leading_number(text);
  if (!number || std::to_string(*number) != text || *number < 1 || *number > most) {
    throw InputError(fmt::format("give a whole number from 1 to {}", most));
  }
  return *number;
}

double positive_number(const std::string& text) {
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (*end != '\0' || !std::isfinite(number) || number <= 0)
    throw InputError("give a number above 0");
  return number;
}

Shard parse_shard(const std::string& text) {
  const auto slash = text.find('/');
  if (slash == std::string::npos) throw InputError("write it as K/N, such as 2/4");
  const std::uint64_t count = whole_number(text.substr(slash + 1), most_shards);
  return {whole_number(text.substr(0, slash), count), count};
}

Override parse_override(const std::string& text) {
  const auto equals = text.find('=');
  if (equals == std::string::npos || equals == 0 || equals + 1 == text.size()) {
    throw InputError("write it as NAME=VALUE, or NAME=V1,V2 to sweep");
  }
  return {text.substr(0, equals), text.substr(equals + 1)};
}

auto into_list(std::vector<std::string>& list) {
  return [&list](const std::string& text) {
    if (trim(text).empty()) throw InputError("give a name");
    for (const std::string_view item : split(text, ',')) list.emplace_back(trim(item));
  };
}

void add_format(CLI::App& app, Format& format,
                const std::vector<std::pair<std::string, Format>>& known) {
  std::vector<std::string> names(known.size());
  std::ranges::transform(known, names.begin(), [](const auto& one) { return one.first; });
  add_value(app, "--format", "FORMAT", join(names, ", "),
            [&format, known, names](const std::string& name) {
              const auto found = std::ranges::find(names, name);
              if (found == names.end()) throw InputError("unknown format; " + suggest(name, names));
              format = known[static_cast<std::size_t>(found - names.begin())].second;
            });
}

void add_report_options(CLI::App& app, ReportOptions& options) {
  add_format(app, options.format,
             {{"table", Format::table},
              {"markdown", Format::markdown},
              {"json", Format::json},
              {"csv", Format::csv}});
  app.add_flag("--all", options.all_rows, "Show every case of a large sweep, not only its top");
  options.colour =
      isatty(STDOUT_FILENO) != 0 && !environment("NO_COLOR") && environment("TERM") != "dumb";
}

void add_paths(CLI::App& app, const std::string& name, const std::string& help,
               std::vector<fs::path>& paths) {
  app.add_option_function<std::vector<std::string>>(
         name,
         [&paths](const std::vector<std::string>& given) {
           paths.assign(given.begin(), given.end());
         },
         help)
      ->type_name("");
}

void add_run_options(CLI::App& app, RunOptions& run) {
  add_paths(app, "SPEC", "Specs, or folders of them", run.specs);
  add_value(app, "--device", "SEL",
            "cuda, opencl, cpu, gpu, all, cuda:0, or part of a name; repeatable",
            into_list(run.devices));
  add_value(app, "--target", "ARCH,...",
            "Compile only, for chips that need not be here, such as sm_90",
            into_list(run.architectures));
  add_value(app, "--set", "NAME=V1,V2", "Override a param or a define; repeatable",
            [&](const std::string& text) { run.load.overrides.push_back(parse_override(text)); });
  add_value(app, "--variant", "NAME", "Run only this variant and the baseline; repeatable",
            into_list(run.variants));
  add_value(app, "--samples", "N", "Take exactly N samples of each case",
            [&](const std::string& text) { run.load.samples = whole_number(text, 1'000'000); });
  add_value(app, "--timeout", "SECONDS", "Time limit for one build or one launch",
            [&](const std::string& text) { run.load.timeout_s = positive_number(text); });
  add_value(app, "--jobs", "N", "Builds at a time (default: one for each allowed core)",
            [&](const std::string& text) { run.jobs = whole_number(text, 1024); });
  app.add_flag_callback(
      "--no-cache", [&] { run.use_cache = false; }, "Neither read nor fill the build cache");
  app.add_flag("--assembly", run.assembly, "Keep machine assembly also in a run of over 64 cases");
  add_value(app, "--out", "FOLDER", "The run folder (default: results/NAME/TIME)",
            [&](const std::string& text) {
              if (text.empty()) throw InputError("give a folder");
              run.out = text;
            });
  app.add_flag("--resume", run.resume, "Keep what --out already holds, and run the rest");
}

// False after printing help or the version.
bool parse(CLI::App& app, std::vector<std::string> arguments) {
  std::ranges::reverse(arguments);
  try {
    app.parse(arguments);
    return true;
  } catch (const CLI::Success& request) {
    app.exit(request);
    return false;
  } catch (const CLI::ExtrasError&) {
    std::vector<std::string> flags;
    for (const CLI::Option* option : app.get_options()) {
      if (option->nonpositional()) flags.push_back(option->get_name());
    }
    const std::string extra = app.remaining().at(0);
    fail_at({.file = extra}, "unknown option; " + suggest(extra.substr(0, extra.find('=')), flags));
  } catch (const CLI::ParseError& error) {
    throw InputError(printable(error.what()) + "; see " + app.get_name() + " --help");
  }
}

std::optional<Command> parse_run(const std::vector<std::string>& arguments) {
  CLI::App app("Builds, checks and times variants of GPU kernels, and says which wins.", "xrun");
  RunCommand command{.run = {.command = arguments, .version = version()}};
  RunOptions& run = command.run;
  app.set_version_flag("--version", std::string("xrun ") + version());
  app.footer(closing_help);
  add_run_options(app, run);
  add_value(app, "--shard", "K/N", "Run the Kth of N equal parts, counted from 1",
            [&](const std::string& text) { run.shard = parse_shard(text); });
  app.add_flag("--dry-run", command.dry_run, "Check the specs and list their cases; build nothing");
  add_report_options(app, command.report);
  if (!parse(app, arguments)) return std::nullopt;
  if (run.specs.empty())
    throw InputError("give a spec, as in 'xrun experiments/inline.yaml'; see xrun --help");
  if (command.dry_run && command.report.format == Format::csv) {
    throw InputError("--dry-run prints no CSV; use --format table, markdown or json");
  }
  if (run.resume && !run.out) throw InputError("--resume needs --out FOLDER, the run to continue");
  return command;
}

std::optional<Command> parse_report(const std::vector<std::string>& arguments) {
  CLI::App app("Prints stored runs, finished or not.", "xrun report");
  ReportCommand command;
  add_paths(app, "FOLDER", "Run folders", command.folders);
  add_report_options(app, command.report);
  if (!parse(app, arguments)) return std::nullopt;
  if (command.folders.empty())
    throw InputError("give a run folder, as in 'xrun report results/NAME/TIME'");
  return command;
}

std::optional<Command> parse_devices(const std::vector<std::string>& arguments) {
  CLI::App app("Lists the devices and compile-only targets here, and what is missing.",
               "xrun devices");
  DevicesCommand command;
  add_format(app, command.format, {{"table", Format::table}, {"json", Format::json}});
  return parse(app, arguments) ? std::optional<Command>(command) : std::nullopt;
}

}  // namespace

std::optional<Command> parse_arguments(const std::vector<std::string>& arguments) {
  const std::map<std::string, decltype(&parse_run)> parsers{{"report", parse_report},
                                                            {"devices", parse_devices}};
  const auto named = arguments.empty() ? parsers.end() : parsers.find(arguments[0]);
  if (named == parsers.end()) return parse_run(arguments);
  return named->second({arguments.begin() + 1, arguments.end()});
}

}  // namespace xrun
