// Finds a kernel's source and options, also where the program compiles and links in two steps.
#include <map>
#include <mutex>
#include <span>

#include "opencl/save.hpp"
#include "support/saving.hpp"
#include "support/system.hpp"

namespace xrun::hooks {
namespace {

struct KnownProgram {
  std::uint32_t version = 0;  // a hash of its source and options, or of its binary
  SavedSource source;         // kept only while a launch is to be saved
};

class KnownPrograms {
 public:
  void set(cl_program program, std::uint32_t version, SavedSource source = {}) {
    source.built_ns = now_ns();
    if (source.working_folder.empty()) source.working_folder = working_folder();
    const std::scoped_lock lock(mutex_);
    programs_[program] = {version, is_saving() ? std::move(source) : SavedSource()};
  }
  template <typename Part>
  Part get(cl_program program, Part KnownProgram::* part) {
    const std::scoped_lock lock(mutex_);
    return programs_[program].*part;
  }

 private:
  std::mutex mutex_;
  std::map<cl_program, KnownProgram> programs_;
};

std::uint32_t hash_of(std::string_view bytes) {
  return static_cast<std::uint32_t>(std::hash<std::string_view>()(bytes));
}

cl_program program_of(cl_kernel kernel) {
  return ask<cl_program>(driver_of(kernel).clGetKernelInfo, kernel, CL_KERNEL_PROGRAM);
}

std::string text_of(cl_program program) {
  return ask_text(driver_of(program).clGetProgramInfo, program, CL_PROGRAM_SOURCE);
}

// Split at blanks outside quotes. The quotes stay.
std::vector<std::string> option_words(std::string_view options) {
  std::vector<std::string> words(1);
  bool quoted = false;
  for (const char c : options) {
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

// Gives the options for the driver, which may ask it to keep the names and types of arguments.
std::string note_source(cl_program program, std::string text, const char* given,
                        std::vector<SavedHeader> headers = {}) {
  const std::string options = given != nullptr ? given : "";
  const std::uint32_t version = hash_of(text + options);
  lasting<KnownPrograms>().set(program, version,
                               {std::move(text), option_words(options), std::move(headers)});
  return is_saving() ? options + " -cl-kernel-arg-info" : options;
}

cl_int build_program(cl_program program, cl_uint count, const cl_device_id* devices,
                     const char* options, void (*notify)(cl_program, void*), void* data) {
  auto& known = lasting<KnownPrograms>();
  std::string more;
  if (std::string text = text_of(program); !text.empty()) {
    more = note_source(program, std::move(text), options);
  } else {
    known.set(program, known.get(program, &KnownProgram::version),
              {.options = option_words(options != nullptr ? options : "")});
  }
  return driver_of(program).clBuildProgram(program, count, devices,
                                           more.empty() ? options : more.c_str(), notify, data);
}

cl_int compile_program(cl_program program, cl_uint count, const cl_device_id* devices,
                       const char* options, cl_uint header_count, const cl_program* headers,
                       const char** names, void (*notify)(cl_program, void*), void* data) {
  std::vector<SavedHeader> given;
  for (cl_uint index = 0; headers != nullptr && names != nullptr && index < header_count; ++index)
    given.push_back({names[index], text_of(headers[index])});
  const std::string more = note_source(program, text_of(program), options, std::move(given));
  return driver_of(program).clCompileProgram(program, count, devices,
                                             more.empty() ? options : more.c_str(), header_count,
                                             headers, names, notify, data);
}

// A spec has no separate compilation, so the parts become one source.
cl_program link_program(cl_context context, cl_uint count, const cl_device_id* devices,
                        const char* options, cl_uint part_count, const cl_program* parts,
                        void (*notify)(cl_program, void*), void* data, cl_int* code) {
  cl_program linked = driver_of(context).clLinkProgram(context, count, devices, options, part_count,
                                                       parts, notify, data, code);
  if (linked == nullptr) return linked;
  auto& known = lasting<KnownPrograms>();
  std::uint32_t version = 0;
  SavedSource whole;
  for (cl_program handle : std::span(parts, part_count)) {
    version = version * 31 + known.get(handle, &KnownProgram::version);
    const SavedSource part = known.get(handle, &KnownProgram::source);
    if (!whole.text.empty()) whole.text += "\n// The program compiled what follows apart.\n";
    whole.text += part.text;
    if (part.options != whole.options) {
      whole.mixes_options = whole.mixes_options || handle != parts[0];
      whole.options.insert(whole.options.end(), part.options.begin(), part.options.end());
    }
    whole.working_folder = part.working_folder;
    whole.headers.insert(whole.headers.end(), part.headers.begin(), part.headers.end());
  }
  known.set(linked, version, std::move(whole));
  return linked;
}

cl_program load_binaries(cl_context context, cl_uint count, const cl_device_id* devices,
                         const std::size_t* sizes, const unsigned char** binaries, cl_int* codes,
                         cl_int* code) {
  cl_program program = driver_of(context).clCreateProgramWithBinary(context, count, devices, sizes,
                                                                    binaries, codes, code);
  if (program != nullptr)
    lasting<KnownPrograms>().set(program,
                                 hash_of({reinterpret_cast<const char*>(binaries[0]), sizes[0]}));
  return program;
}

}  // namespace

SavedSource source_of(cl_kernel kernel) {
  return lasting<KnownPrograms>().get(program_of(kernel), &KnownProgram::source);
}

std::uint32_t version_of(cl_kernel kernel) {
  return lasting<KnownPrograms>().get(program_of(kernel), &KnownProgram::version);
}

void watch_programs(const TableEditor& table) {
  table.replace(&cl_icd_dispatch::clCreateProgramWithBinary, load_binaries);
  table.replace(&cl_icd_dispatch::clBuildProgram, build_program);
  table.replace(&cl_icd_dispatch::clCompileProgram, compile_program);
  table.replace(&cl_icd_dispatch::clLinkProgram, link_program);
}

}  // namespace xrun::hooks
