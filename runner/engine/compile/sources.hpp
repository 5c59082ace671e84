// A snapshot of each kernel file with its includes, taken once, so that what is hashed is what is
// compiled even if the user saves a file during the run.
#pragma once

#include <map>
#include <mutex>

#include "common/files.hpp"
#include "compile/macro_names.hpp"
#include "model/case.hpp"

namespace xrun {

struct Source {
  std::string name;                          // as errors show it
  std::string text;                          // its includes name the snapshot's copies
  std::vector<std::string> guarded_macros;   // undefined around the compiler's own headers
  std::vector<std::string> withheld_macros;  // named like a template's parameter
  std::string digest;                        // of the content alone
  std::string named_digest;                  // also of the names, which logs hold
  // False if a macro names an include, or an option adds one. The compiler then reads files that
  // the snapshot lacks, from `folders`, so its builds are not kept between runs.
  bool complete = true;
  std::vector<std::string> folders;
  std::vector<fs::path> files;  // each by every path that led to it
  SourceNames names;
};

// The text to compile.
std::string with_macros(const Source& source, const std::vector<Macro>& macros);

// Safe to call from several threads.
class Sources {
 public:
  explicit Sources(fs::path folder) : folder_(std::move(folder)) {}

  const Source& of(const Step& step);  // throws InputError
  std::string data_digest(const std::string& file);
  std::map<std::string, std::string> digests();  // of every file read so far, by its shown path

 private:
  fs::path folder_;
  std::mutex mutex_;
  std::map<std::string, Source> sources_;
  std::map<std::string, std::string> data_digests_;
  std::map<std::string, std::string> digests_;
};

}  // namespace xrun
