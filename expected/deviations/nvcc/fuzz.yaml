- case: fuzz/choice-between-zeros
  versions: ">=11.8,<=13.5"
  mode: optimized
  run:
    stdout: |
      0
  promise: ISO C++, [expr.cond]
  reason: >
    The optimiser turns a choice between a value and -0 into a maximum, which prefers +0.

- case: fuzz/square-of-24-bits-is-negative
  versions: ">=11.8,<=13.2"
  mode: optimized
  run:
    stdout: |
      0
  promise: crt/device_functions.h, the integer intrinsics
  reason: >
    The optimiser takes the product in __mul24 for free of overflow, and so a square for never
    negative.

- case: fuzz/high-product-minus-wide-value
  versions: ">=11.8,<=13.5"
  mode: optimized
  run:
    stdout: |
      -4294967296
  promise: ISO C++, [expr.add]
  reason: >
    ptxas gets the carry wrong where it subtracts a 64-bit value from the high half of a product.

- case: fuzz/negation-in-wide-rotation
  versions: ">=11.8,<=13.2"
  mode: optimized
  run:
    stdout: |
      -274869518337
  reason: >
    ptxas takes the sum of a shifted negation and the oppositely shifted value for a rotation, and
    loses the negation.

- case: fuzz/signed-byte-through-unsigned-short
  versions: ">=11.8,<=13.4"
  mode: optimized
  run:
    stdout: |
      -4
  promise: ISO C++, [conv.integral]
  reason: >
    ptxas extends a signed byte parameter to 32 bits where the PTX asks for 16, so the conversion to
    unsigned short is lost.

- case: fuzz/bytes-of-wider-value-are-no-swap
  versions: ">=13.3,<=13.5"
  mode: optimized
  run:
    stdout: |
      0
  reason: >
    The optimiser takes two shifts of a 32-bit value for a swap of its low bytes, and loses the
    third byte.
