// CUDA's two compilers, and what they have in common.
#pragma once

#include "api/backend.hpp"
#include "common/files.hpp"
#include "cuda/nvrtc.hpp"

namespace xrun::cuda {

struct Toolkit {
  Nvrtc nvrtc;
  std::optional<DriverVersion> driver;  // none if nothing is run
  std::optional<fs::path> nvdisasm;
  fs::path scratch;
};

// A build, with the PTX of its whole module.
struct Compiled {
  Build build;
  std::string ptx;
};

Compiled compile_with_nvrtc(const Toolkit& toolkit, const BuildRequest& request,
                            const std::string& arch);
// Kernels, and host functions too.
Compiled compile_with_nvcc(const Toolkit& toolkit, const BuildRequest& request,
                           const std::string& arch);
// For a request whose source is a cubin already.
Build take_binary(const Toolkit& toolkit, const BuildRequest& request, const std::string& arch);
// Replaces the binary with one that is made from `ptx`, if nvcc is there and takes it.
bool assemble_with_nvcc(const Toolkit& toolkit, const std::string& ptx, const std::string& arch,
                        Build& build);

// Those that both compilers take.
std::vector<std::string> common_options(const BuildRequest& request);

// Goes into the source. The name of an instance spells out the kernel's type, even for extern "C".
constexpr const char* signature_declaration =
    "template <typename XrunKernel> __global__ void xrun_signature() {}\n";
// A __constant__ often stands in its kernel's namespace, and the spec gives only its plain name.
std::string open_namespaces(const BuildRequest& request);
// The expressions whose mangled names a build needs: the kernel, its signature, and each constant.
std::vector<std::string> name_expressions(const BuildRequest& request);

// Both complete the build, which has its log, and then also its binary.
void describe_failure(const BuildRequest& request, Build& build);
void describe_kernel(const Toolkit& toolkit, const BuildRequest& request,
                     std::span<const std::string> mangled_names, Compiled& compiled);

}  // namespace xrun::cuda
