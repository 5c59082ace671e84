// z lies `share` of the way from x to y. Values are stored as Real, and the arithmetic is in float.
#include <cuda_fp16.h>

// Aligned, so that four values move in one instruction.
template <typename Real>
struct alignas(4 * sizeof(Real)) Quad {
  Real lanes[4];
};

template <typename Real>
__global__ void blend(const Quad<Real>* x, const Quad<Real>* y, Quad<Real>* z, float share,
                      unsigned quads) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= quads) return;
  const Quad<Real> from = x[i], to = y[i];
  Quad<Real> between;
#pragma unroll
  for (int lane = 0; lane < 4; ++lane) {
    const float start = from.lanes[lane], end = to.lanes[lane];
    between.lanes[lane] = Real(start + share * (end - start));
  }
  z[i] = between;
}
