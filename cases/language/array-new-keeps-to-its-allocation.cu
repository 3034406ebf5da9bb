#include "cuconform_rows.h"

typedef decltype(sizeof 0) Size;

const int kMargin = 32, kRoom = 128, kUntouched = 0x55;
__device__ __align__(16) unsigned char room[kRoom];
__device__ Size asked;

struct InRoom {
  __device__ static void* operator new[](Size size) {
    asked = size;
    return opaque(room + kMargin);
  }
};

struct Constructed : InRoom {
  int value;
  __device__ Constructed() : value(9) {}
};

struct Destroyed : Constructed {
  __device__ ~Destroyed() { asked = 0; }
};

template <class T>
__device__ void allocate(const char* name) {
  volatile unsigned char* bytes = opaque(room + 0);
  for (int at = 0; at < kRoom; ++at) bytes[at] = kUntouched;
  T* items = opaque(new T[opaque(4)]);
  int outside = 0;
  for (int at = 0; at < kRoom; ++at) {
    if (at < kMargin || at >= kMargin + static_cast<int>(asked)) outside += bytes[at] != kUntouched;
  }
  row(name, items[3].value, outside);
}

__global__ void test() {
  // row: constructor
  allocate<Constructed>("constructor");
  // end row
  // row: constructor-and-destructor
  allocate<Destroyed>("constructor-and-destructor");
  // end row
}
