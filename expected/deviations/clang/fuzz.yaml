- case: fuzz/high-product-minus-wide-value
  versions: ">=18,<=23"
  cuda: ">=12.1,<=12.9"
  mode: optimized
  run:
    stdout: |
      -4294967296
  promise: ISO C++, [expr.add]
  reason: >
    ptxas gets the carry wrong where it subtracts a 64-bit value from the high half of a product.

- case: fuzz/low-bits-of-converted-integer
  versions: ">=21,<=23"
  mode: optimized
  run:
    stdout: |
      1
  reason: >
    The back end takes the low bits of a converted integer's representation for the integer itself.

- case: fuzz/negation-in-wide-rotation
  versions: ">=18,<=23"
  cuda: ">=12.1,<=12.9"
  mode: optimized
  run:
    stdout: |
      -274869518337
  reason: >
    ptxas takes the sum of a shifted negation and the oppositely shifted value for a rotation, and
    loses the negation.

- case: fuzz/signed-byte-through-unsigned-short
  versions: ">=18,<=23"
  cuda: ">=12.1,<=12.9"
  mode: optimized
  run:
    stdout: |
      -4
  promise: ISO C++, [conv.integral]
  reason: >
    ptxas extends a signed byte parameter to 32 bits where the PTX asks for 16, so the conversion to
    unsigned short is lost.

- case: fuzz/square-of-24-bits-is-negative
  versions: ">=18,<=23"
  cuda: ">=12.1,<=12.9"
  mode: optimized
  run:
    stdout: |
      0
  promise: crt/device_functions.h, the integer intrinsics
  reason: >
    The optimiser takes the product in __mul24 for free of overflow, and so a square for never
    negative.
