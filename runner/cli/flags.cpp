// Reads one command's flags into checked values.
#include "cli/flags.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "cli/version.hpp"
#include "common/terminal.hpp"

namespace xrun {

Flags::Flags(const std::string& command, const std::string& description, const std::string& closing)
    : app_(std::make_unique<CLI::App>(description, command)) {
  app_->set_version_flag("--version", std::string("xrun ") + version());
  app_->footer(closing);
}

Flags::~Flags() = default;

void Flags::value(const std::string& flag, const std::string& value_name, const std::string& help,
                  Take take) {
  const auto take_all = [flag, take = std::move(take)](const Arguments& values) {
    for (const std::string& value : values) {
      try {
        take(value);
      } catch (const InputError& error) {
        fail_at({.file = fmt::format("{} {}", flag, value)}, error.what());
      }
    }
  };
  app_->add_option_function<Arguments>(flag, take_all, help)
      ->option_text(value_name)
      ->expected(1)
      ->allow_extra_args(false)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void Flags::list(const std::string& flag, const std::string& value_name, const std::string& help,
                 std::vector<std::string>& items) {
  value(flag, value_name, help, [&items](const std::string& text) {
    if (trim(text).empty()) throw InputError("give a name");
    for (const std::string_view item : split(text, ',')) {
      if (!trim(item).empty()) items.emplace_back(trim(item));
    }
  });
}

void Flags::toggle(const std::string& flag, const std::string& help, bool& setting, bool to) {
  app_->add_flag_callback(flag, [&setting, to] { setting = to; }, help);
}

void Flags::operands(const std::string& name, const std::string& help, Take take) {
  const auto take_all = [take = std::move(take)](const Arguments& given) {
    std::ranges::for_each(given, take);
  };
  app_->add_option_function<Arguments>(name, take_all, help)->type_name("");
}

void Flags::format(Format& format, const std::vector<Format>& allowed) {
  std::vector<std::string> names(allowed.size());
  std::ranges::transform(allowed, names.begin(), word<Format>);
  this->format(names, [&format](const std::string& name) {
    format = from_word<Format>(name).value_or(format);
  });
}

void Flags::format(const std::vector<std::string>& names, Take take) {
  value("--format", "FORMAT", join(names, ", "),
        [take = std::move(take), names](const std::string& name) {
          if (std::ranges::count(names, name) == 0)
            throw InputError("unknown format; " + suggest(name, names));
          take(name);
        });
}

void Flags::report(ReportOptions& options, const std::vector<Format>& allowed) {
  format(options.format, allowed);
  toggle("--all", "Show every case of a large sweep, not only its top", options.all_rows);
  options.colour = wants_colour();
}

bool Flags::parse(Arguments arguments) {
  std::ranges::reverse(arguments);
  try {
    app_->parse(arguments);
    return true;
  } catch (const CLI::Success& request) {
    app_->exit(request);
    return false;
  } catch (const CLI::ExtrasError&) {
    std::vector<std::string> flags;
    for (const CLI::Option* option : app_->get_options()) {
      if (option->nonpositional()) flags.push_back(option->get_name());
    }
    const std::string extra = app_->remaining().at(0);
    fail_at({.file = extra}, "unknown option; " + suggest(extra.substr(0, extra.find('=')), flags));
  } catch (const CLI::ParseError& error) {
    throw InputError(printable(error.what()) + "; see " + app_->get_name() + " --help");
  }
}

bool wants_colour() { return is_terminal(STDOUT_FILENO) && !environment("NO_COLOR"); }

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

}  // namespace xrun
