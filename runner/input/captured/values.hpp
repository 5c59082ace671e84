// Writes the keys of an argument that is passed by value, so that the kernel gets the same bits.
#pragma once

#include "captured/parameters.hpp"

namespace xrun::captured {

// `targets` names the buffer that each pointer leads to, by the pointer's place in the bytes.
// `lacks_signature`: nothing will hold a plain number to a parameter's type.
std::string value_keys(std::string_view bytes, const Fields& fields,
                       const std::map<std::uint64_t, std::string>& targets, bool lacks_signature);

// For a value of unknown type: "0.5 as f32", or empty if it does not look like a float.
std::string as_float(std::string_view bytes);

std::string field_list(const std::vector<std::string>& fields);

}  // namespace xrun::captured
