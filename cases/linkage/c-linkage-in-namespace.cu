#include "cuconform.h"

namespace audio {
extern "C" {
__constant__ int rate = 44;  // @variable
}
}  // namespace audio

__global__ void report() { printf("rate=%d\n", audio::rate); }

int main() {
  const int wanted = 400;
  show_status("copy", cudaMemcpyToSymbol(audio::rate, &wanted, sizeof wanted));
  report<<<1, 1>>>();
  finish_kernel();
  return 0;
}
