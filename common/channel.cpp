// Whole messages between two processes, over a private socket.
#include "common/channel.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <span>

#include "common/clock.hpp"
#include "common/stop.hpp"

namespace xrun {
namespace {

void send_bytes(int socket, std::span<const char> bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) throw Channel::Closed();
    if (sent > 0) bytes = bytes.subspan(static_cast<std::size_t>(sent));
  }
}

void receive_bytes(int socket, std::span<char> bytes, std::optional<double> limit_s) {
  const Stopwatch waited;
  while (!bytes.empty()) {
    constexpr double most_s = 0.1;  // a stop of this thread alone does not end the poll
    const double left_s = limit_s ? std::clamp(*limit_s - waited.seconds(), 0.0, most_s) : most_s;
    std::array<pollfd, 2> watched{{{socket, POLLIN, 0}, {stop_descriptor(), POLLIN, 0}}};
    poll(watched.data(), watched.size(), static_cast<int>(left_s * 1000) + 1);
    throw_if_stopping();
    if (watched[0].revents == 0) {
      if (left_s <= 0) throw Channel::TimedOut();
      continue;
    }
    const ssize_t got = recv(socket, bytes.data(), bytes.size(), 0);
    if (got == 0 || (got < 0 && errno != EINTR)) throw Channel::Closed();
    if (got > 0) bytes = bytes.subspan(static_cast<std::size_t>(got));
  }
}

}  // namespace

std::pair<Channel, Channel> Channel::connected_pair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw_file_error("make", "a socket for a worker");
  }
  return {Channel(FileDescriptor(ends[0])), Channel(FileDescriptor(ends[1]))};
}

void Channel::send(std::string_view message) const {
  const std::uint64_t size = message.size();
  send_bytes(descriptor(), {reinterpret_cast<const char*>(&size), sizeof size});
  send_bytes(descriptor(), message);
}

std::string Channel::receive(std::optional<double> limit_s) const {
  std::uint64_t size = 0;
  receive_bytes(descriptor(), {reinterpret_cast<char*>(&size), sizeof size}, limit_s);
  // A kernel that ran wild on the CPU can make its process send anything.
  if (size > std::uint64_t{1} << 32U) throw Closed();
  std::string message(size, '\0');
  receive_bytes(descriptor(), message, limit_s);
  return message;
}

void Channel::receive_into(std::span<std::byte> message, std::optional<double> limit_s) const {
  std::uint64_t size = 0;
  receive_bytes(descriptor(), {reinterpret_cast<char*>(&size), sizeof size}, limit_s);
  if (size != message.size()) throw Closed();
  receive_bytes(descriptor(), {reinterpret_cast<char*>(message.data()), size}, limit_s);
}

void Channel::wait_until_closed() const {
  pollfd watched{descriptor(), POLLRDHUP, 0};
  while (poll(&watched, 1, -1) <= 0) {
  }
}

}  // namespace xrun
