// What the commands and sources of a run's attempts say about finishing it.
#include "store/attempts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace xrun {
namespace {

std::vector<std::string> values_of_flag(std::span<const std::string> words,
                                        const std::string& flag) {
  std::vector<std::string> values;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] == flag && i + 1 < words.size()) values.push_back(words[i + 1]);
    if (words[i].starts_with(flag + "=")) values.push_back(words[i].substr(flag.size() + 1));
  }
  return values;
}

// Where the attempt's relative paths lead to its specs, if they do not from here.
std::optional<fs::path> folder_to_start_in(const Manifest& manifest, const fs::path& origin) {
  std::error_code error;
  const auto has_spec = [&](const Experiment& experiment) {
    return fs::exists(origin / experiment.spec_file, error);
  };
  if (!fs::is_directory(origin, error) || fs::equivalent(origin, ".", error) ||
      !std::ranges::all_of(manifest.experiments, has_spec)) {
    return std::nullopt;
  }
  return fs::canonical(origin);
}

}  // namespace

std::vector<std::string> without_flags(std::span<const std::string> arguments,
                                       const std::vector<std::string>& with_value,
                                       const std::vector<std::string>& alone) {
  std::vector<std::string> kept;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string flag = arguments[i].substr(0, arguments[i].find('='));
    if (std::ranges::count(with_value, flag) > 0) {
      if (flag == arguments[i]) ++i;
    } else if (std::ranges::count(alone, flag) == 0) {
      kept.push_back(arguments[i]);
    }
  }
  return kept;
}

std::string resuming_command(const Manifest& manifest, const std::optional<std::string>& origin,
                             const Shard& shard, const fs::path& folder) {
  const auto start = origin ? folder_to_start_in(manifest, folder / *origin) : std::nullopt;
  std::string flags =
      shard.count > 1 ? fmt::format(" --shard {}/{}", shard.index, shard.count) : "";
  flags += " --out " + shell_word((start ? fs::proximate(folder, *start) : folder).string());
  flags += " --resume";
  std::string command = "xrun";
  for (const std::string& word :
       without_flags(manifest.command, {"--out", "--shard"}, {"--resume", "--leaders"})) {
    if (word == "--") command += std::exchange(flags, "");  // only specs may follow it
    command += " " + shell_word(word);
  }
  command += flags;
  return start ? fmt::format("(cd {} && {})", shell_word(start->string()), command) : command;
}

std::string resubmitting_command(const fs::path& folder) {
  return fmt::format("xrun {} --out {} --resume", submit_word, shell_word(folder.string()));
}

CaseOptions options_in_command(std::span<const std::string> command) {
  CaseOptions options;
  for (const std::string& text : values_of_flag(command, "--set")) {
    const std::size_t equals = text.find('=');
    options.set[text.substr(0, equals)] = text.substr(equals + 1);
  }
  for (const std::string& text : values_of_flag(command, "--variant")) {
    for (const std::string_view name : split(text, ',')) {
      if (!trim(name).empty()) options.variants.emplace(trim(name));
    }
  }
  for (const std::string& text : values_of_flag(command, "--samples"))
    options.samples = leading_number(text);
  return options;
}

std::optional<std::string> changed_flag(const CaseOptions& one, const CaseOptions& other) {
  // `n=1,2` is the same as `n=[1, 2]`.
  const auto plain = [](const std::string& values) {
    std::string text = replace_all(values, " ", "");
    return text.starts_with('[') && text.ends_with(']') ? text.substr(1, text.size() - 2) : text;
  };
  const auto same_values = [&](const auto& a, const auto& b) {
    return a.first == b.first && plain(a.second) == plain(b.second);
  };
  if (!std::ranges::equal(one.set, other.set, same_values)) return "--set";
  if (one.variants != other.variants) return "--variant";
  if (one.samples != other.samples) return "--samples";
  return std::nullopt;
}

void LatestFiles::add(const Manifest& manifest, const fs::path& origin) {
  for (const Experiment& experiment : manifest.experiments)
    spec_texts_[experiment.name] = experiment.spec_text;
  for (const auto& [name, digest] : manifest.sources)
    digests_[(origin / name).lexically_normal()] = digest;
}

std::optional<std::string> LatestFiles::changed(const Manifest& manifest, const fs::path& origin,
                                                const std::optional<std::string>& only) const {
  for (const Experiment& experiment : manifest.experiments) {
    if (only && experiment.name != *only) continue;
    const auto text = spec_texts_.find(experiment.name);
    if (text != spec_texts_.end() && text->second != experiment.spec_text)
      return experiment.spec_file;
    for (const auto& [name, digest] : manifest.sources) {
      if (only && std::ranges::count(experiment.files, name) == 0) continue;
      const auto latest = digests_.find((origin / name).lexically_normal());
      if (latest != digests_.end() && latest->second != digest) return name;
    }
  }
  return std::nullopt;
}

}  // namespace xrun
