// What the parts that resolve one case share.
#pragma once

#include <set>
#include <tuple>

#include "plan/names.hpp"
#include "plan/plan.hpp"

namespace xrun::planning {

// What planning has found sound already, so that a sweep pays for each check once.
struct Checked {
  std::set<std::string> kernel_files;
  std::map<std::tuple<std::string, std::string, bool, Scalar, std::uint64_t>,
           std::vector<std::uint64_t>>
      array_shapes;
  std::set<std::pair<const specs::FillSpec*, Scalar>> lists;
};

struct Context {
  const Spec& spec;
  const specs::Variant& variant;
  const std::string& backend;
  Names& names;
  Checked* checked;  // null once planning is over
};

// All but the id, with the params and defines bound in `names`; the defines come last. While
// `checked` is set the case is fit only to throw away, as long lists are left out.
Case build_case(const Context& context);

// Sets the case's steps and calls. Their arguments are indices into the variant's list, followed by
// the returned values: those that read the counter of a repeat, once for each value that they take.
std::vector<Argument> resolve_steps(const Context& context, Case& item);

// Sets the case's arguments, and renumbers those of its steps and calls to match.
void resolve_arguments(const Context& context, std::vector<Argument> counted_values, Case& item);

std::string resolve_path(const Context& context, const specs::Template& path);

}  // namespace xrun::planning
