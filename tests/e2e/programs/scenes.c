// An OpenCL program for capture to watch: scenes PLATFORM_NAME SCENE. It prints a sum of its
// results.
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MUST(call)                          \
  do {                                      \
    cl_int c = (call);                      \
    if (c) {                                \
      printf("line %d: %d\n", __LINE__, c); \
      exit(9);                              \
    }                                       \
  } while (0)
#define SET(k, place, value) MUST(clSetKernelArg(k, place, sizeof value, &value))
enum { N = 1024 };

static cl_device_id device;
static cl_context context;
static cl_program program;
static cl_command_queue queue;
static const char* options = "-D SHIFT=3 -DUNUSED(x)=x -cl-mad-enable -I inc";
// The whole source is in headers, one of which is reached through another.
static const char* source = "#include \"outer.h\"\n";

static cl_mem counting(size_t count, cl_mem_flags flags) {
  float* values = malloc(count * sizeof(float));
  for (size_t i = 0; i < count; ++i) values[i] = i;
  cl_mem buffer =
      clCreateBuffer(context, flags | CL_MEM_COPY_HOST_PTR, count * sizeof(float), values, 0);
  free(values);
  return buffer;
}

static cl_mem part(cl_mem whole, size_t first, size_t count) {
  cl_buffer_region region = {first * sizeof(float), count * sizeof(float)};
  return clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, 0);
}

static void print_sum(cl_mem buffer) {
  static unsigned words[4 * N];
  size_t bytes;
  MUST(clGetMemObjectInfo(buffer, CL_MEM_SIZE, sizeof bytes, &bytes, 0));
  MUST(clFinish(queue));
  MUST(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, bytes, words, 0, 0, 0));
  unsigned sum = 0;
  for (size_t i = 0; i < bytes / 4; ++i) sum = sum * 31 + words[i];
  printf("sum %u\n", sum);
}

static cl_kernel scale(cl_mem in, cl_mem out, float factor) {
  cl_kernel k = clCreateKernel(program, "scale", 0);
  int n = N;
  SET(k, 0, in);
  SET(k, 1, out);
  SET(k, 2, factor);
  SET(k, 3, n);
  return k;
}

static cl_kernel add(cl_mem a, cl_mem b, cl_mem sum) {
  cl_kernel k = clCreateKernel(program, "add", 0);
  SET(k, 0, a);
  SET(k, 1, b);
  SET(k, 2, sum);
  return k;
}

static cl_event launch(cl_command_queue on, cl_kernel k, cl_event after) {
  size_t threads = N, block = 64;
  cl_event event;
  MUST(clEnqueueNDRangeKernel(on, k, 1, 0, &threads, &block, after != 0, after ? &after : 0,
                              &event));
  return event;
}

static void plain(void) {
  cl_mem in = counting(N, 0), out = counting(N, 0), x = counting(N, 0);
  for (int factor = 2; factor <= 4; ++factor) launch(queue, scale(in, out, factor), 0);
  cl_kernel slow = clCreateKernel(program, "slow", 0);
  SET(slow, 0, x);
  cl_event event = launch(queue, slow, 0);
  cl_command_queue_properties asked;
  MUST(clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES, sizeof asked, &asked, 0));
  print_sum(out);
  cl_ulong end;
  printf("queue %d, timer %d\n", (int)asked,
         clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, 0));
}

static void repeated(void) {
  cl_mem out = counting(N, 0);
  cl_kernel k = scale(counting(N, 0), out, 2);
  for (int turn = 0; turn < 5000; ++turn) clReleaseEvent(launch(queue, k, 0));
  print_sum(out);
}

static void twice(void) {
  cl_mem x = counting(N, 0);
  launch(queue, add(x, x, x), 0);
  print_sum(x);
}

static void parts(void) {
  cl_mem whole = counting(4 * N, 0);
  launch(queue, add(part(whole, 0, N), part(whole, N / 2, N), part(whole, 3 * N, N)), 0);
  print_sum(whole);
}

static void half_written(void) {
  cl_mem out = counting(2 * N, 0);
  launch(queue, scale(counting(N, CL_MEM_HOST_NO_ACCESS), out, 2), 0);
  print_sum(out);
}

static void offset_and_no_block(void) {
  cl_mem out = counting(N, 0);
  cl_kernel k = clCreateKernel(program, "place", 0);
  size_t offset[] = {8, 3}, threads[] = {24, 6};
  SET(k, 0, out);
  MUST(clEnqueueNDRangeKernel(queue, k, 2, offset, threads, 0, 0, 0, 0));
  print_sum(out);
}

static void mixed(void) {
  struct {
    cl_char kind;
    cl_long weight;
    cl_int steps[2];
  } rule = {5, -(1L << 40), {6, 7}};
  cl_mem items = counting(2 * N, 0), absent = 0;
  cl_mem table = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, 12, (int[]){10, 20, 30}, 0);
  float low = -INFINITY;
  cl_float2 pair = {{0.3f, 1e-7f}};
  cl_kernel k = clCreateKernel(program, "mixed", 0);
  SET(k, 0, items);
  SET(k, 1, rule);
  MUST(clSetKernelArg(k, 2, 64 * sizeof(float), 0));
  SET(k, 3, absent);
  SET(k, 4, low);
  SET(k, 5, pair);
  SET(k, 6, table);
  cl_mem points = counting(4 * N, 0), bytes = counting(N, 0), others = counting(2 * N, 0);
  SET(k, 7, points);
  SET(k, 8, bytes);
  SET(k, 9, others);
  SET(k, 10, others);
  launch(queue, k, 0);
  print_sum(items);
}

static void blur(cl_channel_order order) {
  static unsigned char pixels[4 * 32 * 16];
  for (size_t i = 0; i < sizeof pixels; ++i) pixels[i] = i % 251;
  cl_image_desc shape = {CL_MEM_OBJECT_IMAGE2D, 32, 16};
  cl_mem picture = clCreateImage(context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR,
                                 &(cl_image_format){order, CL_UNORM_INT8}, &shape, pixels, 0);
  cl_mem result = clCreateImage(context, CL_MEM_WRITE_ONLY, &(cl_image_format){CL_RGBA, CL_FLOAT},
                                &shape, 0, 0);
  cl_sampler how = clCreateSampler(context, CL_FALSE, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST, 0);
  cl_kernel k = clCreateKernel(program, "blur", 0);
  SET(k, 0, picture);
  SET(k, 1, how);
  SET(k, 2, result);
  MUST(clEnqueueNDRangeKernel(queue, k, 2, 0, (size_t[]){32, 16}, (size_t[]){8, 8}, 0, 0, 0));
  cl_mem rows = counting(sizeof pixels, 0);
  MUST(clEnqueueCopyImageToBuffer(queue, result, rows, (size_t[]){0, 0, 0}, (size_t[]){32, 16, 1},
                                  0, 0, 0, 0));
  print_sum(rows);
}
static void image(void) { blur(CL_RGBA); }
static void bgra(void) { blur(CL_BGRA); }

// Only events order these, and the last one overwrites both buffers of the one before it.
static void out_of_order(void) {
  queue = clCreateCommandQueueWithProperties(
      context, device,
      (cl_queue_properties[]){CL_QUEUE_PROPERTIES,
                              CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE | CL_QUEUE_PROFILING_ENABLE,
                              0},
      0);
  cl_mem a = counting(N, 0), b = counting(N, 0);
  cl_event gate = clCreateUserEvent(context, 0);
  cl_event second = launch(queue, scale(a, b, 2), launch(queue, add(b, b, a), gate));
  launch(queue, add(a, a, a), launch(queue, add(a, a, b), second));
  MUST(clSetUserEventStatus(gate, CL_COMPLETE));
  print_sum(a);
  cl_command_type type;
  cl_ulong start, end;
  MUST(clGetEventInfo(second, CL_EVENT_COMMAND_TYPE, sizeof type, &type, 0));
  MUST(clGetEventProfilingInfo(second, CL_PROFILING_COMMAND_START, sizeof start, &start, 0));
  MUST(clGetEventProfilingInfo(second, CL_PROFILING_COMMAND_END, sizeof end, &end, 0));
  printf("event %x %d\n", type, end > start);
}

// The input is written after the launch is queued.
static void user_event(void) {
  cl_mem in = counting(N, 0), out = counting(N, 0);
  cl_event gate = clCreateUserEvent(context, 0);
  launch(queue, scale(in, out, 2), gate);
  cl_command_queue other = clCreateCommandQueue(context, device, 0, 0);
  launch(other, add(in, in, in), 0);
  MUST(clFinish(other));
  MUST(clSetUserEventStatus(gate, CL_COMPLETE));
  print_sum(out);
}

static void never_set(void) {
  launch(queue, scale(counting(N, 0), counting(N, 0), 2), clCreateUserEvent(context, 0));
  _exit(0);
}

static void* in_thread(void* out) {
  cl_command_queue own = clCreateCommandQueue(context, device, 0, 0);
  cl_kernel k = scale(counting(N, 0), out, 2);
  for (int turn = 0; turn < 50; ++turn) launch(own, k, 0);
  MUST(clFinish(own));
  return 0;
}

static void threads(void) {
  pthread_t all[4];
  cl_mem outs[4];
  for (int t = 0; t < 4; ++t) pthread_create(&all[t], 0, in_thread, outs[t] = counting(N, 0));
  for (int t = 0; t < 4; ++t) pthread_join(all[t], 0), print_sum(outs[t]);
}

static void virtual_memory(void) {
  cl_mem out = counting(N, 0);
  cl_kernel k = scale(out, out, 2);
  float* shared = clSVMAlloc(context, CL_MEM_READ_WRITE, N * sizeof(float), 0);
  MUST(clEnqueueSVMMemFill(queue, shared, &(float){1}, sizeof(float), N * sizeof(float), 0, 0, 0));
  MUST(clSetKernelArgSVMPointer(k, 0, shared));
  launch(queue, k, 0);
  print_sum(out);
}

static void from_binary(void) {
  size_t size;
  MUST(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, 0));
  const unsigned char* binary = malloc(size);
  MUST(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof binary, &binary, 0));
  program = clCreateProgramWithBinary(context, 1, &device, &size, &binary, 0, 0);
  MUST(clBuildProgram(program, 0, 0, "", 0, 0));
  plain();
}

static void linked(void) {
  const char *name = "given/all.h", *text = "#include \"given/all.h\"\n";
  cl_program header = clCreateProgramWithSource(context, 1, &source, 0, 0);
  cl_program unit = clCreateProgramWithSource(context, 1, &text, 0, 0);
  MUST(clCompileProgram(unit, 0, 0, options, 1, &header, &name, 0, 0));
  program = clLinkProgram(context, 0, 0, "", 1, &unit, 0, 0, 0);
  half_written();
}

static void own_address(void) {
  cl_mem out = counting(2 * N, 0);
  cl_kernel k = clCreateKernel(program, "address", 0);
  SET(k, 0, out);
  launch(queue, k, 0);
  MUST(clFinish(queue));
}

static void large(void) {
  launch(queue, scale(counting(N, 0), counting(8 << 20, 0), 2), 0);
  MUST(clFinish(queue));
  puts("ended");
}

// Two programs have a kernel of one name. The driver rejects the first launch.
static void tune_and_crash(void) {
  cl_mem x = counting(N, 0);
  cl_kernel quick = clCreateKernel(program, "slow", 0);
  SET(quick, 0, x);
  size_t one = 1, too_many = 1 << 20;
  MUST(!clEnqueueNDRangeKernel(queue, quick, 1, 0, &too_many, &too_many, 0, 0, 0));
  MUST(clEnqueueNDRangeKernel(queue, quick, 1, 0, &one, &one, 0, 0, 0));
  program = clCreateProgramWithSource(context, 1, &source, 0, 0);
  MUST(clBuildProgram(program, 0, 0, "-DSHIFT=4 -I inc", 0, 0));
  cl_kernel slow = clCreateKernel(program, "slow", 0);
  SET(slow, 0, x);
  for (int turn = 0; turn < 3; ++turn) launch(queue, slow, 0);
  MUST(clFinish(queue));
  abort();
}

// Small results and integers lie among large numbers that the kernel leaves alone.
static void pool(void) {
  cl_mem values = counting(4 * N, 0), ids = part(values, N, N), marks = counting(2 * N, 0);
  cl_kernel k = clCreateKernel(program, "pool", 0);
  SET(k, 0, values);
  SET(k, 1, ids);
  SET(k, 2, marks);
  launch(queue, k, 0);
  print_sum(marks);
}

static void cancelled(void) {
  cl_event gate = clCreateUserEvent(context, 0);
  cl_event event = launch(queue, scale(counting(N, 0), counting(N, 0), 2), gate);
  MUST(clSetUserEventStatus(gate, -5));
  printf("wait %d\n", clWaitForEvents(1, &event));
}

static void polled(void) {
  cl_event event = launch(queue, scale(counting(N, 0), counting(N, 0), 2), 0);
  MUST(clFlush(queue));
  for (cl_int status = CL_QUEUED; status != CL_COMPLETE;)
    MUST(clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, 0));
  _exit(0);
}

static void header_changes(void) {
  plain();
  MUST(system("echo >> inc/outer.h"));
}

static void endless(void) {
  plain();
  fflush(stdout);
  pause();
}

#define SCENE(name) {#name, name}
static const struct {
  const char* name;
  void (*run)(void);
} scenes[] = {SCENE(plain),
              SCENE(repeated),
              SCENE(twice),
              SCENE(parts),
              SCENE(offset_and_no_block),
              SCENE(mixed),
              SCENE(image),
              SCENE(bgra),
              SCENE(out_of_order),
              SCENE(user_event),
              SCENE(never_set),
              SCENE(threads),
              SCENE(virtual_memory),
              SCENE(from_binary),
              SCENE(linked),
              SCENE(own_address),
              SCENE(large),
              SCENE(tune_and_crash),
              SCENE(pool),
              SCENE(cancelled),
              SCENE(polled),
              SCENE(header_changes),
              SCENE(endless)};

int main(int count, char** words) {
  cl_platform_id platforms[16];
  cl_uint found;
  MUST(count != 3 || clGetPlatformIDs(16, platforms, &found));
  for (cl_uint p = 0; p < found && !device; ++p) {
    char name[256];
    MUST(clGetPlatformInfo(platforms[p], CL_PLATFORM_NAME, sizeof name, name, 0));
    printf("platform %s\n", name);
    if (strstr(name, words[1]))
      MUST(clGetDeviceIDs(platforms[p], CL_DEVICE_TYPE_ALL, 1, &device, 0));
  }
  context = clCreateContext(0, 1, &device, 0, 0, 0);
  queue = clCreateCommandQueue(context, device, 0, 0);
  program = clCreateProgramWithSource(context, 1, &source, 0, 0);
  MUST(clBuildProgram(program, 0, 0, options, 0, 0));
  for (size_t s = 0; s < sizeof scenes / sizeof scenes[0]; ++s) {
    if (!strcmp(words[2], scenes[s].name)) return scenes[s].run(), 0;
  }
  return 8;
}
