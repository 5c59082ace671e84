// Blurs a picture with the weights 1, 2, 1 along each axis. Past an edge, the edge's pixel repeats.

__device__ float weight(int dx, int dy) { return (2 - dx * dx) * (2 - dy * dy) / 16.0f; }

__global__ void with_pointers(const float* picture, float* blurred, int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  float sum = 0;
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -1; dx <= 1; ++dx) {
      const int column = min(max(x + dx, 0), width - 1), row = min(max(y + dy, 0), height - 1);
      sum += weight(dx, dy) * picture[row * width + column];
    }
  }
  blurred[y * width + x] = sum;
}

// The spec's sampler is no parameter here: it sets up the texture, which then minds the edges.
// A pixel's centre is at x + 0.5. A surface takes its x in bytes.
__global__ void with_nine_reads(cudaTextureObject_t picture, cudaSurfaceObject_t blurred, int width,
                                int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  float sum = 0;
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -1; dx <= 1; ++dx) {
      sum += weight(dx, dy) * tex2D<float>(picture, x + dx + 0.5f, y + dy + 0.5f);
    }
  }
  surf2Dwrite(sum, blurred, x * sizeof(float), y);
}

// At a pixel's corner, a linear filter gives the mean of the four pixels that meet there. The mean
// of the four corners has the blur's weights.
__global__ void with_four_reads(cudaTextureObject_t picture, cudaSurfaceObject_t blurred, int width,
                                int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  float sum = 0;
  for (int dy = 0; dy <= 1; ++dy) {
    for (int dx = 0; dx <= 1; ++dx) sum += tex2D<float>(picture, x + dx, y + dy);
  }
  surf2Dwrite(sum / 4, blurred, x * sizeof(float), y);
}
