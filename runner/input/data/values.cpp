// Gives a case its inputs and expected values, wherever they come from. Slow ones are made once.
#include "data/values.hpp"

#include <algorithm>

#include "common/clock.hpp"
#include "common/stop.hpp"
#include "common/text.hpp"
#include "data/array_file.hpp"
#include "data/formula_scope.hpp"
#include "data/keys.hpp"
#include "data/python_call.hpp"
#include "data/shapes.hpp"

namespace xrun {
namespace {

// A formula that is quicker than this is not worth room in the cache.
constexpr double worth_keeping_s = 0.25;

bool is_slow(const Fill& fill) {
  return fill.kind == Fill::Kind::python ||
         (fill.kind == Fill::Kind::formula && has_loops(fill.formula));
}

bool has_reference(const Argument& argument) {
  return argument.check.enabled && argument.expected.kind != Fill::Kind::none;
}

// Says where in the spec an error is, and keeps its type.
template <typename Work>
auto at_place(const Formula& formula, const std::string& what, const Work& work) {
  const auto placed = [&](const std::exception& error) {
    return printable(formula.place + ": " + what + ": " + error.what());
  };
  try {
    return work();
  } catch (const PythonTimeout& error) {
    throw PythonTimeout(placed(error));
  } catch (const PythonException& error) {
    throw PythonException(placed(error));
  } catch (const expr::Error& error) {
    throw expr::Error(placed(error));
  }
}

class WorkReport : public Handle {
 public:
  WorkReport(const OnWork& on_work, HostWork work) : on_work_(on_work), work_(std::move(work)) {
    if (on_work_) on_work_(work_);
  }
  ~WorkReport() override {
    try {
      if (on_work_) on_work_({});
    } catch (...) {  // NOLINT(bugprone-empty-catch): whoever listened is gone
    }
  }

  void tell_share(double share) {
    throw_if_stopping();
    const std::scoped_lock lock(mutex_);
    if (!on_work_ || clock_.seconds() < told_s_ + 0.2) return;
    told_s_ = clock_.seconds();
    on_work_({work_.what, told_s_ * (1 / share - 1)});
  }
  [[nodiscard]] double seconds() const { return clock_.seconds(); }

 private:
  const OnWork& on_work_;
  HostWork work_;
  Stopwatch clock_;
  std::mutex mutex_;
  double told_s_ = 0;
};

std::string describe_check(const Argument& argument) {
  return "the check of '" + argument.name + "'";
}

// None if it depends on what the kernel writes.
std::optional<std::uint64_t> count_before_launch(const Case& subject, const Argument& argument,
                                                 const Arrays& inputs) {
  if (!outputs_in_count(subject, argument).empty()) return std::nullopt;
  return judged_count(argument, inputs);
}

}  // namespace

std::vector<const Argument*> outputs_in_count(const Case& subject, const Argument& argument) {
  std::vector<const Argument*> outputs;
  for (const Argument& other : subject.arguments) {
    if (argument.check.count && is_output(other) && reads_buffer(*argument.check.count, other.name))
      outputs.push_back(&other);
  }
  return outputs;
}

bool uses_python(const Case& subject) {
  return std::ranges::any_of(subject.arguments, [](const Argument& argument) {
    return argument.fill.formula.python || argument.expected.formula.python ||
           argument.check.python;
  });
}

bool has_slow_values(const Case& subject) {
  return std::ranges::any_of(subject.arguments, [](const Argument& argument) {
    return is_slow(argument.fill) || is_slow(argument.expected) || argument.check.python;
  });
}

std::shared_ptr<const Array> Values::input(const Case& subject, const Argument& argument,
                                           const Arrays& earlier) {
  const Fill& fill = argument.fill;
  const std::string what = describe_fill(argument);
  const auto key = [&] { return input_keys(subject).at(index_of(subject, argument.name)); };
  return held_or_made(key, [&] {
    if (fill.kind != Fill::Kind::python) {
      return formula_values(fill, earlier,
                            Key().add("fill", element_type(argument).scalar, value_count(argument)),
                            what, [&](const OnShare& on_share) {
                              return make_input(argument, subject.seed, earlier, on_share);
                            });
    }
    Array values = at_place(fill.formula, what, [&] {
      return fit_result(python_values(subject, argument, fill, earlier, what), argument, fill,
                        false);
    });
    return as_input(argument, std::move(values), fill.formula.place + ": " + what);
  });
}

Arrays Values::inputs(const Case& subject) {
  Arrays made;
  for (const Argument& argument : subject.arguments) {
    if (argument.fill.kind != Fill::Kind::none)
      made.emplace(argument.name, input(subject, argument, made));
  }
  return made;
}

std::shared_ptr<const Array> Values::expected(const Case& subject, const Argument& argument,
                                              std::uint64_t count, const Arrays& inputs) {
  const Fill& fill = argument.expected;
  const std::string what = describe_expected(argument);
  return held_or_made(
      [&] { return expected_key(subject, argument, count); },
      [&] {
        if (fill.kind != Fill::Kind::python) {
          return formula_values(fill, inputs,
                                Key().add("expected", element_type(argument).scalar, count), what,
                                [&](const OnShare& on_share) {
                                  return make_expected(argument, count, inputs, on_share);
                                });
        }
        Array values = at_place(fill.formula, what, [&] {
          return fit_result(python_values(subject, argument, fill, inputs, what), argument, fill,
                            argument.check.count.has_value());
        });
        return as_expected(argument, std::move(values), fill.formula.place + ": " + what);
      });
}

Shape Values::shape_of_last(const Case& subject) {
  const Argument& argument = subject.arguments.back();
  const Fill& fill = argument.fill;
  const Scalar scalar = element_type(argument).scalar;
  if (fill.kind == Fill::Kind::file) return check_array_file(fill, scalar, 0);
  Case earlier = subject;
  earlier.arguments.pop_back();
  const Arrays made = inputs(earlier);
  const std::string what = describe_fill(argument);
  const auto [values, shape] = at_place(
      fill.formula, what, [&] { return python_values(subject, argument, fill, made, what); });
  return fill.bits ? shape_of_bits(shape, values.scalar(), scalar) : shape;
}

ShapedArray Values::run_check(const Case& subject, const Argument& argument, const Arrays& inputs,
                              const Arrays& outputs) {
  const Formula& formula = argument.check.python.value();
  const std::string what = describe_check(argument);
  return at_place(formula, what, [&] {
    const PythonCall call = python_call(subject, formula, inputs, outputs);
    const std::scoped_lock lock(slow_mutex_);
    PythonResult result = call_python(call, key_of(call), what);
    if (!result.is_truth)
      throw expr::Error("it gives numbers, not true or false; write a comparison");
    return std::move(result.array);
  });
}

void Values::prepare_references(const Case& subject, const Arrays& inputs) {
  Arrays stand_ins;
  for (const Argument& argument : subject.arguments) {
    if (is_output(argument) && argument.type)
      stand_ins[argument.name] = std::make_shared<const Array>();
  }
  for (const Argument& argument : subject.arguments) {
    if (has_reference(argument) && is_slow(argument.expected)) {
      const auto count = count_before_launch(subject, argument, inputs);
      // Python's result is cached whole, whatever the count turns out to be.
      if (count || argument.expected.formula.python)
        expected(subject, argument, count.value_or(0), inputs);
    }
    if (!argument.check.python) continue;
    PythonCall call = python_call(subject, *argument.check.python, inputs, stand_ins);
    call.only_compile = true;
    for (NamedArray& array : call.arrays)
      array = {array.name, std::make_shared<const Array>(), {0}};
    const std::scoped_lock lock(slow_mutex_);
    at_place(call.formula, describe_check(argument),
             [&] { return call_python(call, key_of(call), describe_check(argument)); });
  }
}

void Values::make_ahead(const std::function<void()>& work) {
  held_.clear();
  is_making_ahead_ = true;
  const auto stop = [](bool* flag) { *flag = false; };
  const std::unique_ptr<bool, decltype(stop)> until_done(&is_making_ahead_, stop);
  work();
}

std::shared_ptr<const Array> Values::held_or_made(const std::function<std::string()>& key,
                                                  const std::function<Array()>& make) {
  if (is_making_ahead_) {
    auto& values = held_[key()];
    if (!values) values = std::make_shared<const Array>(make());
    return values;
  }
  {
    const std::scoped_lock lock(held_mutex_);
    auto held = held_.empty() ? Arrays::node_type() : held_.extract(key());
    if (held && held.mapped()) return held.mapped();
  }
  return std::make_shared<const Array>(make());
}

// `key` has all that the values depend on, but for the formula and what that reads.
Array Values::formula_values(const Fill& fill, const Arrays& inputs, Key key,
                             const std::string& what,
                             const std::function<Array(const OnShare&)>& make) {
  if (!is_slow(fill)) return make({});
  key.add(fill.formula.text);
  for (const auto& [name, value] : fill.formula.constants)
    key.add(name, value.kind(), value.to_string());
  for (const auto& [name, values] : inputs) {
    if (reads_buffer(fill.formula, name)) key.add(name, content_digest(*values));
  }
  const std::string digest = key.digest(cache_key_digits);
  const std::scoped_lock lock(slow_mutex_);
  const FileDescriptor only_maker = cache_.lock(digest);
  if (auto found = cache_.find(digest)) return std::move(found->values);
  WorkReport report(on_work_, {"working out " + what});
  ShapedArray made{make([&](double share) { report.tell_share(share); })};
  made.shape = {made.values.size()};
  cache_.store(digest, {}, made, {}, report.seconds() > worth_keeping_s);
  return std::move(made.values);
}

ShapedArray Values::python_values(const Case& subject, const Argument& argument, const Fill& fill,
                                  const Arrays& inputs, const std::string& what) {
  const PythonCode& code = fill.formula.python.value();
  PythonCall call = python_call(subject, fill.formula, inputs);
  if (&fill == &argument.expected) call.output_width = size_of(element_type(argument).scalar);
  call.bits = fill.bits;
  const auto path = split(argument.name, '.');
  if (!fill.whole_structs) call.field.assign(path.begin() + 1, path.end());
  const std::string key = key_of(call);
  const std::scoped_lock lock(slow_mutex_);
  const FileDescriptor only_maker = cache_.lock(key);
  if (auto found = cache_.find(key)) return std::move(*found);
  PythonResult result = call_python(call, key, what);
  // Python does not see the files that a library opens in its own C code.
  std::ranges::copy(code.files, std::back_inserter(result.files));
  cache_.store(key, code.folder, result.array, result.files, true);
  return std::move(result.array);
}

PythonResult Values::call_python(const PythonCall& call, const std::string& key,
                                 const std::string& what) {
  const PythonCode& code = call.formula.python.value();
  if (const auto failure = failures_.find(key); failure != failures_.end())
    std::rethrow_exception(failure->second);
  const WorkReport report(on_work_, {"working out " + what + " in Python", code.timeout_s, true});
  try {
    return python_.evaluate(call);
  } catch (const expr::Error&) {
    failures_[key] = std::current_exception();
    throw;
  }
}

}  // namespace xrun
