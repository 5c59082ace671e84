// Saves one launch of a program as a spec, and replays it.
#include "capture/save.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "capture/absence.hpp"
#include "capture/folder.hpp"
#include "capture/replay.hpp"
#include "captured/arguments.hpp"
#include "captured/spec_text.hpp"
#include "common/errors.hpp"
#include "common/stop.hpp"
#include "common/text.hpp"
#include "protocol/packing.hpp"
#include "protocol/places.hpp"
#include "readers/kernel_names.hpp"

namespace xrun {
namespace {

constexpr const char* unverified_file = "unverified.yaml";

std::optional<SavedSource> choose_source(const SaveOptions& options, captured::Capture& capture) {
  SavedSource source = capture.launch.source;
  if (options.source) {
    const auto text = read_file(*options.source);
    if (!text) throw_file_error("read", *options.source);
    source.text = *text;
    source.options.insert(source.options.begin(),
                          "-I" + fs::absolute(*options.source).parent_path().string());
    std::ranges::copy(options.source_options, std::back_inserter(source.options));
  }
  if (!source.text.empty()) return source;
  auto compiled = captured::source_from_compiles(
      read_file(capture.contents / hooks::compiles_file).value_or(""), capture.launch);
  capture.source_is_for_nvrtc = compiled.has_value();
  return compiled;
}

// Writes the kernel's code, and reads its types. Gives the reason if the launch must be refused.
std::optional<std::string> take_code(const SaveOptions& options, const fs::path& folder,
                                     captured::Capture& capture) {
  const SavedLaunch& launch = capture.launch;
  if (!launch.refusal.empty()) return launch.refusal;
  if (read_file(capture.contents / hooks::done_file) != "\1") {
    return "it failed, or had not ended when the program did, as when it waits for an event that "
           "is never set";
  }
  if (const auto source = choose_source(options, capture))
    capture.source = captured::copy_source(*source, launch, folder);
  if (capture.source && !options.source && !capture.source->changed_header.empty()) {
    return fmt::format(
        "its header {} changed after the program built it; make the program end after that launch",
        capture.source->changed_header.string());
  }
  if (launch.binary.empty() && !capture.source) {
    return "the program built it from a binary or from SPIR-V; turn off its cache of binaries, or "
           "name the source with --source";
  }
  if (!launch.binary.empty()) write_file(folder / captured::binary_file, launch.binary);
  capture.types = captured::read_types(launch, capture.source ? &*capture.source : nullptr, folder,
                                       capture.contents);
  return captured::unsavable_argument(capture);
}

struct Attempt {
  std::string spec;
  std::vector<std::string> warnings;
  std::vector<std::string> unchanged;
  Replay replay;
};

// Not yet replayed.
Attempt write_attempt(const captured::Capture& capture, const captured::Arrangement& arrangement,
                      const fs::path& folder) {
  auto arguments = captured::write_arguments(capture, arrangement, folder);
  const std::string spec = captured::spec_text(capture, arguments.text);
  write_file(folder / unverified_file,
             "# xrun could not confirm that this gives the program's own outputs.\n" + spec);
  return {spec, std::move(arguments.warnings), std::move(arguments.unchanged)};
}

// A repeated launch finds its results there already, so its outputs look like inputs, and a variant
// could skip them. A buffer is an output if a replay that starts without its contents ends with
// them.
Attempt find_hidden_outputs(const captured::Capture& capture, captured::Arrangement arrangement,
                            const fs::path& folder, const Replayer& replayer, Attempt first) {
  if (first.unchanged.empty()) return first;
  for (const std::string& name : first.unchanged) {
    arrangement.overwritten.insert(name);
    write_attempt(capture, arrangement, folder);
    Replay replay = replayer.replay(folder / unverified_file);
    if (replay.original.status == "ok") {
      first.replay = std::move(replay);
    } else {
      arrangement.overwritten.erase(name);
    }
  }
  Attempt attempt = write_attempt(capture, arrangement, folder);
  attempt.replay = std::move(first.replay);
  return attempt;
}

// Stops at the first arrangement that gives the program's outputs.
Attempt try_arrangements(const captured::Capture& capture, const fs::path& folder,
                         double timeout_s) {
  const Replayer replayer(capture.launch, capture.contents, timeout_s);
  Attempt attempt;
  for (const captured::Arrangement& arrangement : captured::arrangements_for(capture)) {
    Attempt next = write_attempt(capture, arrangement, folder);
    if (next.spec == attempt.spec) continue;
    attempt = std::move(next);
    attempt.replay = replayer.replay(folder / unverified_file);
    const std::string& status = attempt.replay.original.status;
    if (status == "ok" && capture.number > 1 && !arrangement.fixed_addresses)
      return find_hidden_outputs(capture, arrangement, folder, replayer, std::move(attempt));
    if (status == "ok" || status == "build_failed") break;
  }
  return attempt;
}

// A header that a macro names is not copied, and only a build shows whether it is needed.
Attempt try_spec(captured::Capture& capture, const fs::path& folder, double timeout_s) {
  Attempt attempt = try_arrangements(capture, folder, timeout_s);
  const auto& [original, source] = attempt.replay;
  const bool builds = source.value_or(original).status != "build_failed";
  if (!capture.source || capture.source->uncopied_folders.empty()) return attempt;
  // The headers of CUDA's libraries have many such lines that are never reached.
  if (builds && !source)
    attempt.warnings.emplace_back(
        "a macro names a header, which is not copied; check that the capture runs before moving "
        "it");
  if (builds) return attempt;
  std::ranges::copy(capture.source->uncopied_folders,
                    std::back_inserter(capture.source->options.include_folders));
  capture.types = captured::read_types(capture.launch, &*capture.source, folder, capture.contents);
  attempt = try_arrangements(capture, folder, timeout_s);
  attempt.warnings.emplace_back(
      "a macro names a header, so the spec searches the program's own folders; copy that header "
      "before moving the capture");
  return attempt;
}

std::string explain_difference(const ReplayedCase& replayed, const SavedLaunch& launch) {
  std::string reason = replayed.message;
  if (replayed.status == "timeout")
    return reason + ". It may wait for another kernel; if it is only slow, raise --timeout";
  if (replayed.status != "mismatch" && replayed.status != "crashed") return reason;
  if (replayed.max_abs == 0) return reason;  // the values agree, and something else is wrong
  reason += ". Its results may vary from run to run, or depend on work that ran beside it";
  if (launch.backend == "cuda") reason += ", or on pointers that cannot be followed";
  if (launch.may_use_textures) reason += ", or on the program's textures, which are not saved";
  if (!launch.has_own_block) reason += ", or on the block, which the program left to the driver";
  return reason;
}

void judge_attempt(const Attempt& attempt, const captured::Capture& capture, SaveResult& result) {
  const auto& [original, source] = attempt.replay;
  const auto warn = [&](const std::vector<std::string>& more) {
    result.warnings.insert(result.warnings.end(), more.begin(), more.end());
  };
  warn(capture.launch.warnings);
  if (!capture.types.problem.empty())
    warn({"the source did not tell the arguments' types: " + capture.types.problem});
  warn(attempt.warnings);
  if (original.status != "ok") {
    result.outcome = SaveOutcome::unverified;
    result.reason = explain_difference(original, capture.launch);
    return;
  }
  warn(original.weaknesses);
  result.max_abs = original.max_abs;
  result.outcome = !original.compared      ? SaveOutcome::unchecked
                   : original.max_abs == 0 ? SaveOutcome::exact
                                           : SaveOutcome::close;
  if (source) result.source_agrees = source->status == "ok";
  if (result.source_agrees == false)
    warn({fmt::format("the variant '{}' is {}: {}", captured::source_variant, source->status,
                      source->message)});
}

void warn_of_namesakes(const SaveOptions& options, const KernelList& listing, SaveResult& result) {
  const auto is_named = [&](const ListedKernel& kernel) {
    return names_kernel(options.kernel, kernel.symbol);
  };
  if (std::ranges::count_if(listing.kernels, is_named) < 2) return;
  result.warnings.push_back(
      fmt::format("several kernels are named {}, and --launch counts them together; the listing "
                  "has a name and a typical launch for each",
                  short_name(options.kernel)));
}

}  // namespace

SaveResult save_launch(const SaveOptions& options) {
  CaptureFolder folder(options.folder);
  const KernelList listing = list_kernels(
      options.command, hooks::settings_for_saving({folder.scratch(), options.kernel, options.launch,
                                                   options.timeout_s, !options.source}));
  throw_if_stopping();
  SaveResult result{.exit_code = listing.exit_code, .symbol = options.kernel};
  const auto record = read_file(folder.scratch() / hooks::launch_file);
  if (!record) {
    result.reason = explain_absence(options, listing);
    return result;
  }
  captured::Capture capture{.launch = packing::unpack<SavedLaunch>(*record),
                            .number = options.launch,
                            .contents = folder.scratch()};
  result.symbol = capture.launch.kernel;
  if (capture.launch.lacks_room) {
    throw MachineError(
        fmt::format("cannot save {}: {}", short_name(result.symbol), capture.launch.refusal));
  }
  warn_of_namesakes(options, listing, result);
  folder.start_writing();
  if (const auto refusal = take_code(options, folder.path(), capture)) {
    result.reason = *refusal;
    return result;
  }

  spdlog::info("replaying the launch");
  const Attempt attempt = try_spec(capture, folder.path(), options.timeout_s);
  judge_attempt(attempt, capture, result);
  result.spec = options.folder / unverified_file;
  if (result.outcome != SaveOutcome::unverified) {
    result.spec = options.folder / "spec.yaml";
    write_file(*result.spec, attempt.spec);
    fs::remove(folder.path() / unverified_file);
  }
  folder.keep();
  return result;
}

}  // namespace xrun
