// Runs a capture's spec as the user will, to see whether it gives the program's own outputs.
#include "capture/replay.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "captured/spec_text.hpp"
#include "common/process.hpp"
#include "common/stop.hpp"
#include "common/text.hpp"

namespace xrun {
namespace {

// Headers are also searched in the working folder, which would hide one that was not copied.
class InFolder {
 public:
  explicit InFolder(const fs::path& folder) { fs::current_path(folder); }
  InFolder(const InFolder&) = delete;
  InFolder& operator=(const InFolder&) = delete;
  ~InFolder() {
    std::error_code gone;
    fs::current_path(earlier_, gone);
  }

 private:
  fs::path earlier_ = fs::current_path();
};

// Empty if the command printed no such list.
nlohmann::json list_in(const ToolResult& result, const char* key) {
  throw_if_stopping();
  const auto printed = nlohmann::json::parse(result.output, nullptr, false);
  return printed.contains(key) ? printed[key] : nlohmann::json::array();
}

// The first device of the program's model, or else of its backend.
std::string selector_for(const SavedLaunch& launch) {
  std::string selector;
  for (const auto& device :
       list_in(run_tool({this_program, "devices", "--format", "json"}), "devices")) {
    if (device["backend"] != launch.backend) continue;
    if (device["name"] == trim(launch.device)) return device["selector"];
    if (selector.empty()) selector = device["selector"];
  }
  return selector.empty() ? launch.backend : selector;
}

ReplayedCase replayed_case(nlohmann::json row) {
  ReplayedCase replayed{.status = row["status"]};
  if (row["message"].is_string()) replayed.message = row["message"];
  for (const std::string warning : row["warnings"]) {
    if (warning.starts_with("the check is weak")) replayed.weaknesses.push_back(warning);
  }
  replayed.compared = row["check"]["against"] == "expected";
  if (row["check"]["max_abs"].is_number()) replayed.max_abs = row["check"]["max_abs"];
  return replayed;
}

}  // namespace

Replayer::Replayer(const SavedLaunch& launch, fs::path scratch, double timeout_s)
    : selector_(selector_for(launch)), scratch_(std::move(scratch)), timeout_s_(timeout_s) {}

Replay Replayer::replay(const fs::path& spec) const {
  const fs::path run = scratch_ / "replay";
  fs::remove_all(run);
  const InFolder elsewhere(spec.parent_path());
  const ToolResult result =
      run_tool({this_program, spec, "--device", selector_, "--samples", "2", "--no-cache",
                "--timeout", fmt::format("{}", timeout_s_), "--out", run, "--format", "json"});
  const auto errors = split(result.errors, '\n');
  Replay replay{{.message = errors.empty()
                                ? describe_exit(result.exit_code)
                                : replace_all(std::string(errors.back()), "xrun: ", "")}};
  for (const auto& row : list_in(result, "cases")) {
    if (row["variant"] == captured::original_variant) replay.original = replayed_case(row);
    if (row["variant"] == captured::source_variant) replay.source = replayed_case(row);
  }
  return replay;
}

}  // namespace xrun
