// Queues copies of a launch's buffers before and after it. Waiting for them here could hang the
// program, since the launch may depend on an event that the program sets later.
#include "opencl/save.hpp"

#include <algorithm>
#include <atomic>

#include "support/saving.hpp"

namespace xrun::hooks {
namespace {

// Both are kept for good.
std::atomic<cl_event> saved_kernel_event = nullptr;
std::atomic<cl_event> all_saved_event = nullptr;

void require_success(cl_int code, const std::string& action) {
  if (code != CL_SUCCESS)
    throw Refusal("the driver answers " + std::to_string(code) + " when asked to " + action);
}

// The largest that divides the threads, up to a size that the kernel and every GPU take.
Extent choose_block(const Extent& threads, std::uint64_t kernel_limit) {
  const auto limit = std::clamp<std::uint64_t>(kernel_limit, 1, 256);
  Extent block{1, 1, 1};
  for (std::size_t axis = 0; axis < block.size(); ++axis) {
    std::uint64_t size = std::min<std::uint64_t>(limit / volume(block), axis == 2 ? 64 : limit);
    while (threads[axis] % size != 0) --size;
    block[axis] = size;
  }
  return block;
}

void describe_geometry(const Enqueue& launch, SavedLaunch& saved) {
  if (launch.dimensions < 1 || launch.dimensions > 3 || launch.threads == nullptr)
    throw Refusal("the launch has no valid size");
  const auto extent = [&](const std::size_t* sizes, std::uint64_t others) {
    Extent whole{others, others, others};
    if (sizes != nullptr) std::copy_n(sizes, launch.dimensions, whole.begin());
    return whole;
  };
  const Extent threads = extent(launch.threads, 1);
  const auto about = driver_of(launch.kernel).clGetKernelWorkGroupInfo;
  cl_device_id device = device_of(launch.queue);
  const auto required = ask<std::array<std::size_t, 3>>(about, launch.kernel, device,
                                                        CL_KERNEL_COMPILE_WORK_GROUP_SIZE);
  const auto limit = ask<std::size_t>(about, launch.kernel, device, CL_KERNEL_WORK_GROUP_SIZE);
  Geometry& geometry = saved.geometry;
  geometry.offset = extent(launch.offset, 0);
  saved.has_own_block = launch.block != nullptr || required[0] != 0;
  geometry.block = saved.has_own_block
                       ? extent(launch.block != nullptr ? launch.block : required.data(), 1)
                       : choose_block(threads, limit);
  if (volume(threads) == 0 || volume(geometry.block) == 0)
    throw Refusal("the launch has no threads; choose another with --launch");
  if (launch.dimensions > 1 && threads.at(launch.dimensions - 1) == 1 &&
      saved.source.text.find("get_work_dim") != std::string::npos) {
    saved.warnings.emplace_back(
        "the launch's last dimension has one thread, so get_work_dim() gives less in xrun than in "
        "the program");
  }
  for (std::size_t axis = 0; axis < threads.size(); ++axis) {
    if (threads[axis] % geometry.block[axis] != 0)
      throw Refusal("its last work-group is smaller than the others, which a spec cannot say");
    geometry.grid[axis] = threads[axis] / geometry.block[axis];
  }
}

// Queues reads, each after the last, since the queue itself may keep no order.
class ReadChain {
 public:
  ReadChain(cl_command_queue queue, std::vector<cl_event> first_after)
      : cl_(&driver_of(queue)),
        queue_(queue),
        context_(ask<cl_context>(cl_->clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT)),
        after_(std::move(first_after)) {}
  ReadChain(const ReadChain&) = delete;
  ReadChain& operator=(const ReadChain&) = delete;
  // The events are kept: PoCL aborts if one that nobody holds is cancelled.
  ~ReadChain() { std::ranges::for_each(buffers_, cl_->clReleaseMemObject); }

  [[nodiscard]] cl_uint waits() const { return static_cast<cl_uint>(after_.size()); }
  [[nodiscard]] const cl_event* wait_list() const {
    return after_.empty() ? nullptr : after_.data();
  }

  void read_all(const SavedLaunch& saved, const std::vector<PassedMemory>& passed,
                const char* ending) {
    std::vector<char*> files;
    files.reserve(saved.memories.size());
    for (const SavedMemory& memory : saved.memories)
      files.push_back(map_contents(files.size(), ending, memory.bytes));
    for (auto [handle, memory, offset, bytes] : passed)
      read(readable(handle, bytes, saved.memories[memory].image), bytes, files[memory] + offset);
  }

  // The device itself sets the byte, so it is right however the program ends.
  void mark_done() {
    char done = 1;
    read(make_buffer(CL_MEM_COPY_HOST_PTR, 1, &done), 1, map_done_byte());
  }

 private:
  void add(auto function, auto... arguments) {
    cl_event event = nullptr;
    require_success(function(queue_, arguments..., waits(), wait_list(), &event), "copy a buffer");
    after_ = {event};
  }

  void read(cl_mem buffer, std::uint64_t bytes, char* place) {
    add(cl_->clEnqueueReadBuffer, buffer, CL_FALSE, 0, bytes, place);
  }

  cl_mem make_buffer(cl_mem_flags flags, std::uint64_t bytes, void* values) {
    cl_int code = CL_SUCCESS;
    cl_mem buffer = cl_->clCreateBuffer(context_, flags, bytes, values, &code);
    require_success(code, "make room for a copy");
    return buffers_.emplace_back(buffer);
  }

  // An image, or a buffer that the host may not read, is first copied on the device.
  cl_mem readable(cl_mem handle, std::uint64_t bytes, const std::vector<std::uint64_t>& image) {
    const auto flags = ask<cl_mem_flags>(cl_->clGetMemObjectInfo, handle, CL_MEM_FLAGS);
    if (image.empty() && (flags & (CL_MEM_HOST_NO_ACCESS | CL_MEM_HOST_WRITE_ONLY)) == 0)
      return handle;
    if (ask<cl_mem_object_type>(cl_->clGetMemObjectInfo, handle, CL_MEM_TYPE) ==
        CL_MEM_OBJECT_IMAGE1D_BUFFER)
      return readable(ask<cl_mem>(cl_->clGetImageInfo, handle, CL_IMAGE_BUFFER), bytes, {});
    cl_mem copy = make_buffer(CL_MEM_READ_WRITE, bytes, nullptr);
    if (image.empty()) {
      add(cl_->clEnqueueCopyBuffer, handle, copy, 0, 0, bytes);
    } else {
      const std::array<std::size_t, 3> origin{};
      std::array<std::size_t, 3> size{1, 1, 1};
      std::ranges::copy(image, size.begin());
      add(cl_->clEnqueueCopyImageToBuffer, handle, copy, origin.data(), size.data(), 0);
    }
    return copy;
  }

  const cl_icd_dispatch* cl_;
  cl_command_queue queue_;
  cl_context context_;
  std::vector<cl_event> after_;
  std::vector<cl_mem> buffers_;
};

}  // namespace

cl_event kernel_event_for(cl_event event) {
  return event == all_saved_event ? saved_kernel_event.load() : event;
}

cl_int enqueue_and_save(const Enqueue& launch, LaunchEvents& events) {
  const cl_icd_dispatch& cl = driver_of(launch.queue);
  SavedLaunch saved{.backend = "opencl", .kernel = name_of(launch.kernel)};
  std::optional<cl_int> code;
  try {
    saved.device = name_of(device_of(launch.queue));
    saved.source = source_of(launch.kernel);
    describe_geometry(launch, saved);
    const std::vector<PassedMemory> passed = describe_arguments(launch.kernel, saved);
    require_room(saved.memories);
    if ((launch.waits == 0) != (launch.wait_list == nullptr))
      throw Refusal("the launch has no valid list of events");

    ReadChain before(launch.queue, {launch.wait_list, launch.wait_list + launch.waits});
    before.read_all(saved, passed, before_ending);
    Enqueue later = launch;
    later.waits = before.waits();
    later.wait_list = before.wait_list();
    code = enqueue(later, &events.kernel);
    require_success(*code, "launch it");

    ReadChain after(launch.queue, {events.kernel});
    after.read_all(saved, passed, after_ending);
    after.mark_done();
    events.all_saved = after.wait_list()[0];
    cl.clRetainEvent(events.kernel);
    saved_kernel_event = events.kernel;
    all_saved_event = events.all_saved;
    write_launch(saved);
  } catch (const std::exception& reason) {
    write_refusal(saved.kernel, reason);
  }
  return code ? *code : enqueue(launch, &events.kernel);
}

}  // namespace xrun::hooks
