// Gives a case its inputs and expected values, wherever they come from. Slow ones are made once.
#pragma once

#include <mutex>

#include "common/hash.hpp"
#include "data/fill.hpp"
#include "data/python_process.hpp"
#include "data/value_cache.hpp"

namespace xrun {

// What the host is busy with, for the progress line.
struct HostWork {
  std::string what;  // empty once it is done
  std::optional<double> left_s;
  bool until_timeout = false;  // how long Python needs is unknown, so `left_s` is its limit

  static auto fields(auto& work) { return std::tie(work.what, work.left_s, work.until_timeout); }
};
using OnWork = std::function<void(const HostWork&)>;  // called from any thread

// The outputs that the check's count reads. Through them, the kernel decides how much is judged.
std::vector<const Argument*> outputs_in_count(const Case& subject, const Argument& argument);
bool uses_python(const Case& subject);
// Whether Python, or a formula that loops, makes any of its values.
bool has_slow_values(const Case& subject);

// Safe to call from several threads. All throw expr::Error, saying where in the spec.
class Values {
 public:
  explicit Values(ValueFolders folders = {}, OnWork on_work = {})
      : cache_(std::move(folders)), on_work_(std::move(on_work)) {}

  std::shared_ptr<const Array> input(const Case& subject, const Argument& argument,
                                     const Arrays& earlier);
  Arrays inputs(const Case& subject);
  // The first `count`. Python gives as many as it has, if the argument's check has a count.
  std::shared_ptr<const Array> expected(const Case& subject, const Argument& argument,
                                        std::uint64_t count, const Arrays& inputs);
  // Of the values that the last argument's file or Python gives. That argument has no count yet.
  Shape shape_of_last(const Case& subject);
  // The truth values that the argument's Python check gives. Also throws PythonException.
  ShapedArray run_check(const Case& subject, const Argument& argument, const Arrays& inputs,
                        const Arrays& outputs);

  // Does all that is slow, or may be wrong, about its references, and needs no outputs.
  void prepare_references(const Case& subject, const Arrays& inputs);
  // The values that `work` makes stay in memory until they are asked for again, or until the next
  // call. Nothing else may use this object meanwhile.
  void make_ahead(const std::function<void()>& work);

 private:
  std::shared_ptr<const Array> held_or_made(const std::function<std::string()>& key,
                                            const std::function<Array()>& make);
  Array formula_values(const Fill& fill, const Arrays& inputs, Key key, const std::string& what,
                       const std::function<Array(const OnShare&)>& make);
  ShapedArray python_values(const Case& subject, const Argument& argument, const Fill& fill,
                            const Arrays& inputs, const std::string& what);
  PythonResult call_python(const PythonCall& call, const std::string& key, const std::string& what);

  ValueCache cache_;
  OnWork on_work_;
  std::mutex slow_mutex_;  // for the cache, Python and its failures
  PythonProcess python_;
  std::map<std::string, std::exception_ptr> failures_;  // so that a hang costs one timeout
  std::mutex held_mutex_;
  Arrays held_;
  bool is_making_ahead_ = false;
};

}  // namespace xrun
