// What a kernel's text suggests about its buffers, its scalars and its launch.
#pragma once

#include <cstdint>

#include "draft/words.hpp"

namespace xrun::scaffold {

enum class Use : std::uint8_t { read, written, both, accumulated };

// How the body uses a pointer. Whatever it does that is not plain counts as both.
Use use_of(WordSpan body, const std::string& pointer);

// Whether the body casts it, as in `(float*)(bytes + at)`.
bool is_cast(WordSpan body, const std::string& pointer);

std::size_t dimensions_of(WordSpan words);
// Fewer, where only the grid has a second axis.
std::size_t block_dimensions_of(WordSpan words);
bool synchronises_the_grid(WordSpan words);

// The arguments of an attribute, given by its spaced spellings; none if the heading lacks it.
std::vector<WordSpan> attribute_of(WordSpan heading, std::string_view attribute);

bool is_added_to(WordSpan body, const std::string& scalar, const std::string& pointer);
// Whether the body tests a thread's place in the grid against it, as in `if (i < points)`.
bool bounds_the_threads(WordSpan body, const std::string& scalar);

}  // namespace xrun::scaffold
