// Which launch xrun has asked for, and where it goes.
#include "support/saving.hpp"

#include <sys/statvfs.h>
#include <unistd.h>

#include <atomic>
#include <climits>
#include <cstring>

#include "protocol/packing.hpp"
#include "readers/kernel_names.hpp"
#include "support/system.hpp"

namespace xrun::hooks {
namespace {

std::uint64_t number_setting(const char* name) {
  return std::strtoull(setting(name).c_str(), nullptr, 10);
}

struct Request {
  std::string folder = setting(save_variable) + "/";
  std::string kernel = setting(kernel_variable);
  std::uint64_t launch = number_setting(launch_variable);
  std::chrono::milliseconds timeout{number_setting(timeout_variable)};
  std::uint64_t* count = static_cast<std::uint64_t*>(
      kernel.empty() ? nullptr : map_file(folder + count_file, 0, sizeof(std::uint64_t)));
};

char* map_in_folder(const std::string& name, std::uint64_t bytes) {
  const std::string path = lasting<Request>().folder + name;
  unlink(path.c_str());  // a copy for a rejected launch may still be on its way there
  void* place = map_file(path, 0, bytes);
  if (place != nullptr) return static_cast<char*>(place);
  throw NoRoom("cannot write " + std::to_string(bytes) + " bytes: " + std::strerror(errno));
}

std::string in_mebibytes(std::uint64_t bytes) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%llu.%02llu MiB", bytes / (1ULL << 20U),
                bytes % (1ULL << 20U) * 100 >> 20U);
  return text.data();
}

}  // namespace

bool is_saving() {
  const auto& request = lasting<Request>();
  return request.count != nullptr && std::atomic_ref(*request.count).load() < request.launch;
}

bool is_wanted(std::string_view symbol) { return names_kernel(lasting<Request>().kernel, symbol); }

bool count_launch() {
  const auto& request = lasting<Request>();
  return ++std::atomic_ref(*request.count) == request.launch;
}

void take_back_launch(bool was_to_be_saved) {
  const auto& request = lasting<Request>();
  if (was_to_be_saved) unlink((request.folder + launch_file).c_str());
  --std::atomic_ref(*request.count);
}

std::chrono::milliseconds longest_wait() { return lasting<Request>().timeout; }

void require_room(const std::vector<SavedMemory>& memories) {
  std::uint64_t total = 0;
  std::uint64_t largest = 0;
  for (const SavedMemory& memory : memories) {
    total += 2 * memory.bytes;
    largest = std::max(largest, memory.bytes);
  }
  const std::string need = "its buffers, before and after, take " + in_mebibytes(total);
  if (largest > largest_file_allowed()) {
    throw NoRoom(need + ", and a file may have " + in_mebibytes(largest_file_allowed()) +
                 "; raise `ulimit -f`");
  }
  struct statvfs disk{};
  if (statvfs(lasting<Request>().folder.c_str(), &disk) != 0) return;
  const std::uint64_t free = disk.f_bavail * disk.f_frsize;
  if (2 * total <= free) return;
  throw NoRoom(need + ", and as much again while xrun makes the spec; the disk has " +
               in_mebibytes(free) + " free, so choose another --out or a smaller problem");
}

char* map_contents(std::size_t memory, const char* ending, std::uint64_t bytes) {
  return map_in_folder(std::to_string(memory) + ending, bytes);
}

char* map_done_byte() { return map_in_folder(done_file, 1); }

std::string working_folder() {
  std::array<char, PATH_MAX> folder{};
  return getcwd(folder.data(), folder.size()) != nullptr ? folder.data() : "";
}

void write_launch(SavedLaunch launch) {
  const std::string& at_build = launch.source.working_folder;
  launch.working_folder = at_build.empty() ? working_folder() : at_build;
  if (launch.source.mixes_options) {
    launch.warnings.emplace_back(
        "its parts were compiled with different options, and the spec gives all of them to the "
        "whole; check that no macro had two values");
  }
  const std::string path = lasting<Request>().folder + launch_file;
  const std::string partial = path + ".partial";
  const std::string bytes = packing::pack(std::move(launch));
  if (bytes.size() <= largest_file_allowed() && append_to_file(partial, bytes))
    std::rename(partial.c_str(), path.c_str());
}

void write_refusal(const std::string& kernel, const std::exception& reason) {
  write_launch({.refusal = reason.what(),
                .lacks_room = dynamic_cast<const NoRoom*>(&reason) != nullptr,
                .kernel = kernel});
}

}  // namespace xrun::hooks
