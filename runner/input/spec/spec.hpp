// A spec as read: checked in shape, each variant's overrides merged in, nothing evaluated yet.
#pragma once

#include <algorithm>
#include <filesystem>
#include <functional>
#include <map>

#include "model/case.hpp"
#include "model/manifest.hpp"
#include "model/search.hpp"
#include "spec/term.hpp"

namespace xrun {
namespace specs {

// One entry in the list of a param or a define.
struct Item {
  TermPtr term;             // an expression, or null
  TemplatePtr text;         // otherwise
  std::string why_text;     // what keeps a param from being an expression
  bool stays_real = false;  // typed as 2.0, so not turned into an integer
};

// A param or a define.
struct Axis {
  std::string name;
  bool is_param = false;
  std::vector<Item> items;
  std::vector<std::size_t> ranges;  // the items that may give several values
  std::vector<std::string> reads;   // the names in its items, sorted
  PlacePtr place;
};
using AxisPtr = std::shared_ptr<const Axis>;
using Axes = std::vector<AxisPtr>;

struct PythonSpec {
  std::string text;
  std::vector<std::string> names;  // that it may read
  std::string file;                // these two are as in PythonCode
  std::vector<std::string> files;
  PlacePtr place;
};
using PythonPtr = std::shared_ptr<const PythonSpec>;

struct FillSpec {
  Fill::Kind kind = Fill::Kind::none;  // a single expression is `formula`, a list `repeat`
  std::vector<TermPtr> terms;
  bool constant = true;  // no term reads a name
  TemplatePtr file;
  PlacePtr place;
  TemplatePtr key;
  PythonPtr python;
  bool bits = false;
};

struct CheckSpec {
  bool enabled = true;
  TermPtr abs, rel, ulp, allow, count;
  std::optional<bool> any_order;
  PythonPtr python;
};
using CheckPtr = std::shared_ptr<const CheckSpec>;

// Another argument, and a place in it.
struct OtherArgument {
  std::string name;
  TermPtr offset;  // in bytes
  PlacePtr place;
};

struct SamplerSpec {
  TemplatePtr filter, address;
  TermPtr normalized;
};

struct TensorMapSpec {
  OtherArgument of;
  std::vector<TermPtr> shape, box, strides;
  TermPtr swizzle;
};

struct ArgumentSpec;
using ArgumentPtr = std::shared_ptr<const ArgumentSpec>;

struct ArgumentSpec {
  std::string name;
  Access access = Access::value;
  TemplatePtr type;
  std::vector<TermPtr> value;  // one, or one for each lane
  std::vector<ArgumentPtr> fields;
  TermPtr count;
  std::vector<TermPtr> shape;  // in place of a count
  std::shared_ptr<const FillSpec> fill, expected;
  CheckPtr check, variant_check;
  std::string only;  // a backend, or empty
  PlacePtr place;
  bool pass = true;
  bool null_pointer = false;
  std::optional<OtherArgument> view, points_to;
  std::vector<TermPtr> image;
  TermPtr normalized, address;
  TemplatePtr symbol;
  std::optional<SamplerSpec> sampler;
  std::optional<TensorMapSpec> tensor_map;
};

inline bool has_size(const ArgumentSpec& argument) {
  return argument.count || !argument.shape.empty() || !argument.image.empty();
}
// With no size given, a file or Python decides it.
inline bool is_buffer(const ArgumentSpec& argument) {
  const bool has_data = argument.fill && (argument.fill->file || argument.fill->python);
  return has_size(argument) || (has_data && argument.fields.empty());
}

// One backend's kernel.
struct Twin {
  bool dropped = false;
  bool binary = false;  // the file is compiled already
  TemplatePtr file, name, compiler;
  std::vector<TemplatePtr> earlier_files, link;
  std::vector<TemplatePtr> options;
  bool options_in_one_text = false;  // to be split at blanks
  std::vector<TemplatePtr> include;  // the most specific first
  Axes defines;
};
using Twins = std::map<std::string, Twin>;

struct LaunchSpec {
  std::vector<TermPtr> block, extent, cluster, offset;
  TermPtr cooperative;
  bool in_threads = true;  // else the extent is a grid
};

// A launch, a call of a host function, or a repeat of other steps.
struct StepSpec {
  Twins twins;
  Axes defines;
  LaunchSpec launch;
  std::vector<std::size_t> arguments;  // indices into Variant::arguments
  bool host = false;

  TermPtr repeat;
  std::vector<StepSpec> body;
  std::vector<std::size_t> swap;  // two arguments, or none
  std::string counter;            // the name of the pass's number
};

struct Variant {
  std::string name;
  Axes defines;  // the spec's and its own, each after those it reads
  std::vector<std::string> own_defines;
  std::vector<std::string> displaced;  // the Spec::families that it overrides, or that read those
  std::vector<TermPtr> where;
  std::vector<ArgumentPtr> arguments;
  std::vector<StepSpec> steps;        // at least one
  std::vector<std::string> backends;  // those with a kernel for every step
  CheckPtr check;
  TemplatePtr precision;
  TermPtr max_registers, bytes, flops, items;
  Status expect = Status::ok;
};

// Null for time and energy, and if the variant lacks the metric.
inline TermPtr work_term(const Variant& variant, Objective objective) {
  return std::array{TermPtr(), variant.items, variant.bytes, variant.flops, TermPtr()}.at(
      static_cast<std::size_t>(objective));
}

struct TimingSpec {
  TermPtr samples, timeout;
  TemplatePtr cache;
};

struct SearchSpec {
  std::optional<Budget> budget;  // none: every case runs
  Strategy strategy = Strategy::model;
  std::uint64_t seed = 0;
  std::string start_from;  // a run folder, absolute; or empty
  PlacePtr start_from_place;
};

}  // namespace specs

struct Spec {
  Experiment experiment;
  std::string baseline_variant;
  specs::Axes baseline_defines;
  bool baseline_may_be_absent = false;  // --set has replaced the values of one of those
  std::filesystem::path folder;         // absolute; paths in the spec start here
  specs::Axes params;
  specs::Axes families;  // the spec's own defines, less those that read a variant's
  std::vector<specs::TermPtr> where;
  std::vector<specs::Variant> variants;
  specs::CheckPtr check;
  specs::TimingSpec timing;
  specs::TermPtr seed;
  specs::SearchSpec search;
  Objective objective = Objective::time;
  // Whether a step's source may use the define. It decides what a host function sweeps.
  std::function<bool(const Step&, const std::string&)> uses_define =
      [](const Step&, const std::string&) { return true; };
  // Gives the shape of the values that the last argument's file or Python has. Throws expr::Error.
  std::function<std::vector<std::uint64_t>(const Case&)> shape_of_last =
      [](const Case&) -> std::vector<std::uint64_t> { throw expr::Error("no data is read here"); };
};

inline bool has_kernel_for(const Spec& spec, const std::string& backend) {
  return std::ranges::any_of(spec.variants, [&](const specs::Variant& variant) {
    return std::ranges::count(variant.backends, backend) > 0;
  });
}

}  // namespace xrun
