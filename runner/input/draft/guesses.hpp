// What a kernel's text suggests about its buffers, its scalars and its launch.
#pragma once

#include <cstdint>
#include <optional>

#include "draft/words.hpp"

namespace xrun::scaffold {

enum class Use : std::uint8_t { read, written, both, accumulated };

// How the body uses a pointer. Whatever it does that is not plain counts as both.
Use use_of(WordSpan body, const std::string& pointer);

// Whether the body casts it, as in `(float*)(bytes + at)`.
bool is_cast(WordSpan body, const std::string& pointer);

std::size_t dimensions_of(WordSpan words);
bool synchronises_the_grid(WordSpan words);
std::string usual_side(std::size_t dimensions);  // of a block

// The arguments of an attribute, given by its spaced spellings; none if the heading lacks it.
std::vector<WordSpan> attribute_of(WordSpan heading, std::string_view attribute);

bool names_an_offset(const std::string& name);
bool is_added_to(WordSpan body, const std::string& scalar, const std::string& pointer);
// Whether the body tests a thread's place in the grid against it, as in `if (i < points)`.
bool bounds_the_threads(WordSpan body, const std::string& scalar);
bool names_a_size(const std::string& name, std::size_t dimensions);
bool names_a_block(const std::string& name, std::size_t dimensions);
// 1 for BLOCK_Y or TILE_HEIGHT.
std::optional<std::size_t> axis_named(const std::string& name);

}  // namespace xrun::scaffold
