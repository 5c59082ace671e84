// Tells when two cases have the same inputs, or the same checks.
#pragma once

#include "common/hash.hpp"
#include "data/array.hpp"
#include "model/case.hpp"

namespace xrun {

// For each argument, a key that is equal only where type, size, access and values are.
std::vector<std::string> input_keys(const Case& subject);
// Equal only where two cases' outputs are judged alike.
std::string checks_key(const Case& subject);
// Equal only where their inputs are, too: all that a check's result depends on, but for the
// outputs.
std::string conditions_key(const Case& subject);
std::string expected_key(const Case& subject, const Argument& argument, std::uint64_t count);
// Python's text does not tell its values, so where it fills a buffer, the values are hashed.
std::optional<std::string> digest_of_python_inputs(const Case& subject, const Arrays& inputs);
void add_geometry(Key& key, const Geometry& geometry);

}  // namespace xrun
