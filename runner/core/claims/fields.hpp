// The figures of a row by name, as claims read them and as CSV lists them.
#pragma once

#include <span>

#include "model/row.hpp"

namespace xrun {

struct Field {
  std::string_view name;
  expr::Value (*read)(const Row&) = nullptr;  // unknown if the row lacks it; never NaN or infinite
  bool timed = false;                         // comes from the samples
};

std::span<const Field> row_fields();
const Field* find_field(std::string_view name);
// Those after `message`. Specs may be older than they are, so a param or define of the same name
// hides them, and CSV lists them last.
inline bool is_later_field(const Field& field) { return &field > find_field("message"); }

// Units of work in a second; none where the time is too short for the timer to tell.
std::optional<double> rate_of(const Row& row, std::optional<double> work);

}  // namespace xrun
