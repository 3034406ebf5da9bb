#include "cuconform.h"

template <class Twice, class Shift>
__global__ void show(Twice twice, Shift shift) {
  printf("doubled=%d shifted=%d\n", twice(7), shift(7));
}

int main() {
  const int base = opaque(5);
#ifdef FIXED
  auto twice = [] __device__(auto value) { return value + value; };
  auto shift = [by = 7 * base] __device__(int value) { return value + by; };
#else
  auto twice = [] __host__ __device__(auto value) { return value + value; };           // @generic
  auto shift = [by = 7 * base] __host__ __device__(int value) { return value + by; };  // @capture
#endif
  show<<<1, 1>>>(twice, shift);  // @launch
  finish_kernel();
  return 0;
}
