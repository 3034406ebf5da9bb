#include "cuconform.h"

template <class Body>
__global__ void show(Body body) {
  printf("device=%d\n", body(7));
}

int main() {
  const int factor = opaque(6);
  auto scale = [=] __device__(int value) { return factor * value; };  // @lambda
  show<<<1, 1>>>(scale);                                              // @launch
  finish_kernel();
#if defined(__CUDACC_EXTENDED_LAMBDA__)
  printf("macro defined\n");
#endif
  return 0;
}
