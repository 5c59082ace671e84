// Reads one command's flags into checked values.
#pragma once

#include <functional>
#include <memory>

#include "common/files.hpp"
#include "report/report.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): CLI11's
class App;
}

namespace xrun {

using Arguments = std::vector<std::string>;

class Flags {
 public:
  using Take = std::function<void(const std::string&)>;

  Flags(const std::string& command, const std::string& description,
        const std::string& closing = "");
  Flags(const Flags&) = delete;
  Flags(Flags&&) = delete;
  Flags& operator=(const Flags&) = delete;
  Flags& operator=(Flags&&) = delete;
  ~Flags();

  // Repeatable. An InputError from `take` gets the flag and its value put in front.
  void value(const std::string& flag, const std::string& value_name, const std::string& help,
             Take take);
  void list(const std::string& flag, const std::string& value_name, const std::string& help,
            std::vector<std::string>& items);  // split at commas
  void toggle(const std::string& flag, const std::string& help, bool& setting, bool to = true);
  void operands(const std::string& name, const std::string& help, Take take);
  void format(Format& format, const std::vector<Format>& allowed);
  void format(const std::vector<std::string>& names, Take take);
  // --format and --all
  void report(ReportOptions& options,
              const std::vector<Format>& allowed = {Format::table, Format::markdown, Format::json,
                                                    Format::csv, Format::html, Format::t4});

  // False after printing the help or the version. Throws InputError.
  bool parse(Arguments arguments);

 private:
  std::unique_ptr<CLI::App> app_;
};

bool wants_colour();  // on standard output

// Both throw InputError with the remedy.
std::uint64_t whole_number(const std::string& text, std::uint64_t most);  // from 1
double positive_number(const std::string& text);

}  // namespace xrun
