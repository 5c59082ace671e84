// Compiles a host function that calls OpenCL, with the machine's C++ compiler.
#include "opencl/host_compiler.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "host/linking.hpp"

namespace xrun::opencl {

std::optional<fs::path> find_cxx() { return find_program("XRUN_CXX", {"c++", "g++", "clang++"}); }

Build compile_host_function(const BuildRequest& request, const fs::path& scratch) {
  Build build{.options = host_code_options()};
  const auto compiler = find_cxx();
  if (!compiler) {
    build.message = "a host function needs a C++ compiler; install g++, or set XRUN_CXX to one";
    return build;
  }
  const std::string about = run_tool({*compiler, "--version"}).output;
  build.compiler = about.substr(0, about.find('\n'));
  build.files_read[*compiler];
  build.options.insert(build.options.end(), {"-O2", "-std=gnu++17"});
  // C is compiled as C++, which then has to take its casts from void* too.
  if (request.file_name.ends_with(".c"))
    build.options.insert(build.options.end(), {"-fpermissive", "-Drestrict=__restrict"});
  for (const std::string& folder : request.include_folders) build.options.push_back("-I" + folder);

  const fs::path source = scratch / "xrun_source.cpp";
  const fs::path library = scratch / "library.so";
  write_file(source, wrapped_source(request));
  std::vector<std::string> command{*compiler, "-shared",           "-o",  library, "-MD",
                                   "-MF",     scratch / "headers", source};
  std::ranges::move(option_words(request.options), std::back_inserter(build.options));
  std::ranges::copy(build.options, std::back_inserter(command));
  for (const std::string& option : linker_options(request))
    command.insert(command.end(), {"-Xlinker", option});
  std::ranges::move(link_inputs(request), std::back_inserter(command));
  command.insert(command.end(), {"-l:libOpenCL.so.1", "-pthread"});
  if (!build_library(command, library, request, build)) return build;
  add_dependencies(scratch / "headers", build);
  if (std::ranges::none_of(whole_signature(build.binary).value_or(Signature()).parameters,
                           is_filled_by_xrun)) {
    build.outcome = BuildOutcome::failed;
    build.message = request.kernel +
                    " has no queue to work on; give it a last parameter of type cl_command_queue";
  }
  return build;
}

}  // namespace xrun::opencl
