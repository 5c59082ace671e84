// Reading and writing files so that a failure is reported and never leaves half a file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace xrun {

namespace fs = std::filesystem;

class FileDescriptor {
 public:
  explicit FileDescriptor(int descriptor = -1) : descriptor_(descriptor) {}
  FileDescriptor(const FileDescriptor&) = delete;
  FileDescriptor(FileDescriptor&& other) noexcept
      : descriptor_(std::exchange(other.descriptor_, -1)) {}
  FileDescriptor& operator=(const FileDescriptor&) = delete;
  FileDescriptor& operator=(FileDescriptor&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~FileDescriptor();

  [[nodiscard]] int get() const { return descriptor_; }
  explicit operator bool() const { return descriptor_ >= 0; }

 private:
  int descriptor_;
};

// Never inherited by a child. Check the result; errno tells why it failed.
FileDescriptor open_file(const fs::path& path, int flags);
// Throws MachineError: "cannot <action> <path>: <what errno says>".
[[noreturn]] void throw_file_error(std::string_view action, const fs::path& path);
bool write_all(int descriptor, std::string_view bytes);

// None if it cannot be read; errno tells why. Stops once more than `limit` bytes are read.
std::optional<std::string> read_file(const fs::path& path, std::size_t limit = std::string::npos);
constexpr const char* partial_prefix = ".partial-";  // of a file that write_file has not finished
// Replaces the file in one step, so readers see the old or the new. Throws MachineError.
void write_file(const fs::path& path, const std::function<void(std::ostream&)>& write);
void write_file(const fs::path& path, std::string_view bytes);
void make_folders(const fs::path& path);  // throws MachineError
// The path from the working folder if that is the shorter way to say it.
std::string display_path(const fs::path& path);

// Only ever appended to, by this process alone.
class AppendFile {
 public:
  explicit AppendFile(fs::path path);  // must not exist yet; throws MachineError
  // On disk when it returns. A failure throws MachineError and leaves the earlier content whole.
  void append(std::string_view bytes);

 private:
  fs::path path_;
  FileDescriptor file_;
  std::uint64_t size_ = 0;
};

}  // namespace xrun
