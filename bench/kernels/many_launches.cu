// Launches an empty kernel so many times, and prints the microseconds that each took.
#include <chrono>
#include <cstdio>
#include <cstdlib>

__global__ void empty() {}

int main(int, char** words) {
  const int count = std::atoi(words[1]);
  empty<<<1, 1>>>();
  cudaDeviceSynchronize();
  const auto start = std::chrono::steady_clock::now();
  for (int turn = 0; turn < count; ++turn) empty<<<1, 1>>>();
  if (cudaDeviceSynchronize() != cudaSuccess) return 1;
  const std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - start;
  std::printf("%f\n", time.count() / count);
}
