// Remembers the wanted kernel's arguments, which OpenCL does not give back.
#include <algorithm>
#include <cstring>
#include <map>
#include <mutex>

#include "opencl/save.hpp"
#include "support/saving.hpp"
#include "support/system.hpp"

namespace xrun::hooks {
namespace {

enum class HandleKind : std::uint8_t { memory, sampler };

struct GivenArgument {
  SavedArgument saved;
  std::optional<HandleKind> kind;
  void* handle = nullptr;
  bool virtual_memory = false;
};

struct GivenArguments {
  std::map<cl_uint, GivenArgument> by_place;
  bool reaches_virtual_memory = false;
};

struct Remembered {
  std::mutex mutex;
  // An argument is only bytes, so a handle is known by having been made.
  std::map<void*, HandleKind> handles;
  std::map<cl_kernel, GivenArguments> kernels;
};

auto with_remembered(const auto& use) {
  auto& remembered = lasting<Remembered>();
  const std::scoped_lock lock(remembered.mutex);
  return use(remembered);
}

cl_int noting(cl_int code, cl_kernel kernel, const auto& change) {
  if (code == CL_SUCCESS && is_saving() && is_wanted(name_of(kernel)))
    with_remembered([&](Remembered& all) { change(all.kernels[kernel], all); });
  return code;
}

cl_int set_argument(cl_kernel kernel, cl_uint place, std::size_t size, const void* value) {
  const cl_int code = driver_of(kernel).clSetKernelArg(kernel, place, size, value);
  return noting(code, kernel, [&](GivenArguments& arguments, const Remembered& all) {
    GivenArgument& given = arguments.by_place[place] = {};
    if (value == nullptr) {
      given.saved.shared_bytes = size;
      return;
    }
    given.saved.bytes.assign(static_cast<const char*>(value), size);
    if (size != sizeof(void*)) return;
    std::memcpy(static_cast<void*>(&given.handle), value, size);
    if (const auto known = all.handles.find(given.handle); known != all.handles.end())
      given.kind = known->second;
  });
}

template <HandleKind kind, auto... entries>
void note_handles_from(const TableEditor& table) {
  const auto watch = [&]<auto entry>() {
    table.replace(entry, [](auto* owner, auto... rest) {
      const auto handle = (driver_of(owner).*entry)(owner, rest...);
      if (handle != nullptr) with_remembered([&](Remembered& all) { all.handles[handle] = kind; });
      return handle;
    });
  };
  (watch.template operator()<entries>(), ...);
}

// A buffer or an image, as a range of the one that it was cut from.
struct Range {
  cl_mem whole;
  std::uint64_t start;
  std::uint64_t end;
  cl_mem handle;
  std::size_t argument;
  SavedMemory image;
};

Range range_of(cl_mem handle, std::size_t argument) {
  const auto about = driver_of(handle).clGetMemObjectInfo;
  const auto type = ask<cl_mem_object_type>(about, handle, CL_MEM_TYPE);
  if (type == CL_MEM_OBJECT_PIPE) throw Refusal("it takes a pipe, which another kernel serves");
  if (type != CL_MEM_OBJECT_BUFFER) {
    const SavedMemory image = describe_image(handle);
    return {handle, 0, image.bytes, handle, argument, image};
  }
  auto* whole = ask<cl_mem>(about, handle, CL_MEM_ASSOCIATED_MEMOBJECT);
  const auto start = ask<std::size_t>(about, handle, CL_MEM_OFFSET);
  const auto end = start + ask<std::size_t>(about, handle, CL_MEM_SIZE);
  return {whole != nullptr ? whole : handle, start, end, handle, argument};
}

// Buffers that overlap become one memory. An image never shares one.
std::vector<PassedMemory> add_memories(std::vector<Range> ranges, SavedLaunch& saved) {
  std::ranges::sort(ranges, {},
                    [](const Range& one) { return std::tie(one.whole, one.start, one.handle); });
  std::vector<PassedMemory> passed;
  const Range* first = nullptr;
  for (const Range& range : ranges) {
    if (first == nullptr || range.whole != first->whole || !range.image.image.empty() ||
        range.start >= first->start + saved.memories.back().bytes) {
      first = &range;
      saved.memories.push_back(range.image);
    }
    const PassedMemory piece{range.handle, saved.memories.size() - 1, range.start - first->start,
                             range.end - range.start};
    saved.memories.back().bytes = std::max(saved.memories.back().bytes, range.end - first->start);
    saved.arguments[range.argument].pointers = {{0, piece.memory, piece.offset, piece.bytes}};
    if (first == &range || passed.back().handle != range.handle) passed.push_back(piece);
  }
  return passed;
}

}  // namespace

std::vector<PassedMemory> describe_arguments(cl_kernel kernel, SavedLaunch& saved) {
  const cl_icd_dispatch& cl = driver_of(kernel);
  const GivenArguments all = with_remembered([&](Remembered& its) { return its.kernels[kernel]; });
  const std::string virtual_memory = " shared virtual memory, whose pointers cannot be followed";
  if (all.reaches_virtual_memory) throw Refusal("it reaches" + virtual_memory);
  std::vector<Range> ranges;
  const auto count = ask<cl_uint>(cl.clGetKernelInfo, kernel, CL_KERNEL_NUM_ARGS);
  for (cl_uint place = 0; place < count; ++place) {
    const std::string which = "argument " + std::to_string(place + 1);
    if (!all.by_place.contains(place))
      throw Refusal(which + " is unset, or is set by an extension such as unified shared memory");
    const GivenArgument& given = all.by_place.at(place);
    if (given.virtual_memory) throw Refusal(which + " is in" + virtual_memory);
    SavedArgument& argument = saved.arguments.emplace_back(given.saved);
    argument.name = ask_text(cl.clGetKernelArgInfo, kernel, place, CL_KERNEL_ARG_NAME);
    argument.type = ask_text(cl.clGetKernelArgInfo, kernel, place, CL_KERNEL_ARG_TYPE_NAME);
    argument.shared = ask<cl_uint>(cl.clGetKernelArgInfo, kernel, place,
                                   CL_KERNEL_ARG_ADDRESS_QUALIFIER) == CL_KERNEL_ARG_ADDRESS_LOCAL;
    if (given.kind == HandleKind::sampler)
      argument.sampler = describe_sampler(static_cast<cl_sampler>(given.handle));
    if (given.kind == HandleKind::memory)
      ranges.push_back(range_of(static_cast<cl_mem>(given.handle), place));
  }
  return add_memories(std::move(ranges), saved);
}

void watch_arguments(const TableEditor& table) {
  using Cl = cl_icd_dispatch;
  note_handles_from<HandleKind::memory, &Cl::clCreateBuffer, &Cl::clCreateBufferWithProperties,
                    &Cl::clCreateSubBuffer, &Cl::clCreateImage, &Cl::clCreateImage2D,
                    &Cl::clCreateImage3D, &Cl::clCreateImageWithProperties, &Cl::clCreatePipe,
                    &Cl::clCreateFromGLBuffer>(table);
  note_handles_from<HandleKind::sampler, &Cl::clCreateSampler, &Cl::clCreateSamplerWithProperties>(
      table);
  table.replace(&Cl::clSetKernelArg, set_argument);
  table.replace(&Cl::clSetKernelArgSVMPointer, [](cl_kernel kernel, cl_uint place, auto pointer) {
    return noting(driver_of(kernel).clSetKernelArgSVMPointer(kernel, place, pointer), kernel,
                  [&](GivenArguments& its, auto&) { its.by_place[place].virtual_memory = true; });
  });
  table.replace(&Cl::clSetKernelExecInfo, [](cl_kernel kernel, cl_uint what, auto... rest) {
    return noting(driver_of(kernel).clSetKernelExecInfo(kernel, what, rest...), kernel,
                  [&](GivenArguments& its, auto&) {
                    if (what == CL_KERNEL_EXEC_INFO_SVM_PTRS) its.reaches_virtual_memory = true;
                  });
  });
  table.replace(&Cl::clCloneKernel, [](cl_kernel kernel, cl_int* code) {
    cl_kernel clone = driver_of(kernel).clCloneKernel(kernel, code);
    with_remembered([&](Remembered& all) { all.kernels[clone] = all.kernels[kernel]; });
    return clone;
  });
  // A new kernel may have the handle of one that is gone.
  table.replace(&Cl::clCreateKernel, [](cl_program program, const char* name, cl_int* code) {
    cl_kernel kernel = driver_of(program).clCreateKernel(program, name, code);
    with_remembered([&](Remembered& all) { all.kernels.erase(kernel); });
    return kernel;
  });
}

}  // namespace xrun::hooks
