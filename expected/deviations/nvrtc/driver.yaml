# NVRTC 9.2 to 11.6 write correct PTX for these cases. The driver compiles it for sm_90, with the
# faults of ptxas.

- case: fuzz/high-product-minus-wide-value
  versions: ">=9.2,<=11.6"
  driver: '13.0'
  mode: optimized
  run:
    stdout: |
      -4294967296
  promise: ISO C++, [expr.add]
  reason: >
    ptxas gets the carry wrong where it subtracts a 64-bit value from the high half of a product.

- case: fuzz/negation-in-wide-rotation
  versions: ">=9.2,<=11.6"
  driver: '13.0'
  mode: optimized
  run:
    stdout: |
      -274869518337
  reason: >
    ptxas takes the sum of a shifted negation and the oppositely shifted value for a rotation, and
    loses the negation.

- case: fuzz/signed-byte-through-unsigned-short
  versions: ">=9.2,<=11.6"
  driver: '13.0'
  mode: optimized
  run:
    stdout: |
      -4
  promise: ISO C++, [conv.integral]
  reason: >
    ptxas extends a signed byte parameter to 32 bits where the PTX asks for 16, so the conversion to
    unsigned short is lost.

- case: arithmetic/extremes-of-sums
  versions: ">=9.2,<=11.0"
  driver: '13.0'
  mode: optimized
  run:
    rows:
      all-negated/lesser.i32/called: -2147483648 -2147483648 3356071186
      all-negated/greater.i32/called: -2147483648 2147483647 2448449359
  reason: >
    ptxas merges two minima or maxima into one instruction of three operands, and drops the negation
    of one.

- case: arithmetic/integer-conversions
  versions: ">=9.2,<=11.0"
  driver: '13.0'
  mode: optimized
  run:
    rows:
      convert/i8.u16/called: 4294967168 127 4103486983
  promise: ISO C++, [conv.integral]
  reason: >
    ptxas extends a signed byte parameter to 32 bits where the PTX asks for 16, so the conversion to
    unsigned short is lost.

- case: arithmetic/negated-operand-of-three-way-maximum
  versions: ">=9.2,<=11.6"
  driver: '13.0'
  mode: optimized
  run:
    rows:
      maximum/second: 32 3
      minimum/second: 2 -32
  reason: >
    ptxas merges two minima or maxima into one instruction of three operands, and drops the negation
    of one.

- case: arithmetic/ptx-carry-after-shifting-all-bits-out
  versions: ">=9.2,<=11.6"
  driver: '13.0'
  mode: optimized
  run:
    rows:
      shifted-out: '65'
  reason: >
    ptxas finds a carry in a sum with a value that two shifts have made zero.

- case: arithmetic/ptx-negation-is-shifted-then-added
  versions: ">=9.2,<=11.6"
  driver: '13.0'
  mode: optimized
  run:
    rows:
      funnel: '77'
      square: '1'
      logical-not: '4286578720'
  reason: >
    When a sum follows, ptxas negates the result of a shift instead of its operand. It does so for
    cnot too.

- case: arithmetic/ptx-permuted-sign-byte-is-narrowed
  versions: ">=9.2,<=11.6"
  driver: '13.0'
  mode: optimized
  run:
    rows:
      byte: 1 1
      half: 0 0
  reason: >
    When the result of prmt is narrowed, ptxas loses a byte that is filled with a sign.

- case: arithmetic/ptx-saturated-difference-is-added-back
  versions: ">=9.2,<=11.6"
  driver: '13.0'
  mode: optimized
  run:
    rows:
      saturated: '-1073741819'
  reason: >
    ptxas cancels a saturating subtraction against the addition that follows it.

- case: arithmetic/ptx-signed-shift-is-compared-without-sign
  versions: ">=9.2,<=11.6"
  driver: '13.0'
  mode: optimized
  run:
    rows:
      signed: '1'
  reason: >
    ptxas folds an unsigned comparison as if a signed shift had brought in zeros.

- case: arithmetic/ptx-unsigned-maximum-meets-signed-minimum
  versions: ">=9.2,<=11.6"
  driver: '13.0'
  mode: optimized
  run:
    rows:
      clamped: 0 0
  reason: >
    ptxas folds a signed minimum with 0 as if the unsigned maximum before it could not be negative.

- case: device-functions/extremes-and-magnitudes-chained
  versions: ">=9.2,<=11.0"
  driver: '13.0'
  mode: optimized
  run:
    rows:
      min/with-own-negation/i32/called: -2147483648 -2147483648 822312332
      max/with-own-negation/i32/called: -2147483648 2147483647 427338789
  reason: >
    ptxas merges two minima or maxima into one instruction of three operands, and drops the negation
    of one.

- case: device-functions/high-products
  versions: ">=9.2,<=11.6"
  driver: '13.0'
  mode: optimized
  run:
    rows:
      mulhi/invariant/called: 2147483648 2147483648 291603464
      umulhi/invariant/stored: 2147483648 2147483648 3495756428
  reason: >
    When ptxas unrolls a loop that adds the same high product each time, it drops some of the
    additions.

- case: arithmetic/int128-division
  versions: "11.6"
  driver: "13.0"
  mode: optimized
  run:
    rows:
      remainder/i128.T/folded: 0x00000000003259c3650fd2f98000d8ac 0x00000000000000007ffffffffffffffe
      remainder/u128.i64/folded: 0x00000000000001efd9417e51fd57570f
        0x00000000000000000000000000000009
  reason: >
    The inlined 128-bit remainder of two constants is too small by a power of two. nvcc 13.5 writes
    the same PTX for it and is right, which points to ptxas.

- case: arithmetic/high-products
  versions: ">=11.2,<=11.6"
  driver: "13.0"
  mode: optimized
  run:
    rows:
      of-negation/i16/called: -16384 16383 3568814746
      of-negation/i16/stored: -16384 16383 3568814746
  reason: >
    ptxas computes neg.s16 and abs.s16 in 32 bits and does not wrap the result, so -32768 gives
    32768.

- case: arithmetic/negated-short-wraps
  versions: ">=11.2,<=11.6"
  driver: "13.0"
  mode: optimized
  run:
    rows:
      negated: 32768 -32767 5
  reason: >
    ptxas computes neg.s16 and abs.s16 in 32 bits and does not wrap the result, so -32768 gives
    32768.

- case: arithmetic/shift-chains
  versions: ">=11.2,<=11.6"
  driver: "13.0"
  mode: optimized
  run:
    rows:
      negated-then-shifted/i16/called: 2 -2 3497337632
      negated-then-shifted/i16/stored: 2 -2 3497337632
      scaled-difference/i16/called: 18446744073708994560 491504 4139262466
      scaled-difference/i16/stored: 18446744073708994560 491504 4139262466
  reason: >
    ptxas computes neg.s16 and abs.s16 in 32 bits and does not wrap the result, so -32768 gives
    32768.

- case: arithmetic/wrapped-negation
  versions: ">=11.2,<=11.6"
  driver: "13.0"
  mode: optimized
  run:
    rows:
      extended/i16/called: 32768 -32767 2026595166
      extended/i16/stored: 32768 -32767 2026595166
      is-positive/i16/called: 1 0 881723145
      is-positive/i16/stored: 1 0 881723145
      shifted/i16/called: 4096 -4096 57672743
      shifted/i16/stored: 4096 -4096 57672743
      scaled/i16/called: 32768000 -32767000 4028930407
      scaled/i16/stored: 32768000 -32767000 4028930407
      compared/i16/called: 0 0 3720549069
      compared/i16/stored: 0 0 3720549069
      multiplied/i16/called: -1073741824 1073709056 2690395088
      multiplied/i16/stored: -1073741824 1073709056 2690395088
      added/i16/called: 0 -65535 879908578
      added/i16/stored: 0 -65535 879908578
      divided/i16/called: -1 0 668723536
      divided/i16/stored: -1 0 668723536
  reason: >
    ptxas computes neg.s16 and abs.s16 in 32 bits and does not wrap the result, so -32768 gives
    32768.

- case: device-functions/double-to-integers
  versions: ">=11.0,<=11.6"
  driver: "13.0"
  mode: optimized
  run:
    rows:
      __double2ull_rn/edge/folded: 0 0 0 0 0 0 2 2 4503599627370496 4503599627370498
        18446744073709549568 0 9223372036854775808 0
  reason: >
    ptxas folds cvt.rni.u64.f64 of 2^52 + 1, which is whole already, to 2^52 + 2.

- case: arithmetic/float-tautologies
  versions: ">=11.0,<=11.6"
  driver: "13.0"
  mode: optimized
  run:
    rows:
      magnitude-not-negative/edge/run: 1 1 1 1 1 1 1 1
  reason: >
    ptxas folds the ordered comparison of a magnitude with zero to true, though it is false for a
    NaN.

- case: arithmetic/extremes-of-sums
  versions: ">=11.2,<=11.6"
  driver: "13.0"
  mode: optimized
  run:
    rows:
      negation/lesser.i16/stored: -32768 -32768 651889034
      negation/lesser.i32/stored: -2147483648 -2147483648 3554322513
      negation/greater.i16/stored: -32768 32767 109424368
      with-own-negation/lesser.i16/stored: -32768 -32768 651889034
      with-own-negation/greater.i16/stored: -32768 32767 109424368
      all-negated/lesser.i16/called: -32768 -32768 1825913504
      all-negated/lesser.i16/stored: -32768 -32768 1825913504
      all-negated/lesser.i32/called: -2147483648 -2147483648 3356071186
      all-negated/greater.i16/called: -32768 -32767 443954955
      all-negated/greater.i16/stored: -32768 -32767 443954955
      all-negated/greater.i32/called: -2147483648 -2147483647 3778650853
  reason: >
    ptxas merges two minima or maxima into one instruction of three operands, and drops the negation
    of one.

- case: arithmetic/negated-operand-of-three-way-maximum
  versions: ">=11.2,<=11.6"
  driver: "13.0"
  mode: optimized
  run:
    rows:
      maximum/first: 32 3
      minimum/first: 2 -32
  reason: >
    ptxas merges two minima or maxima into one instruction of three operands, and drops the negation
    of one.

- case: device-functions/extremes-and-magnitudes-chained
  versions: ">=11.2,<=11.6"
  driver: "13.0"
  mode: optimized
  run:
    rows:
      min/three/negated.i32/stored: -2147483648 -2147483648 3554322513
  reason: >
    ptxas merges two minima or maxima into one instruction of three operands, and drops the negation
    of one.

- case: arithmetic/double-choices
  versions: ">=11.0,<=11.6"
  driver: "13.0"
  mode: optimized
  run:
    rows:
      fmax-of-fmin/edge/run: 0x0000000000000000 0x0000000000000000 0x3ff0000000000000
        0x0000000000000000 0x0000000000000001 0x0000000000000000 0x3fe0000000000000
        0x3ff0000000000000
  reason: >
    ptxas takes the maximum before the minimum, or saturates, so a NaN gives 0 instead of 1.

- case: arithmetic/float-choices
  versions: ">=11.0,<=11.6"
  driver: "13.0"
  mode: optimized
  run:
    rows:
      fmax-of-fmin/edge/run: 0x00000000 0x00000000 0x3f800000 0x00000000 0x00000001 0x00000000
        0x3f000000 0x3f800000
  reason: >
    ptxas takes the maximum before the minimum, or saturates, so a NaN gives 0 instead of 1.
