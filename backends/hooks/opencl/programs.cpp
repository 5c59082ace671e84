// Finds a kernel's source and options, also where the program compiles and links in two steps.
#include <map>
#include <mutex>

#include "opencl/save.hpp"
#include "support/system.hpp"

namespace xrun::hooks {
namespace {

class KnownSources {
 public:
  void set(cl_program program, SavedSource source) {
    const std::scoped_lock lock(mutex_);
    sources_[program] = std::move(source);
  }
  SavedSource of(cl_program program) {
    const std::scoped_lock lock(mutex_);
    return sources_[program];
  }

 private:
  std::mutex mutex_;
  std::map<cl_program, SavedSource> sources_;
};

std::string text_of(cl_program program) {
  return ask_text(driver_of(program).clGetProgramInfo, program, CL_PROGRAM_SOURCE);
}

// Split at blanks outside quotes. The quotes stay.
std::vector<std::string> option_words(const char* options) {
  std::vector<std::string> words(1);
  bool quoted = false;
  for (const char c : std::string_view(options != nullptr ? options : "")) {
    if (c == '"') quoted = !quoted;
    if (quoted || static_cast<unsigned char>(c) > ' ') {
      words.back() += c;
    } else {
      words.emplace_back();
    }
  }
  std::erase(words, "");
  return words;
}

// So that the driver tells the names and types of the arguments.
std::string with_argument_info(const char* options) {
  return std::string(options != nullptr ? options : "") + " -cl-kernel-arg-info";
}

cl_int build_program(cl_program program, cl_uint count, const cl_device_id* devices,
                     const char* options, void (*notify)(cl_program, void*), void* data) {
  lasting<KnownSources>().set(program, {.options = option_words(options)});
  const std::string more = with_argument_info(options);
  return driver_of(program).clBuildProgram(
      program, count, devices, text_of(program).empty() ? options : more.c_str(), notify, data);
}

cl_int compile_program(cl_program program, cl_uint count, const cl_device_id* devices,
                       const char* options, cl_uint header_count, const cl_program* headers,
                       const char** names, void (*notify)(cl_program, void*), void* data) {
  const cl_int code = driver_of(program).clCompileProgram(
      program, count, devices, with_argument_info(options).c_str(), header_count, headers, names,
      notify, data);
  if (code != CL_SUCCESS) return code;
  SavedSource source{text_of(program), option_words(options)};
  for (cl_uint index = 0; index < header_count; ++index)
    source.headers.push_back({names[index], text_of(headers[index])});
  lasting<KnownSources>().set(program, std::move(source));
  return code;
}

// A spec has no separate compilation, so the parts become one source.
cl_program link_program(cl_context context, cl_uint count, const cl_device_id* devices,
                        const char* options, cl_uint part_count, const cl_program* parts,
                        void (*notify)(cl_program, void*), void* data, cl_int* code) {
  cl_program linked = driver_of(context).clLinkProgram(context, count, devices, options, part_count,
                                                       parts, notify, data, code);
  if (linked == nullptr) return linked;
  SavedSource whole;
  for (cl_uint index = 0; index < part_count; ++index) {
    const SavedSource part = lasting<KnownSources>().of(parts[index]);
    if (!part.text.empty()) whole.text += part.text + "\n";
    if (part.options != whole.options)
      whole.options.insert(whole.options.end(), part.options.begin(), part.options.end());
    whole.headers.insert(whole.headers.end(), part.headers.begin(), part.headers.end());
  }
  lasting<KnownSources>().set(linked, std::move(whole));
  return linked;
}

}  // namespace

SavedSource source_of(cl_kernel kernel) {
  auto* program = ask<cl_program>(driver_of(kernel).clGetKernelInfo, kernel, CL_KERNEL_PROGRAM);
  SavedSource source = lasting<KnownSources>().of(program);
  if (source.text.empty()) source.text = text_of(program);
  return source;
}

void watch_programs(const TableEditor& table) {
  table.replace(&cl_icd_dispatch::clBuildProgram, build_program);
  table.replace(&cl_icd_dispatch::clCompileProgram, compile_program);
  table.replace(&cl_icd_dispatch::clLinkProgram, link_program);
}

}  // namespace xrun::hooks
