// The offline backend: compiles OpenCL C for AMD and Intel chips that need not be here.
#include "offline/backend.hpp"

#include <cstdlib>

#include "offline/amd.hpp"
#include "offline/intel.hpp"
#include "readers/amd_occupancy.hpp"

namespace xrun::offline {
namespace {

class OfflineBackend : public Backend {
 public:
  [[nodiscard]] std::string name() const override { return "offline"; }
  [[nodiscard]] std::string language() const override { return "opencl"; }
  [[nodiscard]] bool knows_architecture(std::string_view arch) const override {
    return is_amd_chip(arch) || is_intel_chip(arch);
  }
  [[nodiscard]] std::optional<Occupancy> occupancy(const Target& target, const Resources& resources,
                                                   std::uint64_t block_threads,
                                                   std::uint64_t dynamic_shared) const override {
    return amd_occupancy(target.arch.value_or(""), resources, block_threads, dynamic_shared);
  }

  void prepare_process(const Workspace& workspace) override {
    scratch_ = fs::absolute(workspace.own) / "offline";
  }

  Inventory discover() override {
    Inventory inventory;
    const auto list = [&](const auto& chips_on_hand) {
      try {
        for (const std::string& chip : chips_on_hand()) inventory.architectures.push_back(chip);
      } catch (const std::runtime_error& error) {
        inventory.problems.emplace_back(error.what());
      }
    };
    list([] { return amd_chips(find_amd_tools()); });
    list([] { return find_intel_tools().chips; });
    return inventory;
  }

  Target find_architecture(const std::string& arch) override {
    const bool amd = is_amd_chip(arch);
    return {.provider = name(),
            .language = language(),
            .vendor = amd ? "amd" : "intel",
            .arch = arch,
            .compiler = amd ? amd_compiler_for(find_amd_tools(), arch)
                            : intel_compiler_for(find_intel_tools(), arch, scratch_),
            .max_block_threads = 1024};
  }

  std::unique_ptr<Compiler> make_compiler(const Target& target) override {
    // Headers that clang found through these would be missing from the cache's key.
    for (const char* name : {"CPATH", "C_INCLUDE_PATH"}) unsetenv(name);
    const std::string chip = target.arch.value_or("");
    const auto make = is_amd_chip(chip) ? make_amd_compiler : make_intel_compiler;
    return make(chip, scratch_ / chip);
  }
  std::unique_ptr<Device> open_device(const Target& target) override {
    throw std::logic_error(model_of(target) + " is a compile-only target");
  }

 private:
  fs::path scratch_;
};

}  // namespace

std::unique_ptr<Backend> make_backend() { return std::make_unique<OfflineBackend>(); }

}  // namespace xrun::offline
