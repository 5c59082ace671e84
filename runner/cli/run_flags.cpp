// The flags that say what to run.
#include "cli/run_flags.hpp"

namespace xrun {
namespace {

Override parse_override(const std::string& text) {
  const auto equals = text.find('=');
  if (equals == std::string::npos || equals == 0 || equals + 1 == text.size()) {
    throw InputError("write it as NAME=VALUE, or NAME=V1,V2 to sweep");
  }
  return {text.substr(0, equals), text.substr(equals + 1)};
}

}  // namespace

Shard parse_shard(const std::string& text) {
  const auto slash = text.find('/');
  if (slash == std::string::npos) throw InputError("write it as K/N, such as 2/4");
  const std::uint64_t count = whole_number(text.substr(slash + 1), most_shards);
  return {whole_number(text.substr(0, slash), count), count};
}

void add_run_flags(Flags& flags, RunOptions& run) {
  flags.operands("SPEC", "Specs, folders of them, or shipped experiments",
                 [&](const std::string& path) { run.specs.emplace_back(path); });
  flags.list("--device", "SEL",
             "cuda, opencl, cpu, gpu, all, cuda:0, or part of a name; repeatable", run.devices);
  flags.list("--target", "ARCH,...", "Compile only, for chips that need not be here, such as sm_90",
             run.architectures);
  flags.value("--set", "NAME=V1,V2", "Override a param or a define; repeatable",
              [&](const std::string& text) { run.load.overrides.push_back(parse_override(text)); });
  flags.list("--variant", "NAME", "Run only this variant and the baseline; repeatable",
             run.variants);
  flags.value("--budget", "N|TIME", "Search each group: try N cases, or for a time such as 90s",
              [&](const std::string& text) { run.load.budget = parse_budget(text); });
  flags.value("--samples", "N", "Take exactly N samples of each case",
              [&](const std::string& text) { run.load.samples = whole_number(text, 1'000'000); });
  flags.value("--timeout", "SECONDS", "Time limit for one build or one launch",
              [&](const std::string& text) { run.load.timeout_s = positive_number(text); });
  flags.value("--jobs", "N", "Builds at a time (default: one for each allowed core)",
              [&](const std::string& text) { run.jobs = whole_number(text, 1024); });
  flags.toggle("--no-cache", "Neither read nor fill the cache of builds and references",
               run.use_cache, false);
  flags.toggle("--assembly", "Keep machine assembly also in a run of over 64 cases", run.assembly);
  flags.toggle("--sanitize",
               "Also look for races and stray accesses, with compute-sanitizer or Oclgrind",
               run.sanitize);
  flags.toggle("--profile", "Also read hardware counters, with Nsight Compute (CUDA)", run.profile);
  flags.toggle("--energy", "Also measure the energy of a launch (NVIDIA GPUs)", run.energy);
  flags.toggle("--save-outputs",
               "Keep the buffers of the baseline, the best and the wrong cases as .npy files",
               run.save_outputs);
  flags.value("--out", "FOLDER", "The run folder (default: results/NAME/TIME)",
              [&](const std::string& text) {
                if (text.empty()) throw InputError("give a folder");
                run.out = text;
              });
  flags.toggle("--resume", "Keep what --out already holds, and run the rest", run.resume);
}

}  // namespace xrun
