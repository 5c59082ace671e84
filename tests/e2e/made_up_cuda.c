// A CUDA driver for machines that are not at hand. It runs no kernel, and its timer reads 20 µs.
// Macros set what it is like: GPUS, CHIP, VERSION, MODE, BROKEN_GPU, NO_WAIT, FAULT and LOCK.
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>

enum { in_use = 46, ecc_error = 214, not_supported = 801, exclusive_mode = 3 };
static int failure;

int cuDriverGetVersion(int* version) { return *version = VERSION, 0; }
int cuGetErrorName(int error, const char** name) { return 1; }
int cuDeviceGetCount(int* count) { return *count = GPUS, 0; }
int cuDeviceGet(int* device, int index) { return *device = index, 0; }
int cuDeviceGetName(char* name, int size, int device) { return strcpy(name, "Made up"), 0; }
int cuDeviceGetUuid(char* uuid, int device) { return memset(uuid, device + 1, 16), 0; }
int cuDeviceTotalMem_v2(size_t* bytes, int device) { return *bytes = 1 << 30, 0; }
#if VERSION >= 11070
int cuDeviceGetUuid_v2(char* uuid, int device) { return cuDeviceGetUuid(uuid, device); }
int cuStreamWaitValue32_v2(void) { return NO_WAIT ? not_supported : 0; }
#endif

int cuDeviceGetAttribute(int* value, int attribute, int device) {
  const int values[] = {[1] = 1024,  1024,        1024,        64,          1 << 30,   65535,
                        65535,       [16] = 2,    [20] = MODE, [38] = 4096, [39] = 2048,
                        [75] = CHIP / 10, CHIP % 10, [97] = 49152};
  return *value = values[attribute], 0;
}

// The lock lasts as long as the process, as a context does.
int cuDevicePrimaryCtxRetain(void* context, int device) {
  if (device == BROKEN_GPU) return ecc_error;
  if (MODE != exclusive_mode) return 0;
  return flock(open(LOCK, O_RDONLY | O_CREAT, 0600), LOCK_EX | LOCK_NB) ? in_use : 0;
}

int cuMemAlloc_v2(void** memory, size_t bytes) { return *memory = calloc(bytes, 1), 0; }
// The first process to ask finds the address taken.
int cuMemAddressReserve(void** granted, size_t bytes, size_t alignment, void* wanted) {
  if (open(LOCK, O_RDONLY | O_CREAT | O_EXCL, 0600) >= 0) wanted = NULL;
  return *granted = mmap(wanted, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0), 0;
}
int cuMemFree_v2(void* memory) { return free(memory), 0; }
int cuMemHostAlloc(void** memory, size_t bytes) { return cuMemAlloc_v2(memory, bytes); }
int cuMemcpyHtoDAsync_v2(void* to, void* from, size_t n) { return memcpy(to, from, n), failure; }
int cuMemcpyDtoHAsync_v2(void* to, void* from, size_t n) { return memcpy(to, from, n), failure; }
int cuMemcpyDtoDAsync_v2(void* to, void* from, size_t n) { return memcpy(to, from, n), failure; }
int cuMemsetD8Async(void* to, char value, size_t n) { return memset(to, value, n), failure; }

int cuModuleGetFunction(char** function, void* module, const char* name) {
  return *function = strdup(name), 0;
}
int cuFuncGetAttribute(int* value, int attribute) { return *value = attribute == 0 ? 1024 : 0, 0; }
int cuOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks) { return *blocks = 8, 0; }
int cuLaunchKernel(const char* function) {
  if (strcmp(function, "faulty") == 0) return failure = FAULT, 0;
  return failure;
}
int cuStreamSynchronize(void) { return failure; }
int cuEventElapsedTime(float* ms) { return *ms = 0.02f, 0; }

#define SUCCEEDS(name) \
  int name(void) { return 0; }
SUCCEEDS(cuInit) SUCCEEDS(cuGetErrorString) SUCCEEDS(cuCtxSetCurrent) SUCCEEDS(cuCtxGetLimit)
SUCCEEDS(cuCtxSetLimit) SUCCEEDS(cuMemAddressFree)
SUCCEEDS(cuMemCreate) SUCCEEDS(cuMemRelease) SUCCEEDS(cuMemMap) SUCCEEDS(cuMemUnmap)
SUCCEEDS(cuMemSetAccess) SUCCEEDS(cuMemHostGetDevicePointer_v2) SUCCEEDS(cuArray3DCreate_v2)
SUCCEEDS(cuArrayDestroy) SUCCEEDS(cuMemcpy3DAsync_v2) SUCCEEDS(cuTexObjectCreate)
SUCCEEDS(cuTexObjectDestroy) SUCCEEDS(cuSurfObjectCreate) SUCCEEDS(cuSurfObjectDestroy)
SUCCEEDS(cuModuleLoadData) SUCCEEDS(cuModuleUnload) SUCCEEDS(cuModuleGetGlobal_v2)
SUCCEEDS(cuFuncSetAttribute) SUCCEEDS(cuCtxSynchronize) SUCCEEDS(cuEventCreate)
SUCCEEDS(cuEventRecord)
