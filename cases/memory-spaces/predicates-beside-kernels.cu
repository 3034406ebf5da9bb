#include "cuconform.h"

__device__ int in_global;
__constant__ int table[256] = {3, 5, 7};

__global__ void test() {
  const void* variable = opaque<const void*>(&in_global);
  printf("variable: global=%u", __isGlobal(variable));
  printf(" constant=%u\n", __isConstant(variable));                          // @variable
  printf("table: constant=%u\n", __isConstant(opaque<const void*>(table)));  // @table
}

// Never launched; it is enough that they follow `test` and read the table.
__global__ void add(int* value) { *value += table[*value]; }
__global__ void subtract(int* value) { *value -= table[*value]; }
__global__ void multiply(int* value) { *value *= table[*value]; }
__global__ void replace(int* value) { *value = table[*value]; }
