# Wrong results that ptxas makes of right PTX.

- case: arithmetic/comparisons-with-constants
  versions: ">=21,<=23"
  cuda: ">=12.8,<=12.9"
  mode: optimized
  run:
    rows:
      least/i8/called: 0 0 1338405516
      all-ones/i8/called: 1 1 4156073908
  promise: "ISO C++, [conv.prom] and [expr.rel]"
  reason: &signed-byte >
    ptxas extends a signed byte parameter to 32 bits, and compares all of them with a 16-bit
    constant that it has not extended.

- case: arithmetic/division-by-constants-narrow
  versions: ">=21,<=23"
  cuda: ">=12.8,<=12.9"
  mode: optimized
  run:
    rows:
      divide/i8.-128/called: 0 0 1338405516
      remainder/i8.-128/called: 128 127 346574235
  reason: *signed-byte

- case: arithmetic/division-by-constants-narrow
  versions: ">=18,<=20"
  cuda: ">=12.1,<=12.6"
  mode: optimized
  run:
    rows:
      remainder/i8.-128/called: 128 127 346574235
  reason: *signed-byte

- case: arithmetic/magnitudes
  versions: ">=21,<=23"
  cuda: ">=12.8,<=12.9"
  mode: optimized
  run:
    rows:
      saturating/i8/called: -128 127 786815417
  reason: *signed-byte

- case: arithmetic/selections
  versions: ">=21,<=23"
  cuda: ">=12.8,<=12.9"
  mode: optimized
  run:
    rows:
      mask-compared/i8/called: -128 -128 1115620828
  reason: *signed-byte

- case: arithmetic/wrapped-negation
  versions: ">=21,<=22"
  cuda: ">=12.8,<=12.9"
  mode: optimized
  run:
    rows:
      is-positive/i8/called: 1 0 2169512208
      saturating/i8/called: -128 -127 1197174159
  reason: *signed-byte

- case: arithmetic/wrapped-negation
  versions: ">=18,<=20"
  cuda: ">=12.1,<=12.6"
  mode: optimized
  run:
    rows:
      is-positive/i8/called: 1 0 2169512208
  reason: *signed-byte

- case: arithmetic/wrapped-negation
  versions: "23"
  cuda: "12.9"
  mode: optimized
  run:
    rows:
      is-positive/i8/called: 1 0 2169512208
  reason: *signed-byte

- case: arithmetic/high-products
  versions: ">=18,<=23"
  cuda: ">=12.1,<=12.9"
  mode: optimized
  run:
    rows:
      of-negation/i16/called: -16384 16383 3568814746
      of-negation/i16/stored: -16384 16383 3568814746
  promise: "ISO C++, [expr.unary.op] and [conv.integral]"
  reason: &short-negation >
    ptxas computes neg.s16 and abs.s16 in 32 bits and does not wrap the result, so -32768 gives
    32768.

- case: arithmetic/magnitudes
  versions: ">=18,<=22"
  cuda: ">=12.1,<=12.9"
  mode: optimized
  run:
    rows:
      extended/i16.i32/called: 32768 32767 445820731
      extended/i16.i32/stored: 32768 32767 445820731
      extended/i16.i64/called: 32768 32767 445820731
      extended/i16.i64/stored: 32768 32767 445820731
      is-large/i16/called: 1 1 1877002208
      is-large/i16/stored: 1 1 1877002208
      halved/i16/called: 16384 16383 356971037
      halved/i16/stored: 16384 16383 356971037
      divided/i16/called: 10923 10922 1362976350
      divided/i16/stored: 10923 10922 1362976350
  reason: *short-negation

- case: arithmetic/magnitudes-of-kernel-parameters
  versions: ">=18,<=22"
  cuda: ">=12.1,<=12.9"
  mode: optimized
  run:
    rows:
      magnitudes/divided/i16: 10923 10922 1362976350
      magnitudes/extended/i16.i32: 32768 32767 445820731
      magnitudes/is-large/i16: 1 1 1877002208
      wrapped-negation/added/i16: 0 -65535 879908578
      wrapped-negation/divided/i16: -1 0 668723536
      wrapped-negation/extended/i16: 32768 -32767 2026595166
      wrapped-negation/scaled/i16: 32768000 -32767000 4028930407
  reason: *short-negation

- case: arithmetic/magnitudes-of-kernel-parameters
  versions: "23"
  cuda: "12.9"
  mode: optimized
  run:
    rows:
      wrapped-negation/added/i16: 0 -65535 879908578
      wrapped-negation/divided/i16: -1 0 668723536
      wrapped-negation/extended/i16: 32768 -32767 2026595166
      wrapped-negation/scaled/i16: 32768000 -32767000 4028930407
  reason: *short-negation

- case: arithmetic/negated-short-wraps
  versions: ">=18,<=22"
  cuda: ">=12.1,<=12.9"
  mode: optimized
  run:
    rows:
      negated: 32768 -32767 5
      magnitude: 32768 32767 5
  reason: *short-negation

- case: arithmetic/negated-short-wraps
  versions: "23"
  cuda: "12.9"
  mode: optimized
  run:
    rows:
      negated: 32768 -32767 5
  reason: *short-negation

- case: arithmetic/shift-chains
  versions: ">=18,<=23"
  cuda: ">=12.1,<=12.9"
  mode: optimized
  run:
    rows:
      negated-then-shifted/i16/called: 2 -2 3497337632
      negated-then-shifted/i16/stored: 2 -2 3497337632
      scaled-difference/i16/called: 18446744073708994560 491504 4139262466
      scaled-difference/i16/stored: 18446744073708994560 491504 4139262466
  reason: *short-negation

- case: arithmetic/wrapped-negation
  versions: ">=18,<=23"
  cuda: ">=12.1,<=12.9"
  mode: optimized
  run:
    rows:
      extended/i16/called: 32768 -32767 2026595166
      extended/i16/stored: 32768 -32767 2026595166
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
  reason: *short-negation

- case: device-functions/extremes-and-magnitudes-chained
  versions: ">=18,<=22"
  cuda: ">=12.1,<=12.9"
  mode: optimized
  run:
    rows:
      abs/narrowed/i16/called: 0 -1 3349110163
      abs/narrowed/i16/stored: 0 -1 3349110163
  reason: *short-negation

- case: arithmetic/extremes-of-kernel-parameters
  versions: ">=21,<=22"
  cuda: ">=12.8,<=12.9"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      extremes-of-sums/all-negated/lesser.i16: -32768 -32768 1825913504
      extremes-of-sums/all-negated/lesser.i32: -2147483648 -2147483648 3356071186
      extremes-of-sums/with-own-negation/lesser.i16: -32768 -32768 3086201496
      extremes-of-sums/with-own-negation/lesser.i32: -2147483648 -2147483648 1050727938
  promise: "CUDA Math API, Integer Mathematical Functions"
  reason: &three-way >
    ptxas merges two minima or maxima into one instruction of three operands, and drops the negation
    of one.

- case: arithmetic/extremes-of-kernel-parameters
  versions: "20"
  cuda: "12.6"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      extremes-of-sums/all-negated/lesser.i32: -2147483648 -2147483648 3356071186
      extremes-of-sums/with-own-negation/lesser.i32: -2147483648 -2147483648 1050727938
  promise: >-
    CUDA Math API, Integer Mathematical Functions
  reason: *three-way

- case: arithmetic/extremes-of-kernel-parameters
  versions: "23"
  cuda: "12.9"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      extremes-of-sums/all-negated/lesser.i32: -2147483648 -2147483648 3356071186
      extremes-of-sums/all-negated/lesser.i16: -32768 -32768 1825913504
  promise: >-
    CUDA Math API, Integer Mathematical Functions
  reason: *three-way

- case: arithmetic/extremes-of-sums
  versions: ">=21,<=22"
  cuda: ">=12.8,<=12.9"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      negation/greater.i16/called: -32768 32767 109424368
      negation/greater.i16/stored: -32768 32767 109424368
      negation/greater.i32/called: -2147483648 2147483647 2239922846
      with-own-negation/lesser.i16/called: -32768 -32768 3086201496
      with-own-negation/lesser.i16/stored: -32768 -32768 3086201496
      with-own-negation/lesser.i32/called: -2147483648 -2147483648 1050727938
      all-negated/lesser.i16/called: -32768 -32768 1825913504
      all-negated/lesser.i16/stored: -32768 -32768 1825913504
      all-negated/lesser.i32/called: -2147483648 -2147483648 3356071186
      all-negated/greater.i16/called: -32768 -32767 443954955
      all-negated/greater.i16/stored: -32768 -32767 443954955
      all-negated/greater.i32/called: -2147483648 -2147483647 3778650853
  reason: *three-way

- case: arithmetic/extremes-of-sums
  versions: "20"
  cuda: "12.6"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      negation/greater.i32/called: -2147483648 2147483647 2239922846
      with-own-negation/lesser.i32/called: -2147483648 -2147483648 1050727938
      all-negated/lesser.i32/called: -2147483648 -2147483648 3356071186
      all-negated/greater.i32/called: -2147483648 -2147483647 3778650853
  reason: *three-way

- case: arithmetic/extremes-of-sums
  versions: "23"
  cuda: "12.9"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      negation/greater.i32/called: -2147483648 2147483647 2239922846
      all-negated/lesser.i32/called: -2147483648 -2147483648 3356071186
      all-negated/greater.i32/called: -2147483648 -2147483647 3778650853
      negation/greater.i16/called: -32768 32767 109424368
      negation/greater.i16/stored: -32768 32767 109424368
      with-own-negation/lesser.i16/stored: -32768 -32768 651889034
      with-own-negation/greater.i16/stored: -32768 32767 109424368
      all-negated/lesser.i16/called: -32768 -32768 1825913504
      all-negated/lesser.i16/stored: -32768 -32768 1825913504
      all-negated/greater.i16/called: -32768 -32767 443954955
      all-negated/greater.i16/stored: -32768 -32767 443954955
  reason: *three-way

- case: arithmetic/negated-operand-of-three-way-maximum
  versions: ">=20,<=23"
  cuda: ">=12.6,<=12.9"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      maximum/second: 32 3
      minimum/second: 2 -32
  reason: *three-way

- case: device-functions/dpx-two-way-extremes
  versions: ">=20,<=23"
  cuda: ">=12.6,<=12.9"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vibmin_s16x2/with/variable.all/folded: 66846727 17179607046 9092071430
      vibmin_s16x2/with/variable.low/folded: 130979 2
      vibmin_s16x2/with/variable.high-predicate/folded: 8388609 131074 2660285875
      vibmin_s16x2/with/constant.all/folded: 1758461958 8589934592
      vibmin_s16x2/with/constant.low/folded: 3 81519 119406
      vibmin_s16x2/with/constant.high-predicate/folded: 458085253 131073 98304
      vibmin_u16x2/with/variable.all/folded: 131068 5 393219
      vibmin_u16x2/with/variable.low/folded: 65536 5802 41440
      vibmin_u16x2/with/constant.all/folded: 7871397893 3223322630
      vibmin_u16x2/with/constant.low/folded: 3 3 0
      vibmin_u16x2/with/constant.high-predicate/folded: 4294967295 4180142391
      vibmax_s16x2/with/variable.all/folded: 8193298047 393214 11815437248
      vibmax_s16x2/with/variable.low/folded: 131070 5 65537
      vibmax_s16x2/with/variable.high-predicate/folded: 2147450879 69778327
      vibmax_s16x2/with/constant.all/folded: 8589673470 8589692621 8589672961
      vibmax_s16x2/with/constant.low/folded: 52540 65535 44955
      vibmax_u16x2/with/variable.all/folded: 8590000128 9425870979
      vibmax_u16x2/with/variable.low/folded: 65537 65533 93685
      vibmax_u16x2/with/variable.high-predicate/folded: 2147450880 4294902015 1
      vibmax_u16x2/with/constant.all/folded: 8589899670 12748024395
      vibmax_u16x2/with/constant.low/folded: 65534 44954 41440
      vibmax_u16x2/with/constant.high-predicate/folded: 741263044 3813401162 69778327
  reason: >
    ptxas swaps the operands of a packed minimum or maximum whose first operand is a constant, so
    the predicates speak of the other one.

- case: device-functions/dpx-two-way-extremes
  versions: ">=18,<=19"
  cuda: ">=12.1,<=12.4"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vibmin_s16x2/with/variable.high-predicate/folded: 8388609 131074 2660285875
      vibmin_s16x2/with/constant.low/folded: 3 81519 119406
      vibmin_u16x2/with/constant.low/folded: 3 3 0
      vibmax_s16x2/with/variable.all/folded: 8193298047 393214 11815437248
      vibmax_s16x2/with/variable.low/folded: 131070 5 65537
  reason: >
    ptxas swaps the operands of a packed minimum or maximum whose first operand is a constant, so
    the predicates speak of the other one.

- case: device-functions/dpx-two-way-extremes
  versions: "19"
  cuda: "12.4"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vibmin_s16x2/with/variable.all/folded: 66846727 17179607046 9092071430
      vibmin_s16x2/with/variable.low/folded: 130979 2
      vibmin_s16x2/with/constant.all/folded: 1758461958 8589934592
      vibmin_s16x2/with/constant.high-predicate/folded: 458085253 131073 98304
      vibmin_u16x2/with/variable.all/folded: 131068 5 393219
      vibmin_u16x2/with/variable.low/folded: 65536 5802 41440
      vibmin_u16x2/with/constant.all/folded: 7871397893 3223322630
      vibmin_u16x2/with/constant.high-predicate/folded: 4294967295 4180142391
      vibmax_s16x2/with/constant.all/folded: 8589673470 8589692621 8589672961
      vibmax_s16x2/with/constant.low/folded: 52540 65535 44955
      vibmax_u16x2/with/variable.all/folded: 8590000128 9425870979
      vibmax_u16x2/with/variable.low/folded: 65537 65533 93685
      vibmax_u16x2/with/variable.high-predicate/folded: 2147450880 4294902015 1
      vibmax_u16x2/with/constant.all/folded: 8589899670 12748024395
      vibmax_u16x2/with/constant.low/folded: 65534 44954 41440
      vibmax_u16x2/with/constant.high-predicate/folded: 741263044 3813401162 69778327
  reason: >
    ptxas swaps the operands of a packed minimum or maximum whose first operand is a constant, so
    the predicates speak of the other one.

- case: arithmetic/double-choices
  versions: ">=18,<=23"
  cuda: ">=12.1,<=12.9"
  mode: optimized
  run:
    rows:
      fmax-of-fmin/edge/run: 0x0000000000000000 0x0000000000000000 0x3ff0000000000000
        0x0000000000000000 0x0000000000000001 0x0000000000000000 0x3fe0000000000000
        0x3ff0000000000000
  reason: &clamp >
    ptxas takes the maximum before the minimum, or saturates, so a NaN gives 0 instead of 1.

- case: arithmetic/float-choices
  versions: ">=18,<=23"
  cuda: ">=12.1,<=12.9"
  mode: optimized
  run:
    rows:
      fmax-of-fmin/edge/run: 0x00000000 0x00000000 0x3f800000 0x00000000 0x00000001 0x00000000
        0x3f000000 0x3f800000
  reason: *clamp

- case: arithmetic/float-tautologies
  versions: ">=18,<=23"
  cuda: ">=12.1,<=12.9"
  mode: optimized
  run:
    rows:
      magnitude-not-negative/edge/run: 1 1 1 1 1 1 1 1
  reason: >
    ptxas folds the ordered comparison of a magnitude with zero to true, though it is false for a
    NaN.

- case: arithmetic/ptx-carry-after-shifting-all-bits-out
  versions: ">=18,<=23"
  cuda: ">=12.1,<=12.9"
  mode: optimized
  run:
    rows:
      shifted-out: 65
  reason: >
    ptxas finds a carry in a sum with a value that two shifts have made zero.

- case: arithmetic/ptx-negation-is-shifted-then-added
  versions: ">=18,<=23"
  cuda: ">=12.1,<=12.9"
  mode: optimized
  run:
    rows:
      funnel: 77
      square: 1
      logical-not: 4286578720
  reason: >
    When a sum follows, ptxas negates the result of a shift instead of its operand. It does so for
    cnot too.

- case: arithmetic/ptx-permuted-sign-byte-is-narrowed
  versions: ">=18,<=23"
  cuda: ">=12.1,<=12.9"
  mode: optimized
  run:
    rows:
      byte: 1 1
      half: 0 0
  reason: >
    When the result of prmt is narrowed, ptxas loses a byte that is filled with a sign.

- case: arithmetic/ptx-saturated-difference-is-added-back
  versions: ">=18,<=23"
  cuda: ">=12.1,<=12.9"
  mode: optimized
  run:
    rows:
      saturated: -1073741819
  reason: >
    ptxas cancels a saturating subtraction against the addition that follows it.

- case: arithmetic/ptx-signed-shift-is-compared-without-sign
  versions: ">=18,<=23"
  cuda: ">=12.1,<=12.9"
  mode: optimized
  run:
    rows:
      signed: 1
  reason: >
    ptxas folds an unsigned comparison as if a signed shift had brought in zeros.

- case: arithmetic/ptx-unsigned-maximum-meets-signed-minimum
  versions: ">=18,<=23"
  cuda: ">=12.1,<=12.9"
  mode: optimized
  run:
    rows:
      clamped: 0 0
  reason: >
    ptxas folds a signed minimum with 0 as if the unsigned maximum before it could not be negative.
