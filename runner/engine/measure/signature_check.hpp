// Holds a step's arguments to its kernel's parameters.
#pragma once

#include <span>

#include "model/case.hpp"

namespace xrun {

// The parameter that each argument goes to. Null if it goes to none, or if that is unknown.
std::vector<const Parameter*> parameters_for(const Case& subject,
                                             std::span<const std::size_t> arguments,
                                             const std::optional<Signature>& signature);

// Why the step's arguments do not suit the kernel's parameters, if they do not.
std::optional<std::string> signature_problem(const Case& subject, const Step& step,
                                             const Signature& signature);

// Why the kernel would fault under this launch, if it would.
std::optional<std::string> launch_problem(const Step& step, const Signature& signature);

}  // namespace xrun
