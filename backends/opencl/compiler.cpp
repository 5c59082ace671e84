// Compiles OpenCL C with a device's own driver.
#include "opencl/compiler.hpp"

#include <fmt/format.h>

#include <set>

#include "common/c_words.hpp"
#include "common/files.hpp"
#include "common/hash.hpp"
#include "common/text.hpp"
#include "opencl/api.hpp"
#include "opencl/host_compiler.hpp"
#include "readers/amd_note.hpp"
#include "readers/build_log.hpp"
#include "readers/nvidia.hpp"
#include "readers/pocl_binary.hpp"
#include "readers/ptxas_log.hpp"
#include "readers/zebin.hpp"

namespace xrun::opencl {
namespace {

// Whether the kernel reads or writes the image as floats, which no driver tells. Its first call
// after the kernel's name decides, or else all the calls in the file, if they agree.
std::optional<bool> is_used_as_floats(const BuildRequest& request, const std::string& image) {
  std::vector<std::string_view> words;
  for (std::string_view rest = request.source; !rest.empty();
       rest.remove_prefix(first_c_word(rest).size())) {
    if (!is_blank_or_comment(first_c_word(rest))) words.push_back(first_c_word(rest));
  }
  std::set<bool> all;
  bool in_kernel = false;
  for (std::size_t at = 0; at + 2 < words.size(); ++at) {
    if (is_one_of(words[at], "__kernel kernel")) in_kernel = false;
    in_kernel = in_kernel || words[at] == request.kernel;
    const bool floats = is_one_of(words[at], "read_imagef read_imageh write_imagef write_imageh");
    if (!floats && !is_one_of(words[at], "read_imagei read_imageui write_imagei write_imageui"))
      continue;
    if (in_kernel && words[at + 2] == image) return floats;
    all.insert(floats);
  }
  return all.size() == 1 ? std::optional(*all.begin()) : std::nullopt;
}

std::optional<Signature> signature_of(const cl::Kernel& kernel, const BuildRequest& request) {
  Signature signature;
  const cl_uint count = kernel.getInfo<CL_KERNEL_NUM_ARGS>();
  for (cl_uint index = 0; index < count; ++index) {
    cl_int code = CL_SUCCESS;
    const auto space = kernel.getArgInfo<CL_KERNEL_ARG_ADDRESS_QUALIFIER>(index, &code);
    if (code != CL_SUCCESS) return std::nullopt;
    Parameter parameter{.name = kernel.getArgInfo<CL_KERNEL_ARG_NAME>(index),
                        .type = kernel.getArgInfo<CL_KERNEL_ARG_TYPE_NAME>(index)};
    if (space != CL_KERNEL_ARG_ADDRESS_PRIVATE) {
      parameter.kind =
          space == CL_KERNEL_ARG_ADDRESS_LOCAL ? ParameterKind::shared : ParameterKind::pointer;
      parameter.type = pointee_of(parameter.type);
    }
    if (kernel.getArgInfo<CL_KERNEL_ARG_ACCESS_QUALIFIER>(index) != CL_KERNEL_ARG_ACCESS_NONE ||
        image_kind_of(parameter.type)) {
      parameter.kind = ParameterKind::pointer;
      // A typedef hides which kind of image it is.
      parameter.image = image_kind_of(parameter.type).value_or(ImageKind::plane);
      parameter.image_of_floats = is_used_as_floats(request, parameter.name);
    }
    signature.parameters.push_back(std::move(parameter));
  }
  return signature;
}

std::string missing_kernel(const cl::Program& program, const BuildRequest& request) {
  const std::string list = program.getInfo<CL_PROGRAM_KERNEL_NAMES>();
  std::vector<std::string> names;
  for (const std::string_view name : split(list, ';')) {
    if (!name.starts_with("xrun_")) names.emplace_back(name);
  }
  return missing_kernel_message(request, names);
}

class DriverCompiler : public Compiler {
 public:
  DriverCompiler(const Target& target, fs::path scratch)
      : scratch_(std::move(scratch)), device_(find_device(device_of(target))) {}

  Build build(const BuildRequest& request) override {
    if (request.host) return compile_host_function(request, scratch_);
    Build build = attempt(request, true);
    // NVIDIA's driver writes broken PTX when asked for the argument types of a file that has a
    // kernel with no arguments.
    const bool broken = nvidia_ && build.outcome == BuildOutcome::failed &&
                        contains(build.log, "Parsing error near '}'");
    return broken ? attempt(request, false) : build;
  }

 private:
  Build attempt(const BuildRequest& request, bool with_argument_types) {
    Build build{.entry = request.kernel};
    if (with_argument_types) build.options.emplace_back("-cl-kernel-arg-info");
    choose_options(request, build);
    // NVIDIA's driver prints no figures for PTX that it has seen before. A kernel of a fresh name
    // makes it new, and leaves the driver's cache on, from which the measuring worker then loads.
    const std::string unseen =
        nvidia_ ? fmt::format("\n__kernel void xrun_{}(int unused) {{}}\n", random_token()) : "";
    cl_int code = CL_SUCCESS;
    const cl::Program program(context_, request.source + unseen, false, &code);
    check(code, "make a program");
    code = program.build({device_}, join(build.options, " ").c_str());
    build.log = clean_log(program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(device_));
    if (nvidia_) {
      build.log = with_marked_lines(build.log, [&](const std::string& name) {
        if (name == "<kernel>") return request.source;
        return name.starts_with('/') ? read_file(name).value_or("") : "";
      });
    }
    if (code != CL_SUCCESS) {
      const auto limit = ptxas_limit_message(build.log);
      build.outcome = limit ? BuildOutcome::over_limit : BuildOutcome::failed;
      build.message = limit.value_or(build.log.empty() ? error_name(code) : first_error(build.log));
      return build;
    }
    const cl::Kernel kernel(program, request.kernel.c_str(), &code);
    if (code != CL_SUCCESS) {
      build.message = missing_kernel(program, request);
      return build;
    }
    const auto binaries = program.getInfo<CL_PROGRAM_BINARIES>();
    if (binaries.empty() || binaries[0].empty()) {
      build.message = "the driver compiled the kernel but gave no binary";
      return build;
    }
    build.binary.assign(binaries[0].begin(), binaries[0].end());
    build.signature = signature_of(kernel, request);
    describe(kernel, request, build);
    build.outcome = BuildOutcome::built;
    return build;
  }

  void choose_options(const BuildRequest& request, Build& build) const {
    auto& options = build.options;
    if (nvidia_) options.emplace_back("-cl-nv-verbose");
    if (request.precision == Precision::fast) options.emplace_back("-cl-fast-relaxed-math");
    if (request.precision == Precision::ieee) {
      // Asking a device that lacks it fails the build.
      if ((device_.getInfo<CL_DEVICE_SINGLE_FP_CONFIG>() & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) !=
          0) {
        options.emplace_back("-cl-fp32-correctly-rounded-divide-sqrt");
      } else {
        build.warnings.emplace_back(
            "this device has no correctly rounded division and square root for precision: ieee");
      }
    }
    if (request.max_registers && nvidia_) {
      options.push_back(fmt::format("-cl-nv-maxrregcount={}", *request.max_registers));
    } else if (request.max_registers) {
      build.warnings.emplace_back("max_registers is ignored: this compiler has no such option");
    }
    for (const std::string& folder : request.include_folders) {
      // Drivers split the options at spaces, each by its own rules for quotes.
      if (folder.find_first_of(" \"'") == std::string::npos) options.push_back("-I" + folder);
    }
    options.insert(options.end(), request.options.begin(), request.options.end());
  }

  void describe(const cl::Kernel& kernel, const BuildRequest& request, Build& build) const {
    if (nvidia_) {
      if (const auto ptx = read_ptx_kernel(build.binary, build.entry)) {
        describe_nvidia_build(*ptx, request, build);
        return;
      }
    }
    for (const auto read : {read_amd_kernels, read_zebin_kernels}) {
      const BinaryKernels kernels = read(build.binary);
      if (const auto found = kernels.find(build.entry); found != kernels.end()) {
        describe_build(found->second, build);
        return;
      }
    }
    // Private memory is not asked for: some drivers answer 0 where they do not know.
    cl_int code = CL_SUCCESS;
    const cl_ulong shared = kernel.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(device_, &code);
    if (code == CL_SUCCESS) build.resources.shared_bytes = shared;
    // PoCL 5 answers 0 for any kernel.
    if (shared == 0 && is_pocl_binary(build.binary)) {
      build.resources.shared_bytes =
          pocl_local_bytes(build.binary, build.entry, kernel.getInfo<CL_KERNEL_NUM_ARGS>());
    }
  }

  fs::path scratch_;
  cl::Device device_;
  cl::Context context_ = make_context(device_);
  bool nvidia_ = has_extension(device_, "cl_nv_compiler_options");
};

}  // namespace

std::unique_ptr<Compiler> make_compiler(const Target& target, const std::string& scratch) {
  return std::make_unique<DriverCompiler>(target, scratch);
}

}  // namespace xrun::opencl
