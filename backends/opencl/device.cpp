// Runs and times kernels on one OpenCL device.
#include "opencl/device.hpp"

#include <fmt/format.h>

#include <utility>

#include "nvml/monitor.hpp"
#include "opencl/kernel.hpp"
#include "opencl/other_queues.hpp"

namespace xrun::opencl {
namespace {

class OpenClDevice : public Device {
 public:
  OpenClDevice(const Target& target, fs::path scratch)
      : info_(device_of(target)), scratch_(std::move(scratch)) {
    if (target.vendor == "nvidia") monitor_.emplace(info_.identity);
    open();
  }

  std::unique_ptr<Buffer> allocate(std::uint64_t bytes, ByteRange window) override {
    return std::make_unique<OpenClBuffer>(context_, bytes, window);
  }
  std::unique_ptr<Buffer> view(const Buffer& buffer, ByteRange range) override {
    return std::make_unique<OpenClBuffer>(as_opencl(buffer), range, device_);
  }
  std::unique_ptr<Mirror> make_image(const ImageFormat& format,
                                     const Sampling& /*sampling*/) override {
    return std::make_unique<OpenClImage>(queue_, format);
  }
  void write(Buffer& buffer, std::uint64_t offset, std::span<const std::byte> data) override {
    must(queue_.enqueueWriteBuffer(as_opencl(buffer).whole(), CL_TRUE, offset, data.size(),
                                   data.data()),
         "write a buffer");
  }
  void read(const Buffer& buffer, std::uint64_t offset, std::span<std::byte> data) override {
    must(queue_.enqueueReadBuffer(as_opencl(buffer).whole(), CL_TRUE, offset, data.size(),
                                  data.data()),
         "read a buffer");
  }
  void fill(Buffer& buffer, ByteRange range, std::byte value) override {
    // A driver fills one pattern at a time, so words go much faster than bytes.
    const cl::Buffer& memory = as_opencl(buffer).whole();
    const auto byte = static_cast<cl_uchar>(value);
    const std::uint64_t in_words = range.offset % 4 == 0 ? range.bytes / 4 * 4 : 0;
    if (in_words > 0) {
      must(queue_.enqueueFillBuffer(memory, cl_uint{byte} * 0x01010101U, range.offset, in_words),
           "fill a buffer");
    }
    if (in_words < range.bytes) {
      must(queue_.enqueueFillBuffer(memory, byte, range.offset + in_words, range.bytes - in_words),
           "fill a buffer");
    }
  }
  void copy(Buffer& to, ByteRange range, const Buffer& from) override {
    must(queue_.enqueueCopyBuffer(as_opencl(from).whole(), as_opencl(to).whole(), 0, range.offset,
                                  range.bytes),
         "copy a buffer");
  }

  std::vector<std::unique_ptr<Kernel>> load(const Build& build,
                                            std::span<const std::string> entries) override {
    std::vector<std::unique_ptr<Kernel>> kernels;
    if (build.host) {
      kernels.push_back(std::make_unique<OpenClHostFunction>(build, scratch_));
      return kernels;
    }
    cl_int code = CL_SUCCESS;
    const cl::Program::Binaries binaries{{build.binary.begin(), build.binary.end()}};
    const cl::Program program(context_, {device_}, binaries, nullptr, &code);
    check(code, "load the binary");
    // NVIDIA's binary is PTX, which the options turn into the machine code that was reported on.
    std::string options;
    for (const std::string& option : build.options)
      options += (options.empty() ? "" : " ") + option;
    check(program.build({device_}, options.c_str()), "load the binary");
    for (const std::string& entry : entries) {
      kernels.push_back(std::make_unique<OpenClKernel>(program, entry, build));
    }
    return kernels;
  }

  std::optional<double> occupancy(const Launch& /*launch*/) override { return std::nullopt; }

  // OpenCL has no call for it, but a new context starts afresh. While it opens, the old one and
  // some more memory are still taken, so the driver puts the stacks somewhere else.
  void forget_stack_sizes() override {
    const ByteRange spacer{0, (++stack_moves_ % 7 + 1) * (6U << 20U)};
    const auto taken = allocate(spacer.bytes, spacer);
    fill(*taken, spacer, std::byte{0});
    wait();
    open();
  }

  void launch(const Launch& launch) override { enqueue(launch, nullptr); }

  void time(std::span<const Launch> launches) override {
    std::vector<cl::Event> events(launches.size());
    for (std::size_t step = 0; step < launches.size(); ++step) {
      enqueue(launches[step], &events[step]);
    }
    spans_.push_back({std::move(events)});
  }

  // A host function's commands have no events here, so an empty kernel marks each end.
  void time_queue(const Launch& empty, std::span<const Launch> launches) override {
    Span span{std::vector<cl::Event>(2), true};
    enqueue(empty, &span.events.front());
    for (const Launch& one : launches) launch(one);
    enqueue(empty, &span.events.back());
    must(queue_.flush(), "start the kernel");
    spans_.push_back(std::move(span));
  }

  std::vector<double> finish() override {
    const auto spans = std::exchange(spans_, {});
    wait();
    std::vector<double> times_us;
    for (const auto& [events, marks] : spans) {
      double& total_us = times_us.emplace_back();
      if (marks)
        total_us = microseconds(times_of(events.front()).second, times_of(events.back()).first);
      // The gaps between steps depend on when the host queued them, so they are left out.
      for (std::size_t step = 0; step < events.size() && !marks; ++step)
        total_us += std::apply(microseconds, times_of(events[step]));
    }
    return times_us;
  }

  void finish_all_queues() override {
    wait();
    finish_other_queues();
  }

  Sensors sensors() override { return monitor_ ? monitor_->read() : Sensors(); }
  std::optional<std::uint64_t> energy_counter_mj() override {
    return monitor_ ? monitor_->energy_mj() : std::nullopt;
  }

 private:
  struct Span {
    std::vector<cl::Event> events;
    bool marks = false;  // the span lies between the two events
  };

  void open() {
    context_ = make_context(device_);
    queue_ = make_own_queue(context_, device_);
  }

  void wait() const {
    const cl_int code = queue_.finish();
    if (code == CL_MEM_OBJECT_ALLOCATION_FAILURE) check(code, "run the kernel");
    if (code != CL_SUCCESS) throw DeviceFault("the kernel faulted: " + error_name(code));
  }

  // A fault in an earlier kernel shows as a refusal of any later call. Waiting tells them apart.
  void must(cl_int code, std::string_view action) const {
    if (code == CL_SUCCESS) return;
    wait();
    check(code, action);
  }

  void enqueue(const Launch& launch, cl::Event* event) {
    if (auto* function = dynamic_cast<OpenClHostFunction*>(launch.kernel)) {
      function->enqueue(launch, queue_);
      return;
    }
    auto& kernel = dynamic_cast<OpenClKernel&>(*launch.kernel);
    kernel.prepare(launch, device_, info_.max_shared_bytes);
    const cl_int code = kernel.enqueue(launch, queue_, event);
    if (code == CL_INVALID_WORK_GROUP_SIZE) kernel.explain_refused_block(launch, device_);
    if (code != CL_SUCCESS)
      must(code, fmt::format("launch blocks of {}", volume(launch.geometry.block)));
  }

  // PoCL compiles at the first launch, and reports a failure only through the event.
  static std::pair<cl_ulong, cl_ulong> times_of(const cl::Event& event) {
    const cl_int status = event.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>();
    if (status < 0) throw DeviceFault("the kernel did not finish: " + error_name(status));
    cl_ulong start = 0;
    cl_ulong end = 0;
    check(event.getProfilingInfo(CL_PROFILING_COMMAND_START, &start), "read the timer");
    check(event.getProfilingInfo(CL_PROFILING_COMMAND_END, &end), "read the timer");
    return {start, end};
  }
  static double microseconds(cl_ulong start, cl_ulong end) {
    return static_cast<double>(end - std::min(start, end)) / 1000;
  }

  DeviceInfo info_;
  fs::path scratch_;
  std::optional<NvmlMonitor> monitor_;
  cl::Device device_ = find_device(info_);
  cl::Context context_;
  cl::CommandQueue queue_;
  std::vector<Span> spans_;
  std::uint64_t stack_moves_ = 0;
};

}  // namespace

std::unique_ptr<Device> open_device(const Target& target, const std::string& scratch) {
  return std::make_unique<OpenClDevice>(target, scratch);
}

}  // namespace xrun::opencl
