#include "cuconform.h"

__device__ int in_global[64];
__constant__ int in_constant[64];

// One digit each for global, constant, shared and local memory.
__device__ __forceinline__ unsigned spaces(const void* address) {
  return 1000 * __isGlobal(address) + 100 * __isConstant(address) +  // @first
         10 * __isShared(address) + __isLocal(address);              // @second
}

__device__ __forceinline__ void classify(const char* name, const int* array) {
  printf("%s: middle=%04u last=%04u\n", name, spaces(opaque(array + 29)),
         spaces(opaque(array + 63)));
}

__global__ void test() {
  __shared__ int in_shared[64];
  int automatic[64] = {0};
  classify("device", in_global);
  classify("constant", in_constant);
  classify("shared", in_shared);
  classify("automatic", automatic);
}
