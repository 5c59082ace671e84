// c = a * b by cuBLAS, for row-major matrices: a is m x k, and b is k x n.
#include <cublas_v2.h>

// xrun gives a ready handle, and fails the case if the status is an error.
cublasStatus_t library_gemm(const float* a, const float* b, float* c, int m, int n, int k,
                            cublasHandle_t handle) {
  const float one = 1, zero = 0;
  // cuBLAS is column-major, so it sees each matrix transposed. The transpose of a * b is the
  // product of the transposes in the other order, so b goes first and nothing is moved.
  return cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, m, k, &one, b, n, a, k, &zero, c, n);
}
