// Which launch xrun has asked for, and where it goes.
#pragma once

#include <chrono>
#include <stdexcept>

#include "protocol/places.hpp"
#include "protocol/saved_launch.hpp"

namespace xrun::hooks {

// The launch cannot be saved. The text completes "cannot save KERNEL: ".
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};
struct NoRoom : Refusal {
  using Refusal::Refusal;
};

bool is_saving();  // xrun has asked for a launch, and no process has come to it yet
bool is_wanted(std::string_view symbol);
// Counts a launch of the wanted kernel. True for the one to save.
bool count_launch();
// For a counted launch that the driver then rejects, as when a tuner tries too large a block.
void take_back_launch(bool was_to_be_saved);
std::chrono::milliseconds longest_wait();

// These throw NoRoom.
void require_room(const std::vector<SavedMemory>& memories);
char* map_contents(std::size_t memory, const char* ending, std::uint64_t bytes);
char* map_done_byte();

std::string working_folder();
void write_launch(SavedLaunch launch);
void write_refusal(const std::string& kernel, const std::exception& reason);

}  // namespace xrun::hooks
