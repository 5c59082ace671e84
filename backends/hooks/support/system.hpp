// The little that the hooks need of files and the environment.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace xrun::hooks {

std::int64_t now_ns();                  // since 1970
std::string setting(const char* name);  // empty if unset

// No descriptor stays open, since the program may close what it does not know.
bool append_to_file(const std::string& path, std::string_view bytes);
// Grows the file as needed. The disk's room is taken at once, so writing there cannot fail. Null if
// it cannot be done; errno tells why.
void* map_file(const std::string& path, std::uint64_t offset, std::uint64_t bytes);
std::uint64_t largest_file_allowed();

// The one object of its type. It is never destroyed, since drivers call in until the process ends.
template <typename Object>
Object& lasting() {
  static auto* const object = new Object;
  return *object;
}

}  // namespace xrun::hooks
