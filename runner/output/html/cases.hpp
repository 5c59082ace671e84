// One case's figures, as the page holds them.
#pragma once

#include "join/joint.hpp"

namespace xrun::html {

// What is unknown or false is left out. page/records.js describes the fields.
Json case_json(const joint::Column& column, const Row& row);

}  // namespace xrun::html
