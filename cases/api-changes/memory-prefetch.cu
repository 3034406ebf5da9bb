#include "cuconform.h"

int main() {
  int* value = 0;
  REQUIRE(cudaMallocManaged(&value, sizeof *value));
  cudaStream_t stream = 0;
  REQUIRE(cudaStreamCreate(&stream));
#ifdef FIXED
  const cudaMemLocation location = {cudaMemLocationTypeDevice, 0};
  REQUIRE(cudaMemPrefetchAsync(value, sizeof *value, location, 0, stream));
#else
  cudaMemPrefetchAsync(value, sizeof *value, 0);          // @no-stream
  cudaMemPrefetchAsync(value, sizeof *value, 0, stream);  // @call
#endif
  REQUIRE(cudaStreamSynchronize(stream));
  int device = -7;
  REQUIRE(cudaMemRangeGetAttribute(
      &device, sizeof device, cudaMemRangeAttributeLastPrefetchLocation, value, sizeof *value));
  printf("prefetched to=%d\n", device);
  return 0;
}
