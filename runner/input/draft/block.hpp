// Chooses a first spec's block.
#pragma once

#include "draft/examine.hpp"

namespace xrun::scaffold {

struct Block {
  Words sides;               // one for each axis of the launch
  std::string origin;        // ends the sentence "The block ..."
  std::string shared_bytes;  // dynamic, if the file's own launch tells them
};

// May add a define for it, and fits guessed ones to the block that the source asks for.
Block choose_block(std::span<const Findings> twins, Defines& defines);

}  // namespace xrun::scaffold
