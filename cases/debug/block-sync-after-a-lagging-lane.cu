#include <cooperative_groups.h>

#include "cuconform_rows.h"

const int kThreads = 64, kTrips = 5, kReach = 50;
__device__ int board[kThreads], results[kThreads];

// Each trip passes every value to another thread. Whoever sleeps is overtaken if a barrier fails.
template <bool ByGroup>
__global__ void pass_round() {
  const cooperative_groups::thread_block block = cooperative_groups::this_thread_block();
  const int t = threadIdx.x;
  int value = t;
  for (int trip = 0; trip < kTrips; ++trip) {
    board[t] = value;
    if (t == 0) {
      for (int nap = 0; nap < 20; ++nap) __nanosleep(200);
    }
    ByGroup ? block.sync() : __syncthreads();
    if (t >= 32) {
      for (int nap = 0; nap < 20; ++nap) __nanosleep(200);
    }
    value = board[(t + kReach) % kThreads] + 1000;
    ByGroup ? block.sync() : __syncthreads();
  }
  results[t] = value;
}

void count_wrong(const char* name, void (*kernel)()) {
  kernel<<<1, kThreads>>>();
  finish_kernel();
  int seen[kThreads], wrong = 0;
  REQUIRE(cudaMemcpyFromSymbol(seen, results, sizeof seen));
  for (int t = 0; t < kThreads; ++t) {
    wrong += seen[t] != (t + kTrips * kReach) % kThreads + kTrips * 1000;
  }
  row(name, wrong);
}

int main() {
  // row: syncthreads
  count_wrong("syncthreads", pass_round<false>);
  // end row
  // row: group
  count_wrong("group", pass_round<true>);
  // end row
  return 0;
}
