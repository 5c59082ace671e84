// Reads params and defines, with --set applied, and merges a variant's defines into the spec's.
#pragma once

#include <set>

#include "spec/load.hpp"
#include "spec/yaml.hpp"

namespace xrun::specs {

// What every part of the reader shares.
struct Reader {
  const LoadOptions* options = nullptr;
  std::filesystem::path folder;
  std::vector<std::string> params;
  std::vector<std::string> settings;  // the params, then each define met so far
  std::set<std::string> defines;
  std::map<std::string, AxisPtr> overridden;  // read once, however many variants name them
  std::string python_file;
  std::vector<std::string> python_files;  // that one, and those that it names
};

Axes read_params(const Yaml* node, Reader& reader);
Axes read_defines(const Yaml* node, Reader& reader);
// A define with no regard to --set.
AxisPtr read_plain_define(const std::string& name, const Yaml& value);

AxisPtr find_axis(const Axes& axes, std::string_view name);
std::vector<std::string> names_of(const Axes& axes);
// Each of `more` takes the place of the one of its name, or goes last.
Axes overlay(Axes base, const Axes& more);

// Those of the spec's defines that can be swept without a variant.
Axes family_axes(const Axes& defines, std::span<const std::string> params);
void merge_defines(const Axes& families, const Axes& of_spec, const Axes& own, Variant& variant);

}  // namespace xrun::specs
