// Notes each kernel that has run, with the time that CUPTI took of it on the device.
#include <unistd.h>

#include <csignal>
#include <thread>

#include "cuda/api.hpp"
#include "support/launch_log.hpp"
#include "support/system.hpp"

namespace xrun::hooks {
namespace {

constexpr int concurrent_kernel = 10;

// The start of CUpti_ActivityKernel5, which the later versions keep.
struct KernelRecord {
  int kind;
  std::uint16_t unused_settings;
  std::uint16_t registers;
  std::array<std::uint32_t, 2> unused_caches;
  std::uint64_t start_ns;
  std::uint64_t end_ns;
  std::uint64_t unused_time;
  std::uint32_t device;
  std::array<std::uint32_t, 8> unused_sizes;
  std::uint32_t static_shared_bytes;
  std::array<std::uint32_t, 3> unused_memory;
  std::uint32_t call;
  std::uint64_t unused_grid;
  const char* symbol;
  std::array<std::uint64_t, 4> unused_states;
  std::uint64_t graph_node;
};
static_assert(offsetof(KernelRecord, registers) == 6 && offsetof(KernelRecord, call) == 92);
static_assert(offsetof(KernelRecord, symbol) == 104 && offsetof(KernelRecord, graph_node) == 144);

struct Listing {
  pid_t process = getpid();
  LaunchLog log;
  std::mutex flushing;
  bool ended = false;
};

void give_buffer(std::uint8_t** buffer, std::size_t* bytes, std::size_t* most_records) {
  *bytes = 1U << 20U;
  *buffer = static_cast<std::uint8_t*>(std::malloc(*bytes));
  *most_records = 0;
}

void take_buffer(void* context, std::uint32_t stream, std::uint8_t* buffer, std::size_t /*bytes*/,
                 std::size_t filled) {
  const auto& cupti = lasting<Cupti>();
  LaunchLog& log = lasting<Listing>().log;
  for (void* place = nullptr; cupti.next_record(buffer, filled, &place) == 0;) {
    const auto& record = *static_cast<const KernelRecord*>(place);
    if (record.kind != concurrent_kernel || record.symbol == nullptr) continue;
    // The record does not tell the module.
    const std::uint32_t version = record.static_shared_bytes * 256 + record.registers;
    LoggedLaunch* launch =
        log.add("cuda", "GPU " + std::to_string(record.device), version, record.symbol);
    if (launch == nullptr) break;
    launch->order = record.call;
    launch->at_ns = record.start_ns;
    launch->in_graph = record.graph_node != 0;
    launch->timed = record.start_ns != 0 && record.end_ns >= record.start_ns;
    launch->time_ns = record.end_ns - record.start_ns;
  }
  std::free(buffer);
  std::size_t dropped = 0;
  if (cupti.dropped_records(context, stream, &dropped) == 0 && dropped > 0)
    log.report_problem("CUPTI lost some launches, so the list lacks them");
}

void flush_at_exit() {
  auto& listing = lasting<Listing>();
  if (getpid() != listing.process) return;
  constexpr std::uint32_t also_unfinished = 1;
  const std::scoped_lock lock(listing.flushing);
  listing.ended = true;
  listing.log.set_settled(lasting<Cupti>().flush(also_unfinished) == 0);
}

// So that a program which is killed, or skips its exit handlers, loses only its last launches.
void flush_now_and_then() {
  sigset_t all{};
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, nullptr);
  auto& listing = lasting<Listing>();
  while (true) {
    std::this_thread::sleep_for(std::chrono::milliseconds(250));
    const std::scoped_lock lock(listing.flushing);
    if (listing.ended) return;
    lasting<Cupti>().flush(0);
  }
}

}  // namespace

int start_listing() {
  const auto& cupti = lasting<Cupti>();
  if (const int error = cupti.use_buffers(give_buffer, take_buffer)) return error;
  if (const int error = cupti.enable_activity(concurrent_kernel)) return error;
  lasting<Listing>().log.set_settled(false);
  std::atexit(flush_at_exit);
  std::thread(flush_now_and_then).detach();
  return 0;
}

}  // namespace xrun::hooks
