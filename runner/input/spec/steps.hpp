// Reads kernels, launches and steps, each over what the less specific level gave.
#pragma once

#include "spec/arguments.hpp"
#include "spec/fields.hpp"

namespace xrun::specs {

// Applies the `kernel` or `host`, and the `launch`, of the spec, a variant or a step.
StepSpec override_step(StepSpec step, const Fields& fields, Reader& reader);

// Sets the variant's steps and backends. With no `steps`, `whole` is the only one.
void read_steps(const Yaml* steps, const StepSpec& whole, const Place& place, Reader& reader,
                Variant& variant);

}  // namespace xrun::specs
