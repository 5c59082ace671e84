// One flag that ends every wait in the process, raised by SIGINT, SIGTERM or a fatal error.
#include "common/stop.hpp"

#include <poll.h>
#include <sys/eventfd.h>

#include <atomic>
#include <csignal>

#include "common/errors.hpp"

namespace xrun {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<bool> stopping{false};
std::atomic<int> caught_signal{0};
const int stop_event = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
thread_local std::stop_token own_stop;

void on_stop_signal(int number) {
  caught_signal = number;
  request_stop();
}

}  // namespace

void catch_stop_signals() {
  struct sigaction action{};
  action.sa_handler = on_stop_signal;
  action.sa_flags = SA_RESTART;
  for (const int number : {SIGINT, SIGTERM}) sigaction(number, &action, nullptr);
}

void release_stop_signals() {
  for (const int number : {SIGINT, SIGTERM}) std::signal(number, SIG_DFL);
  throw_if_stopping();
}

void request_stop() {
  stopping = true;
  eventfd_write(stop_event, 1);
}

int stop_signal() { return caught_signal; }
int stop_descriptor() { return stop_event; }

void throw_if_stopping() {
  if (stopping || own_stop.stop_requested()) throw Interrupted();
}

void stop_this_thread_on(std::stop_token token) { own_stop = std::move(token); }

void pause_for(std::chrono::milliseconds time) {
  pollfd watched{stop_event, POLLIN, 0};
  poll(&watched, 1, static_cast<int>(time.count()));
  throw_if_stopping();
}

}  // namespace xrun
