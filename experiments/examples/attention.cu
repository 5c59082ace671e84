// out = softmax(q * k^T / sqrt(WIDTH)) * v, with a thread for each query of each head.

__device__ float score(const float* query, const float* key) {
  float sum = 0;
  for (int d = 0; d < WIDTH; ++d) sum += query[d] * key[d];
  return sum / sqrtf(WIDTH);
}

// The first pass finds the largest score, which keeps exp from overflowing in the second.
__global__ void two_passes(const float* q, const float* k, const float* v, float* out, int n) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x, first = blockIdx.y * n;
  if (row >= n) return;
  float query[WIDTH], sums[WIDTH] = {0};
  for (int d = 0; d < WIDTH; ++d) query[d] = q[(first + row) * WIDTH + d];
  float largest = score(query, k + first * WIDTH), total = 0;
  for (int j = first + 1; j < first + n; ++j) largest = fmaxf(largest, score(query, k + j * WIDTH));
  for (int j = first; j < first + n; ++j) {
    const float weight = expf(score(query, k + j * WIDTH) - largest);
    total += weight;
    for (int d = 0; d < WIDTH; ++d) sums[d] += weight * v[j * WIDTH + d];
  }
  for (int d = 0; d < WIDTH; ++d) out[(first + row) * WIDTH + d] = sums[d] / total;
}

// One pass. When a larger score turns up, the sums so far shrink to match it.
__global__ void online(const float* q, const float* k, const float* v, float* out, int n) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x, first = blockIdx.y * n;
  if (row >= n) return;
  float query[WIDTH], sums[WIDTH] = {0};
  for (int d = 0; d < WIDTH; ++d) query[d] = q[(first + row) * WIDTH + d];
  float largest = score(query, k + first * WIDTH), total = 0;
  for (int j = first; j < first + n; ++j) {
    const float own = score(query, k + j * WIDTH), before = largest;
    largest = fmaxf(largest, own);
    const float shrink = expf(before - largest), weight = expf(own - largest);
    total = total * shrink + weight;
    for (int d = 0; d < WIDTH; ++d) sums[d] = sums[d] * shrink + weight * v[j * WIDTH + d];
  }
  for (int d = 0; d < WIDTH; ++d) out[(first + row) * WIDTH + d] = sums[d] / total;
}
