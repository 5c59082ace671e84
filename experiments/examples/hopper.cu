// Adds each column of x to its sum. A thread has one column, and the blocks along y take its tiles
// in turn, so their shares must be added up: by atomics, or in the shared memory of a cluster.
#include <cooperative_groups.h>
#include <cuda.h>

__global__ void with_atomics(const int* x, int* sums, int rows, int columns) {
  const int column = blockIdx.x * TILE_COLUMNS + threadIdx.x;
  int sum = 0;
  for (int top = blockIdx.y * TILE_ROWS; top < rows; top += gridDim.y * TILE_ROWS) {
#pragma unroll
    for (int row = 0; row < TILE_ROWS; ++row) {
      if (top + row < rows) sum += x[(top + row) * columns + column];
    }
  }
  atomicAdd(&sums[column], sum);
}

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 900
using Tile = int[TILE_ROWS][TILE_COLUMNS];
using Barrier = unsigned long long;  // an mbarrier

__device__ unsigned shared_address(const void* pointer) {
  return static_cast<unsigned>(__cvta_generic_to_shared(pointer));
}

// A phase of this barrier ends when one thread has arrived, and so have the bytes that it named.
__device__ void set_up(Barrier& barrier) {
  asm volatile("mbarrier.init.shared::cta.b64 [%0], 1;" ::"r"(shared_address(&barrier)) : "memory");
  // The copy engine sees an ordinary write only after this fence.
  asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
}

// One thread starts the copy of a whole tile. Here the innermost coordinate comes first.
__device__ void start_load(Tile& tile, Barrier& barrier, const CUtensorMap& map, int left, int top) {
  const unsigned bytes = sizeof(Tile);
  asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;"
               :
               : "r"(shared_address(&barrier)), "r"(bytes)
               : "memory");
  asm volatile(
      "cp.async.bulk.tensor.2d.shared::cluster.global.tile.mbarrier::complete_tx::bytes"
      " [%0], [%1, {%2, %3}], [%4];"
      :
      : "r"(shared_address(tile)), "l"(&map), "r"(left), "r"(top), "r"(shared_address(&barrier))
      : "memory");
}

// Phases count from 0, and the barrier only tells odd from even.
__device__ void wait_for(Barrier& barrier, int phase) {
  for (int ended = 0; !ended;) {
    asm volatile(
        "{ .reg .pred ended;"
        "  mbarrier.try_wait.parity.shared::cta.b64 ended, [%1], %2;"
        "  selp.b32 %0, 1, 0, ended; }"
        : "=r"(ended)
        : "r"(shared_address(&barrier)), "r"(phase % 2)
        : "memory");
  }
}

// __grid_constant__ lets the kernel take the map's address without making a copy of it.
__global__ void with_tma_and_cluster(const __grid_constant__ CUtensorMap x_map, int* sums,
                                     int rows) {
  __shared__ __align__(128) Tile tiles[2];  // one is summed while the other loads
  __shared__ Barrier loaded[2];
  __shared__ int shares[TILE_COLUMNS];
  const int lane = threadIdx.x, left = blockIdx.x * TILE_COLUMNS;
  const int first = blockIdx.y * TILE_ROWS, stride = gridDim.y * TILE_ROWS;
  if (lane == 0) {
    set_up(loaded[0]);
    set_up(loaded[1]);
    if (first < rows) start_load(tiles[0], loaded[0], x_map, left, first);
  }
  __syncthreads();

  int sum = 0;
  for (int turn = 0, top = first; top < rows; ++turn, top += stride) {
    const int now = turn % 2, next = 1 - now;
    if (lane == 0 && top + stride < rows) {
      start_load(tiles[next], loaded[next], x_map, left, top + stride);
    }
    wait_for(loaded[now], turn / 2);
#pragma unroll
    for (int row = 0; row < TILE_ROWS; ++row) sum += tiles[now][row][lane];
    __syncthreads();  // the next turn loads over this tile
  }

  // The cluster holds all the blocks along y. Its first one reads the shares of the others.
  const auto cluster = cooperative_groups::this_cluster();
  shares[lane] = sum;
  cluster.sync();
  if (cluster.block_rank() == 0) {
    for (unsigned rank = 1; rank < cluster.num_blocks(); ++rank) {
      sum += *cluster.map_shared_rank(&shares[lane], rank);
    }
    sums[left + lane] += sum;
  }
  cluster.sync();  // no block may end while its shared memory is being read
}
#endif
