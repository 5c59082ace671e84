// What the name of a scalar or a define suggests about it.
#pragma once

#include <optional>

#include "draft/words.hpp"

namespace xrun::scaffold {

bool names_an_offset(const std::string& name);
bool names_a_size(const std::string& name, std::size_t dimensions);
bool names_a_block(const std::string& name, std::size_t dimensions);
// 1 for BLOCK_Y or TILE_HEIGHT.
std::optional<std::size_t> axis_named(const std::string& name);

std::string usual_side(std::size_t dimensions);  // of a block
// For a define that holds a number.
std::string usual_value(const std::string& name, std::size_t dimensions,
                        std::size_t block_dimensions);

}  // namespace xrun::scaffold
