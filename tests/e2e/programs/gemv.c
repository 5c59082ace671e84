// Multiplies a matrix by a vector with CLBlast: gemv PLATFORM_NAME.
#define CL_TARGET_OPENCL_VERSION 120
#include <clblast_c.h>
#include <stdio.h>
#include <string.h>

enum { ROWS = 200, COLUMNS = 300 };
static float values[ROWS * COLUMNS];

int main(int count, char** words) {
  cl_platform_id platforms[16];
  cl_device_id device = 0;
  cl_uint found = 0;
  clGetPlatformIDs(16, platforms, &found);
  for (cl_uint p = 0; p < found && count == 2; ++p) {
    char name[256];
    clGetPlatformInfo(platforms[p], CL_PLATFORM_NAME, sizeof name, name, 0);
    if (strstr(name, words[1])) clGetDeviceIDs(platforms[p], CL_DEVICE_TYPE_ALL, 1, &device, 0);
  }
  cl_context context = clCreateContext(0, 1, &device, 0, 0, 0);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, 0);
  for (int i = 0; i < ROWS * COLUMNS; ++i) values[i] = i % 7;
  cl_mem a = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof values, values, 0);
  cl_mem x = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, COLUMNS * sizeof(float), values, 0);
  cl_mem y = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, ROWS * sizeof(float), values, 0);
  if (CLBlastSgemv(CLBlastLayoutRowMajor, CLBlastTransposeNo, ROWS, COLUMNS, 2, a, 0, COLUMNS, x, 0,
                   1, 0, y, 0, 1, &queue, 0) != CLBlastSuccess)
    return 9;
  clEnqueueReadBuffer(queue, y, CL_TRUE, 0, ROWS * sizeof(float), values, 0, 0, 0);
  printf("%g %g\n", values[0], values[ROWS - 1]);
}
