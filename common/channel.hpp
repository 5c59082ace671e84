// Whole messages between two processes, over a private socket.
#pragma once

#include <span>

#include "common/files.hpp"

namespace xrun {

class Channel {
 public:
  struct Closed {};    // thrown when the other end is gone
  struct TimedOut {};  // thrown when no message came in time

  explicit Channel(FileDescriptor socket) : socket_(std::move(socket)) {}
  static std::pair<Channel, Channel> connected_pair();

  [[nodiscard]] int descriptor() const { return socket_.get(); }
  void send(std::string_view message) const;
  // Also throws Interrupted.
  [[nodiscard]] std::string receive(std::optional<double> limit_s = std::nullopt) const;
  // The same for a message of just this size.
  void receive_into(std::span<std::byte> message, std::optional<double> limit_s) const;
  // Reads nothing, so it may run beside the other calls.
  void wait_until_closed() const;

 private:
  FileDescriptor socket_;
};

}  // namespace xrun
