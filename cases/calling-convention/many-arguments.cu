#include "cells.h"

template <class... Values>
__device__ __noinline__ void list(Cell* out, Values... values) {
  put_cells(out, values...);
}

// row: kernel
template <class... Values>
__global__ void take(Cell* out, Values... values) {
  put_cells(out, values...);
}
// end row

// row: direct
template <class... Values>
__global__ void hand_on(Cell* out, Values... values) {
  list(out, values...);
}
// end row

// row: pointer
template <class... Values>
__global__ void through_pointer(Cell* out, Values... values) {
  void (*volatile function)(Cell*, Values...) = list<Values...>;
  function(out, values...);
}
// end row

// Each level moves the first argument to the end, which permutes the places of all the others.
template <class First, class... Rest>
__device__ __noinline__ void rotate(int turns, Cell* out, First first, Rest... rest) {
  if (turns == 0) return list(out, first, rest...);
  rotate(turns - 1, out, rest..., first);
}

// row: rotated
template <class... Values>
__global__ void rotated(Cell* out, Values... values) {
  rotate(opaque(3), out, static_cast<int>(values)...);
}
// end row

#define EIGHT(n)                                                                             \
  static_cast<signed char>(-(n)), (n) + 1.0, true, static_cast<unsigned short>(65000 + (n)), \
      -(n) - 2LL, (n) + 3.0f, static_cast<unsigned char>(200 + (n)), (n) * 1000
#define ALL EIGHT(1), EIGHT(11), EIGHT(21), EIGHT(31), EIGHT(41), EIGHT(51)

int main() {
  // Without inlining, put_cells alone goes 48 frames deep, which takes 9 KB.
  REQUIRE(cudaDeviceSetLimit(cudaLimitStackSize, 16384));
  // row: kernel
  take<<<1, 1>>>(fresh_cells(), ALL);
  print_cells("kernel");
  // end row
  // row: direct
  hand_on<<<1, 1>>>(fresh_cells(), ALL);
  print_cells("direct");
  // end row
  // row: pointer
  through_pointer<<<1, 1>>>(fresh_cells(), ALL);
  print_cells("pointer");
  // end row
  // row: rotated
  rotated<<<1, 1>>>(fresh_cells(), ALL);
  print_cells("rotated");
  // end row
  return 0;
}
