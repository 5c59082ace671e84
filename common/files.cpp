// Reading and writing files so that a failure is reported and never leaves half a file.
#include "common/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <fstream>

#include "common/errors.hpp"
#include "common/hash.hpp"

namespace xrun {

FileDescriptor::~FileDescriptor() {
  if (descriptor_ < 0) return;
  const int reason = errno;  // of the failure that the caller is about to report
  close(descriptor_);
  errno = reason;
}

FileDescriptor open_file(const fs::path& path, int flags) {
  return FileDescriptor(open(path.c_str(), flags | O_CLOEXEC, 0666));
}

void throw_file_error(std::string_view action, const fs::path& path) {
  const std::string reason = std::generic_category().message(errno);
  throw MachineError(fmt::format("cannot {} {}: {}", action, path.string(), reason));
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

std::optional<std::string> read_file(const fs::path& path, std::size_t limit) {
  const FileDescriptor file = open_file(path, O_RDONLY);
  if (!file) return std::nullopt;
  std::string content;
  std::array<char, 16384> piece{};
  while (content.size() <= limit) {
    const ssize_t got = read(file.get(), piece.data(), piece.size());
    if (got == 0) break;
    if (got < 0 && errno != EINTR) return std::nullopt;
    if (got > 0) content.append(piece.data(), static_cast<std::size_t>(got));
  }
  return content;
}

void write_file(const fs::path& path, const std::function<void(std::ostream&)>& write) {
  const fs::path partial = path.parent_path() / (partial_prefix + random_token());
  try {
    std::ofstream out(partial, std::ios::binary);
    if (out) write(out);
    out.close();
    if (!out || rename(partial.c_str(), path.c_str()) != 0) throw_file_error("write", path);
  } catch (...) {
    unlink(partial.c_str());
    throw;
  }
}

void write_file(const fs::path& path, std::string_view bytes) {
  write_file(path, [bytes](std::ostream& out) { out << bytes; });
}

void make_folders(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) {
    throw MachineError(fmt::format("cannot make folder {}: {}", path.string(), error.message()));
  }
}

std::string display_path(const fs::path& path) {
  const std::string absolute = fs::weakly_canonical(fs::absolute(path)).string();
  const std::string relative = fs::path(absolute).lexically_proximate(fs::current_path()).string();
  return relative.size() < absolute.size() ? relative : absolute;
}

AppendFile::AppendFile(fs::path path)
    : path_(std::move(path)), file_(open_file(path_, O_WRONLY | O_CREAT | O_EXCL | O_APPEND)) {
  if (!file_) throw_file_error("write", path_);
}

void AppendFile::append(std::string_view bytes) {
  if (!write_all(file_.get(), bytes) || fdatasync(file_.get()) != 0) {
    const int reason = errno;
    // Readers tolerate a torn last line, so this is a courtesy that may fail.
    [[maybe_unused]] const int ignored = ftruncate(file_.get(), static_cast<off_t>(size_));
    errno = reason;
    throw_file_error("write", path_);
  }
  size_ += bytes.size();
}

}  // namespace xrun
