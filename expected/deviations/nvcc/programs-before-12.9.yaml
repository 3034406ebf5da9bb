# Programs that releases before 12.9 build, and that then go wrong.

- case: calling-convention/large-structs-as-parameters
  versions: ">=11.8,<=12.4"
  mode: optimized
  apart: [shorts-65/modified]
  run:
    exit: 1
    stdout: |
      synchronize: cudaErrorMisalignedAddress
  reason: &wide-load >
    Where a kernel passes a part of its parameter on to a function, ptxas widens a load of 16 bits
    to 32, at an address that is not aligned for that.

- case: calling-convention/packed-structs-as-parameters
  versions: ">=11.8,<=12.4"
  mode: optimized
  apart: [packed-double/forwarded]
  run:
    exit: 1
    stdout: |
      synchronize: cudaErrorMisalignedAddress
  reason: *wide-load

- case: control-flow/guarded-operations
  versions: ">=11.8,<=12.0"
  mode: optimized
  apart: [assumed-offset]
  run:
    exit: 1
    stdout: |
      synchronize: cudaErrorMisalignedAddress
  reason: >
    The compiler ignores the offset that is given to __builtin_assume_aligned, so the PTX loads a
    vector from a misaligned address.

- case: control-flow/guarded-operations
  versions: "12.1"
  mode: optimized
  run:
    stdout: |
      synchronize: cudaErrorMisalignedAddress
    exit: 1
  reason: >
    The compiler ignores the offset that is given to __builtin_assume_aligned, so the PTX loads a
    vector from a misaligned address.

- case: control-flow/loop-counters
  versions: ">=11.8,<=12.2"
  mode: optimized
  run:
    rows:
      negative-short/plain/alone: 1 4294934560 4293919744 4262461409 3350262911 779856674 652270333 3892921380 2468143152
      negative-short/plain/lanes: 1 4294934560 4293919744 4262461409 3350262911 779856674 652270333 3892921380 2468143152
      negative-short/unroll-4/alone: 1 4294934560 4293919744 4262461409 3350262911 779856674 652270333 3892921380 2468143152
      negative-short/unroll-4/lanes: 1 4294934560 4293919744 4262461409 3350262911 779856674 652270333 3892921380 2468143152
  reason: &short-counter >
    In an unrolled loop whose short counter starts at n - 32768, the optimiser widens a sum that
    wraps in 16 bits as if it could not. The PTX has the counter 65536 too high in one turn of four.

- case: control-flow/loop-counters
  versions: ">=12.4,<=12.6"
  mode: optimized
  run:
    rows:
      negative-short/plain/alone: 1 4294934560 4293919744 4262461409 3289314431 3185421090 3231505149 2244822052 4063027248
      negative-short/plain/lanes: 1 4294934560 4293919744 4262461409 3289314431 3185421090 3231505149 2244822052 4063027248
      negative-short/unroll-4/alone: 1 4294934560 4293919744 4262461409 3289314431 3185421090 3231505149 2244822052 4063027248
      negative-short/unroll-4/lanes: 1 4294934560 4293919744 4262461409 3289314431 3185421090 3231505149 2244822052 4063027248
  reason: *short-counter

- case: language/constrained-members
  versions: ">=12.0,<=12.1"
  run:
    rows:
      both/function/device: 133 6 1
      both/constant/device: 133 6 1
      both/extended-lambda/device: 133 6 1
      device/member-of-template: 133 6 1
      device/kernel: 133 6 1
      device/kernel-template: 133 6 1
      device/extended-lambda: 133 6 1
  reason: >
    The front end takes a member's constraint that calls a static member function for false. It also
    finds a class convertible by a conversion function whose constraint is false.

- case: language/constrained-members
  versions: ">=12.2,<=12.4"
  run:
    rows:
      both/function/device: 133 6 0
      both/constant/device: 133 6 0
      both/extended-lambda/device: 133 6 0
      device/member-of-template: 133 6 0
      device/kernel: 133 6 0
      device/kernel-template: 133 6 0
      device/extended-lambda: 133 6 0
  reason: >
    The front end takes a member's constraint that calls a static member function for false.

- case: language/designated-initializers
  versions: "12.0"
  run:
    rows:
      host/function: 91820 53240 51220
      both/constant/host: 91820 53240 51220
      both/extended-lambda/host: 91820 53240 51220
  reason: >
    Where designators skip a member between two others, the code that nvcc writes for the host
    compiler drops every initialiser after the gap.

- case: language/noexcept-function-types
  versions: ">=11.8,<=12.8"
  run:
    rows:
      both/function/device: 5 12 7
      both/constant/device: 5 12 7
      both/extended-lambda/device: 5 12 7
      device/member-of-template: 5 12 7
      device/kernel: 5 12 7
      device/kernel-template: 5 12 7
      device/extended-lambda: 5 12 7
  reason: >
    The front end deduces B in noexcept(B) as false from a function that is noexcept.

- case: language/requires-compound-and-nested
  versions: ">=12.0,<=12.2"
  run:
    rows:
      device/member-of-template: 100 0 100
  reason: &member-requires >
    In a member template of a class template, the front end gives the wrong answer for a
    requires-expression with parameters, such as false for *u where u is a pointer.

- case: language/requires-compound-and-nested
  versions: ">=12.4,<=12.6"
  run:
    rows:
      device/member-of-template: 100 0 0
  reason: *member-requires

- case: language/requires-simple-and-type
  versions: ">=12.0,<=12.6"
  run:
    rows:
      device/member-of-template: 10 1011 1
  reason: *member-requires

- case: language/sfinae-detection
  versions: "11.8"
  host: gcc 10
  run:
    rows:
      host/default-argument: 110 10 10
      host/member-initializer: 110 10 10
      host/signature: 110 10 10
      host/generic-lambda: 110 10 10
      host/if-constexpr: 110 10 10
      host/shadowed-names: 110 10 10
      both/function/host: 110 10 10
  reason: >
    This GCC itself, with or without nvcc, lets a partial specialisation see a private member type
    when it is chosen from within a function template.

- case: symbol-copy/no-image-copy
  versions: "11.8"
  run:
    stdout: |
      to: cudaErrorInvalidResourceHandle
      to async: cudaErrorNoKernelImageForDevice
      from: cudaErrorNoKernelImageForDevice
      from async: cudaErrorNoKernelImageForDevice
      host: -1
  reason: &first-call >
    If the program has no code for the GPU, the first symbol call returns
    cudaErrorInvalidResourceHandle, which the reference does not list for it.

- case: symbol-copy/no-image-query
  versions: "11.8"
  run:
    stdout: |
      address: cudaErrorInvalidResourceHandle
      size: cudaErrorNoKernelImageForDevice
      address untouched, size 999
  reason: *first-call

- case: synchronization/atomic-ref-operations
  versions: "11.8"
  run:
    rows:
      relaxed/i32-global/in-turn: -2147480075 864 2658 -2147481304 3724 3724 3790 3790 0 706 1 -2 -2147482995 -3
      relaxed/i32-global/contended: -458134827 -38177501 5 293
      sequential/i64-global/in-turn: -9223372036854773049 3856 7756 -9223372036854771157 6833 6833 6907 6907 0 2737 1 -2 -9223372036854775447 -3
      acquire-release/i32-shared/in-turn: -2147479848 1466 4033 -2147479639 138 138 158 237 0 193 1 -2 -2147482661 -3
      acquire-release/i32-shared/contended: -458134827 -38177501 5 293
      relaxed/i64-shared/in-turn: -9223372036854774336 2431 6220 -9223372036854772086 935 935 2991 2991 0 135 1 -2 -9223372036854775430 -3
  reason: &unsigned-extremes >
    libcu++ writes fetch_min and fetch_max as the unsigned atom.min and atom.max, for signed types
    too.

- case: synchronization/cuda-atomic-operations
  versions: "11.8"
  run:
    rows:
      relaxed/i8-global/in-turn: -82 80 -70 31 -125 -125 -81 -81 0 -82 1 -2 -38 -3
      relaxed/i8-global/contended: -43 -11 1 37
      sequential/i16-global/in-turn: -32716 2322 5299 -29237 1647 -32086 -31750 -31750 0 -32366 1 -2 -29411 -3
      sequential/i16-global/contended: 27349 -967 5 293
      acquire-release/i32-shared/in-turn: -2147481404 1857 2910 -2147482593 3762 3762 4087 4087 0 3109 1 -2 -2147480233 -3
      acquire-release/i32-shared/contended: -458134827 -38177501 5 293
      relaxed/i64-shared/in-turn: -9223372036854775420 1635 4973 -9223372036854772404 2214 2214 2742 3756 0 3716 1 -2 -9223372036854774618 -3
  reason: *unsigned-extremes

- case: synchronization/cuda-atomic-operations
  versions: "11.8"
  run:
    rows:
      acquire-release/u8-shared/in-turn: 160 85 205 228 121 185 255 255 1 194 0 254 190 253
  reason: >
    libcu++ keeps an atomic of 8 or 16 bits in 32, and does not narrow it after a sum overflows.
    fetch_min then compares the wide value.

- case: language/requires-compound-and-nested
  versions: "12.8"
  run:
    rows:
      device/member-of-template: 100 10 0
  reason: *member-requires

- case: calling-convention/large-structs-as-parameters
  versions: ">=11.8,<=12.0"
  mode: optimized
  run:
    rows:
      shorts-65/chosen: 2246442538 2762619501 2762619501
      floats-33/chosen: 3224605331 1 4041951666 0 4041951666 0
      mixed-arrays/chosen: 1779719689 409710474 1016432215 938783865 3550866266 3533001274
        938783865 3550866266 3533001274
  reason: >
    Where a pointer is chosen among two large parameters and global memory, the thread that chooses
    global memory reads a parameter instead.
