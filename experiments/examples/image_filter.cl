// Blurs a picture with the weights 1, 2, 1 along each axis. Past an edge, the edge's pixel repeats.

float weight(int dx, int dy) { return (2 - dx * dx) * (2 - dy * dy) / 16.0f; }

__kernel void with_pointers(__global const float* picture, __global float* blurred, int width,
                            int height) {
  const int x = get_global_id(0), y = get_global_id(1);
  if (x >= width || y >= height) return;
  float sum = 0;
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -1; dx <= 1; ++dx) {
      const int column = clamp(x + dx, 0, width - 1), row = clamp(y + dy, 0, height - 1);
      sum += weight(dx, dy) * picture[row * width + column];
    }
  }
  blurred[y * width + x] = sum;
}

// The sampler minds the edges. A pixel's centre is at x + 0.5.
__kernel void with_nine_reads(__read_only image2d_t picture, sampler_t sampler,
                              __write_only image2d_t blurred, int width, int height) {
  const int x = get_global_id(0), y = get_global_id(1);
  if (x >= width || y >= height) return;
  float sum = 0;
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -1; dx <= 1; ++dx) {
      const float2 centre = (float2)(x + dx + 0.5f, y + dy + 0.5f);
      sum += weight(dx, dy) * read_imagef(picture, sampler, centre).x;
    }
  }
  write_imagef(blurred, (int2)(x, y), (float4)(sum));
}

// At a pixel's corner, a linear filter gives the mean of the four pixels that meet there. The mean
// of the four corners has the blur's weights.
__kernel void with_four_reads(__read_only image2d_t picture, sampler_t sampler,
                              __write_only image2d_t blurred, int width, int height) {
  const int x = get_global_id(0), y = get_global_id(1);
  if (x >= width || y >= height) return;
  float sum = 0;
  for (int dy = 0; dy <= 1; ++dy) {
    for (int dx = 0; dx <= 1; ++dx) sum += read_imagef(picture, sampler, (float2)(x + dx, y + dy)).x;
  }
  write_imagef(blurred, (int2)(x, y), (float4)(sum / 4));
}
