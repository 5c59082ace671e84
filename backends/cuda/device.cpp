// Runs and times kernels on one GPU through the CUDA driver API.
#include "cuda/device.hpp"

#include <atomic>
#include <utility>

#include "cuda/image.hpp"
#include "cuda/kernel.hpp"
#include "host/function.hpp"
#include "nvml/monitor.hpp"

namespace xrun::cuda {
namespace {

constexpr unsigned at_least = 0;  // how the stream compares the gate with its ticket

// The context and the events last as long as the process, which serves this one device.
class CudaDevice : public Device {
 public:
  CudaDevice(DeviceInfo info, fs::path scratch)
      : info_(std::move(info)), scratch_(std::move(scratch)) {
    Context context = nullptr;
    must(driver_.device(&device_, info_.index), "open the device");
    must(driver_.retain_context(&context, device_), "open the device");
    must(driver_.use_context(context), "open the device");
    must(driver_.limit(&first_stack_bytes_, Limit::stack_bytes), "open the device");
    constexpr unsigned mapped_to_device = 2;
    void* gate = nullptr;
    must(driver_.allocate_host(&gate, sizeof *gate_, mapped_to_device), "map host memory");
    must(driver_.host_address(&gate_address_, gate, 0), "map host memory");
    gate_ = static_cast<std::uint32_t*>(gate);
    open_gate();
    has_gate_ = driver_.wait_for_value != nullptr &&
                driver_.wait_for_value(stream_, gate_address_, ticket_, at_least) == 0;
  }

  std::unique_ptr<Buffer> allocate(std::uint64_t bytes, ByteRange window) override {
    return std::make_unique<CudaBuffer>(driver_, bytes, window);
  }
  std::unique_ptr<Buffer> allocate_at(std::uint64_t address, std::uint64_t bytes,
                                      ByteRange window) override {
    return allocate_fixed(driver_, device_, address, bytes, window);
  }
  std::unique_ptr<Buffer> view(const Buffer& buffer, ByteRange range) override {
    return std::make_unique<CudaBuffer>(address_of(buffer), range);
  }
  std::uint64_t address_of(const Buffer& buffer) override {
    return as_cuda(buffer).window_address();
  }
  std::unique_ptr<Mirror> make_image(const ImageFormat& format, const Sampling& sampling) override {
    return std::make_unique<CudaImage>(driver_, stream_, format, sampling);
  }
  std::unique_ptr<Mirror> find_variable(Kernel& kernel, const std::string& name,
                                        std::uint64_t bytes) override {
    return std::make_unique<LinearMirror>(
        driver_, stream_, dynamic_cast<CudaKernel&>(kernel).variable_address(name, bytes));
  }
  std::vector<std::byte> encode(const TensorMap& map, const Buffer& buffer) override {
    return encode_tensor_map(driver_, map, address_of(buffer));
  }

  void write(Buffer& buffer, std::uint64_t offset, std::span<const std::byte> data) override {
    must(driver_.upload(as_cuda(buffer).address() + offset, data.data(), data.size(), stream_),
         "write a buffer");
    must(driver_.synchronize(stream_), "write a buffer");
  }
  void read(const Buffer& buffer, std::uint64_t offset, std::span<std::byte> data) override {
    must(driver_.download(data.data(), as_cuda(buffer).address() + offset, data.size(), stream_),
         "read a buffer");
    must(driver_.synchronize(stream_), "read a buffer");
  }
  void fill(Buffer& buffer, ByteRange range, std::byte value) override {
    must(driver_.fill(as_cuda(buffer).address() + range.offset, static_cast<unsigned char>(value),
                      range.bytes, stream_),
         "fill a buffer");
  }
  void copy(Buffer& to, ByteRange range, const Buffer& from) override {
    must(driver_.copy(as_cuda(to).address() + range.offset, as_cuda(from).address(), range.bytes,
                      stream_),
         "copy a buffer");
  }

  std::vector<std::unique_ptr<Kernel>> load(const Build& build,
                                            std::span<const std::string> entries) override {
    std::vector<std::unique_ptr<Kernel>> kernels;
    if (build.host) {
      kernels.push_back(std::make_unique<HostFunction>(build, scratch_));
      return kernels;
    }
    Module loaded = nullptr;
    must(driver_.load(&loaded, build.binary.data()), "load the cubin");
    const std::shared_ptr<OpaqueModule> module(loaded, driver_.unload);
    for (const std::string& entry : entries) {
      auto kernel = std::make_unique<CudaKernel>(driver_, module, entry, build.symbols);
      kernel->save_variables(build.variables, stream_);
      kernels.push_back(std::move(kernel));
    }
    return kernels;
  }

  std::optional<double> occupancy(const Launch& launch) override {
    if (host_function(launch) != nullptr) return std::nullopt;
    const std::uint64_t threads = (volume(launch.geometry.block) + 31) / 32 * 32;
    const auto most = attribute_of(driver_, device_, DeviceAttribute::multiprocessor_threads);
    return static_cast<double>(prepared(launch).resident_blocks(launch) * threads) /
           static_cast<double>(most);
  }

  void reset_variables(Kernel& kernel) override {
    if (const auto* own = dynamic_cast<CudaKernel*>(&kernel)) own->reset_variables(stream_);
  }
  void forget_stack_sizes() override {
    // Memory that is taken in between makes the driver put the stacks somewhere else.
    must(driver_.set_limit(Limit::stack_bytes, 16), "reset the stack's size");
    const std::uint64_t bytes = (++stack_moves_ % 7 + 1) * (6U << 20U);
    spacer_ = allocate(bytes, {0, bytes});
    must(driver_.set_limit(Limit::stack_bytes, first_stack_bytes_), "reset the stack's size");
  }

  void launch(const Launch& launch) override {
    enqueue(launch);
    // Makes the stream wait for the function's other blocking streams.
    if (host_function(launch) != nullptr)
      must(driver_.record(event(used_events_), stream_), "record an event");
  }

  // The driver's queue is only so long, and a full one behind a closed gate would never move. So a
  // long span is timed in pieces.
  void time(std::span<const Launch> launches) override {
    constexpr std::size_t piece = 64;
    for (std::size_t first = 0; first < launches.size(); first += piece)
      time_piece(launches.subspan(first, std::min(piece, launches.size() - first)), true);
    span_ends_.push_back(used_events_);
  }
  void time_queue(const Launch& /*empty*/, std::span<const Launch> launches) override {
    time_piece(launches, false);
    span_ends_.push_back(used_events_);
  }

  std::vector<double> finish() override {
    used_events_ = 0;
    const std::vector<std::size_t> ends = std::exchange(span_ends_, {});
    after_waiting(driver_.synchronize(stream_));
    std::vector<double> times_us(ends.size());
    for (std::size_t span = 0, start = 0; span < ends.size(); ++span) {
      for (; start < ends[span]; start += 2) {
        float ms = 0;
        must(driver_.elapsed_ms(&ms, events_[start], events_[start + 1]), "read the timer");
        times_us[span] += static_cast<double>(ms) * 1000;
      }
    }
    return times_us;
  }
  void finish_all_queues() override { after_waiting(driver_.synchronize_all()); }
  [[nodiscard]] std::optional<std::string> timer_warning() const override {
    if (has_gate_) return std::nullopt;
    return "this driver cannot hold a stream while launches are queued, so a short kernel's time "
           "may include some of the host's; drivers for CUDA 11.7 and later usually can";
  }

  Sensors sensors() override { return monitor_.read(); }
  std::optional<std::uint64_t> energy_counter_mj() override { return monitor_.energy_mj(); }

 private:
  void must(Result result, std::string_view action) const { check(driver_, result, action); }
  // Only work that was queued can fail here, so even an error that is new to xrun is a kernel's.
  void after_waiting(Result result) const {
    if (result != 0) throw DeviceFault(describe(driver_, result));
  }
  void open_gate() { std::atomic_ref(*gate_).store(ticket_); }
  static HostFunction* host_function(const Launch& launch) {
    return dynamic_cast<HostFunction*>(launch.kernel);
  }
  Event event(std::size_t number) {
    while (events_.size() <= number)
      must(driver_.make_event(&events_.emplace_back(), 0), "make an event");
    return events_[number];
  }

  void enqueue(const Launch& launch) {
    if (HostFunction* function = host_function(launch)) {
      function->call(Parameters(launch, true).places(), stream_);
    } else {
      prepared(launch).enqueue(launch, stream_);
    }
  }

  // The stream waits at a gate until both events and the launches are queued, so that the span
  // holds none of the host's time. A first launch may load code or grow the stack, for which the
  // driver waits on the stream, so it is never held. Nor is a host function, which may wait too.
  void time_piece(std::span<const Launch> launches, bool hold) {
    for (const Launch& one : launches)
      hold = host_function(one) == nullptr && prepared(one).has_run() && hold;
    Event end = event(used_events_ + 1);
    ++ticket_;
    try {
      if (hold && has_gate_) {
        must(driver_.wait_for_value(stream_, gate_address_, ticket_, at_least), "hold the stream");
      }
      must(driver_.record(event(used_events_), stream_), "record an event");
      for (const Launch& one : launches) enqueue(one);
      must(driver_.record(end, stream_), "record an event");
    } catch (...) {
      open_gate();
      throw;
    }
    open_gate();
    used_events_ += 2;
  }

  CudaKernel& prepared(const Launch& launch) {
    auto& kernel = dynamic_cast<CudaKernel&>(*launch.kernel);
    kernel.prepare(launch, stream_, info_.max_shared_bytes);
    return kernel;
  }

  DeviceInfo info_;
  fs::path scratch_;
  NvmlMonitor monitor_{info_.identity};
  Driver driver_ = open_driver();
  int device_ = 0;
  std::size_t first_stack_bytes_ = 0;
  std::uint64_t stack_moves_ = 0;
  std::unique_ptr<Buffer> spacer_;
  // The legacy default stream. Whatever a host function puts there, or on a blocking stream of its
  // own, is then inside the timer.
  Stream stream_ = reinterpret_cast<Stream>(1);  // NOLINT(performance-no-int-to-ptr)
  bool has_gate_ = false;
  std::uint32_t* gate_ = nullptr;
  Address gate_address_ = 0;
  std::uint32_t ticket_ = 0;
  std::vector<Event> events_;
  std::size_t used_events_ = 0;
  std::vector<std::size_t> span_ends_;  // in events
};

}  // namespace

std::unique_ptr<Device> open_device(const DeviceInfo& info, const std::string& scratch) {
  return std::make_unique<CudaDevice>(info, scratch);
}

}  // namespace xrun::cuda
