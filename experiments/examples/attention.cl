// out = softmax(q * k^T / sqrt(WIDTH)) * v, with a thread for each query of each head.

float score(const float* query, __global const float* key) {
  float sum = 0;
  for (int d = 0; d < WIDTH; ++d) sum += query[d] * key[d];
  return sum / sqrt((float)WIDTH);
}

// The first pass finds the largest score, which keeps exp from overflowing in the second.
__kernel void two_passes(__global const float* q, __global const float* k, __global const float* v,
                         __global float* out, int n) {
  const int row = get_global_id(0), first = get_global_id(1) * n;
  if (row >= n) return;
  float query[WIDTH], sums[WIDTH] = {0};
  for (int d = 0; d < WIDTH; ++d) query[d] = q[(first + row) * WIDTH + d];
  float largest = score(query, k + first * WIDTH), total = 0;
  for (int j = first + 1; j < first + n; ++j) largest = fmax(largest, score(query, k + j * WIDTH));
  for (int j = first; j < first + n; ++j) {
    const float weight = exp(score(query, k + j * WIDTH) - largest);
    total += weight;
    for (int d = 0; d < WIDTH; ++d) sums[d] += weight * v[j * WIDTH + d];
  }
  for (int d = 0; d < WIDTH; ++d) out[(first + row) * WIDTH + d] = sums[d] / total;
}

// One pass. When a larger score turns up, the sums so far shrink to match it.
__kernel void online(__global const float* q, __global const float* k, __global const float* v,
                     __global float* out, int n) {
  const int row = get_global_id(0), first = get_global_id(1) * n;
  if (row >= n) return;
  float query[WIDTH], sums[WIDTH] = {0};
  for (int d = 0; d < WIDTH; ++d) query[d] = q[(first + row) * WIDTH + d];
  float largest = score(query, k + first * WIDTH), total = 0;
  for (int j = first; j < first + n; ++j) {
    const float own = score(query, k + j * WIDTH), before = largest;
    largest = fmax(largest, own);
    const float shrink = exp(before - largest), weight = exp(own - largest);
    total = total * shrink + weight;
    for (int d = 0; d < WIDTH; ++d) sums[d] = sums[d] * shrink + weight * v[j * WIDTH + d];
  }
  for (int d = 0; d < WIDTH; ++d) out[(first + row) * WIDTH + d] = sums[d] / total;
}
