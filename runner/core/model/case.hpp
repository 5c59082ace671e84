// One case with every name resolved: all that a worker needs to build, check and time it.
#pragma once

#include "api/device.hpp"
#include "model/names.hpp"
#include "model/settings.hpp"
#include "model/types.hpp"

namespace xrun {

// What a Python expression needs beside its text and its constants.
struct PythonCode {
  std::string folder;                // the spec's, where it runs
  std::string file;                  // the spec's `python` file, or empty
  std::vector<std::string> files;    // that one, and the modules and data files that the code names
  std::vector<std::string> buffers;  // that it may read
  double timeout_s = 0;
};

// In a Python check, `before.x` is what the buffer held before the launch.
constexpr const char* before_launch = "before.";

// An expression that reads buffers or `i`, and so is evaluated where the data is.
struct Formula {
  std::string text;
  Settings constants;                // the params, defines and scalar arguments that it reads
  std::string place;                 // "file:line", for errors
  std::optional<PythonCode> python;  // none: it is in xrun's own language
};

// The names that it may read as buffers, and perhaps others.
std::vector<std::string> names_read(const Formula& formula);
// A formula that reads a buffer of structs also reads its fields, such as "x.scale".
bool reads_buffer(const Formula& formula, const std::string& name);

// Where the values of a buffer, or those expected of it, come from.
struct Fill {
  enum class Kind : std::uint8_t {
    none,     // no values: poisoned before each checked launch
    bits,     // every bit pattern of an integer type
    uniform,  // values: low, high (left out)
    normal,   // values: mean, standard deviation
    repeat,   // values, over and over: a constant or a list
    formula,
    file,
    owner,  // a view has the values of the buffer that it is a part of
    python,
  };
  Kind kind = Kind::none;
  std::vector<expr::Value> values;
  Formula formula;
  std::string file;            // absolute
  bool whole_structs = false;  // the file or the bits hold the structs of this field
  std::string key;             // of the array in an .npz file
  bool bits = false;           // the values are not converted, but taken as the buffer's type
};

struct Check {
  bool enabled = true;
  std::optional<double> abs;
  std::optional<double> rel;
  std::optional<double> ulp;
  std::uint64_t allow = 0;
  std::optional<Formula> count;  // in elements of the buffer's type; may read inputs and outputs
  bool any_order = false;
  std::optional<Formula> python;  // judges the output in place of the baseline
};

// Where the elements of a view, or of one field of a buffer of structs, lie in that buffer.
struct Part {
  std::string owner;
  std::vector<std::uint64_t> offsets;  // of the first elements, in bytes
  std::uint64_t stride = 0;            // from those to the next as many
  std::string points_to;               // a buffer whose address is added to each value, or empty

  static auto fields(auto& part) {
    return std::tie(part.owner, part.offsets, part.stride, part.points_to);
  }
};

// A pointer in a struct that is passed by value. The struct holds an offset into the buffer there.
struct Pointer {
  std::uint64_t place = 0;
  std::string points_to;

  static auto fields(auto& pointer) { return std::tie(pointer.place, pointer.points_to); }
};

// A buffer of structs is an argument of bytes that has no type and no fill. Before it comes one
// argument for each field, named like "x.scale", and those are filled and checked.
struct Argument {
  std::string name;
  Access access = Access::in;
  std::optional<ElementType> type;   // none for structs, and for values that are no numbers
  std::vector<std::byte> value;      // Access::value: the bytes that the kernel gets
  std::uint64_t count = 0;           // the others: elements, at least 1
  std::vector<std::uint64_t> shape;  // of the elements or structs, as in NumPy; may be empty
  Fill fill;
  Fill expected;  // none, repeat, formula, file or python
  Check check;
  bool on_device = true;  // if not, it is there only for formulas to read

  // Other kinds of buffer.
  std::optional<Part> part;
  std::vector<std::uint64_t> image;  // its sizes
  std::optional<bool> normalized;    // of an image; none: as the kernel reads it
  std::string symbol;                // the module's variable that it fills, in place of a parameter
  std::optional<std::uint64_t> address;

  // Other kinds of value.
  std::vector<Pointer> pointers;
  bool null_pointer = false;
  std::optional<Sampling> sampler;  // an image may have one too
  std::optional<TensorMap> tensor_map;
};

inline bool is_output(const Argument& argument) {
  return argument.access == Access::out || argument.access == Access::inout;
}
inline bool is_writable(const Argument& argument) {
  return is_output(argument) || argument.access == Access::scratch;
}
inline bool is_buffer(const Argument& argument) {
  return argument.access != Access::value && argument.access != Access::shared;
}
inline bool has_own_memory(const Argument& argument) {
  return is_buffer(argument) && argument.on_device && !argument.part;
}
inline bool is_part_of(const Argument& argument, const std::string& owner) {
  return argument.part && argument.part->owner == owner;
}
inline ElementType element_type(const Argument& argument) {
  return argument.type.value_or(ElementType{Scalar::u8, 1});
}
inline std::uint64_t value_count(const Argument& argument) {
  return argument.count * element_type(argument).lanes;
}
inline std::uint64_t byte_size(const Argument& argument) {
  if (argument.access == Access::value) return argument.value.size();
  return argument.count * size_of(element_type(argument));
}

struct Macro {
  std::string name;
  std::string text;  // as it reaches the source
};

// One build of one kernel or host function, and its first launch.
struct Step {
  std::string file;  // absolute
  std::string kernel;
  std::vector<std::string> options;
  std::vector<std::string> include_folders;  // absolute
  std::vector<Macro> macros;                 // the case's, the backend's and the step's defines
  Geometry geometry;
  std::vector<std::size_t> arguments;      // indices into Case::arguments, in the kernel's order
  std::vector<std::string> earlier_files;  // joined before `file`
  CompilerChoice compiler = CompilerChoice::automatic;
  bool host = false;
  std::vector<std::string> link;  // see BuildRequest
};

// One launch of a step.
struct Call {
  std::size_t step = 0;
  Geometry geometry;
  std::vector<std::size_t> arguments;
};

struct Timing {
  std::optional<std::uint64_t> samples;  // none: until the verdicts are clear
  CacheMode cache = CacheMode::cold;
  double timeout_s = 60;
  double margin = 0.01;
};

// The work of one launch.
struct Metrics {
  std::optional<double> bytes;
  std::optional<double> flops;
  std::optional<double> items;
};

// For a rate, cases rank by their time divided by this. None if the metric is not given.
inline std::optional<double> work_of(const Metrics& metrics, Objective objective) {
  const std::optional<double> one = 1;
  return std::array{one, metrics.items, metrics.bytes, metrics.flops, one}.at(
      static_cast<std::size_t>(objective));
}
// "items", as the spec's `metrics` has it.
inline std::string metric_of(Objective objective) {
  return word(objective).substr(0, word(objective).find('_'));
}

struct Case {
  std::string id;
  std::string variant;
  Settings defines;  // as results show them
  // In the spec's order, so a fill reads only buffers before it.
  std::vector<Argument> arguments;
  std::vector<Step> steps;  // at least one
  Precision precision = Precision::ieee;
  std::optional<std::int64_t> max_registers;
  Metrics metrics;
  Status expect = Status::ok;
  std::uint64_t seed = 0;
  std::vector<Call> repeated_calls;  // every launch; empty if each step is launched once
  // A buffer that swaps have left in another's place is checked as that one.
  std::map<std::string, std::string> final_names;
};

// Its variant and all its defines.
std::string label_of(const Case& subject);
// Its launches, in their order.
std::vector<Call> calls_of(const Case& subject);
inline bool is_host_function(const Case& subject) {
  return !subject.steps.empty() && subject.steps[0].host;
}
// The argument must be there.
const Argument& argument_named(const Case& subject, const std::string& name);
std::size_t index_of(const Case& subject, const std::string& name);
inline Case with_seed(Case subject, std::uint64_t seed) {
  subject.seed = seed;
  return subject;
}
// The files that its buffers are filled from or checked against, and those that it links.
std::vector<std::string> data_files(const Case& subject);

}  // namespace xrun
