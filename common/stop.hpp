// One flag that ends every wait in the process, raised by SIGINT, SIGTERM or a fatal error.
#pragma once

#include <chrono>
#include <stop_token>

namespace xrun {

void catch_stop_signals();
// From here on the signals end the process at once. Throws Interrupted if one has come already.
void release_stop_signals();
void request_stop();
int stop_signal();      // the signal that asked, or 0
int stop_descriptor();  // readable from the moment a stop is requested
void throw_if_stopping();
// Until the next call, this token also counts as a stop, for the calling thread alone.
void stop_this_thread_on(std::stop_token token);
// Throws Interrupted as soon as a stop is requested.
void pause_for(std::chrono::milliseconds time);

}  // namespace xrun
