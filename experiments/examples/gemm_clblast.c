// c = a * b by CLBlast, for row-major matrices: a is m x k, and b is k x n.
#define CL_TARGET_OPENCL_VERSION 120
#include <clblast_c.h>

// xrun gives its own queue, and fails the case if the status is an error.
CLBlastStatusCode library_gemm(cl_mem a, cl_mem b, cl_mem c, int m, int n, int k,
                               cl_command_queue queue) {
  // Each buffer is followed by its offset and the length of its rows.
  return CLBlastSgemm(CLBlastLayoutRowMajor, CLBlastTransposeNo, CLBlastTransposeNo, m, n, k, 1.0f,
                      a, 0, k, b, 0, n, 0.0f, c, 0, n, &queue, NULL);
}
