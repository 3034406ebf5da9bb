# Wrong results that ptxas makes of right PTX.

- case: arithmetic/high-products
  versions: ">=11.8,<=13.2"
  mode: optimized
  run:
    rows:
      of-negation/i16/called: -16384 16383 3568814746
      of-negation/i16/stored: -16384 16383 3568814746
  reason: &short-negation >
    ptxas computes neg.s16 and abs.s16 in 32 bits and does not wrap the result, so -32768 gives
    32768.

- case: arithmetic/magnitudes-of-kernel-parameters
  versions: ">=11.8,<=13.2"
  mode: optimized
  run:
    rows:
      wrapped-negation/added/i16: 0 -65535 879908578
      wrapped-negation/divided/i16: -1 0 668723536
      wrapped-negation/extended/i16: 32768 -32767 2026595166
      wrapped-negation/scaled/i16: 32768000 -32767000 4028930407
  reason: *short-negation

- case: arithmetic/negated-short-wraps
  versions: ">=11.8,<=13.2"
  mode: optimized
  run:
    rows:
      negated: 32768 -32767 5
  reason: *short-negation

- case: arithmetic/shift-chains
  versions: ">=11.8,<=13.2"
  mode: optimized
  run:
    rows:
      negated-then-shifted/i16/called: 2 -2 3497337632
      negated-then-shifted/i16/stored: 2 -2 3497337632
      scaled-difference/i16/called: 18446744073708994560 491504 4139262466
      scaled-difference/i16/stored: 18446744073708994560 491504 4139262466
  reason: *short-negation

- case: arithmetic/wrapped-negation
  versions: ">=11.8,<=13.2"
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
  reason: *short-negation

- case: arithmetic/extremes-of-kernel-parameters
  versions: ">=12.8,<=13.3"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      extremes-of-sums/all-negated/lesser.i16: -32768 -32768 1825913504
      extremes-of-sums/all-negated/lesser.i32: -2147483648 -2147483648 3356071186
  reason: &three-way >
    ptxas merges two minima or maxima into one instruction of three operands, and drops the negation
    of one.

- case: arithmetic/extremes-of-kernel-parameters
  versions: "12.6"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      extremes-of-sums/all-negated/lesser.i32: -2147483648 -2147483648 3356071186
  reason: *three-way

- case: arithmetic/extremes-of-sums
  versions: ">=12.8,<=13.3"
  arch: ">=90"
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
  reason: *three-way

- case: arithmetic/extremes-of-sums
  versions: "12.6"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      negation/lesser.i32/stored: -2147483648 -2147483648 3554322513
      all-negated/lesser.i32/called: -2147483648 -2147483648 3356071186
      all-negated/greater.i32/called: -2147483648 -2147483647 3778650853
  reason: *three-way

- case: arithmetic/negated-operand-of-three-way-maximum
  versions: ">=12.6,<=13.3"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      maximum/first: 32 3
      maximum/second: 32 3
      minimum/first: 2 -32
      minimum/second: 2 -32
  reason: *three-way

- case: device-functions/extremes-and-magnitudes-chained
  versions: ">=12.6,<=13.3"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      min/three/negated.i32/stored: -2147483648 -2147483648 3554322513
  reason: *three-way

- case: arithmetic/packed-adds-with-only-low-halves-used
  versions: ">=12.0,<=13.0"
  arch: ">=90"
  mode: optimized
  run:
    stdout: |
      first=10 second=20
  reason: &low-half >
    Where only the low half of add.u16x2 is used, ptxas puts 0 in the place of a constant operand.

- case: device-functions/packed-operations-of-kernel-parameters
  versions: ">=12.4,<=12.9"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      simd-wrapping-halves/vsub2/constant/0x00010001.extended: -32767 -32768 1236885102
      simd-wrapping-halves/vsub2/constant/0x12340000.low: 32769 32768 797720118
  reason: *low-half

- case: device-functions/packed-operations-of-kernel-parameters
  versions: ">=12.4,<=13.0"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      simd-negations-and-magnitudes/vneg2/low-lane: 32767 -32768 192943256
      simd-negations-and-magnitudes/vneg2/low-lane-extended: 32767 -32768 192943256
  reason: *low-half

- case: device-functions/packed-operations-of-kernel-parameters
  versions: "13.0"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      simd-wrapping-halves/vsub2/constant/0x00010001.extended: -32768 32767 4922790
  reason: *low-half

- case: device-functions/simd-chains
  versions: ">=12.4,<=12.9"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      lesser-of-difference/2/u16/stored: 32768 32768 1046241784
      three-addends/2/u16/stored: 32767 32766 4127166884
  reason: *low-half

- case: device-functions/simd-negations-and-magnitudes
  versions: ">=12.4,<=13.0"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vneg2/low-lane/called: 32767 -32768 192943256
      vneg2/low-lane/stored: 32767 -32768 192943256
      vneg2/low-lane/folded: 1 1 1
      vneg2/low-lane-extended/called: 32767 -32768 192943256
      vneg2/low-lane-extended/folded: 1 1 1
      vnegss2/low-lane-extended/folded: 1 2199 1
  reason: *low-half

- case: device-functions/simd-wrapping-halves
  versions: ">=12.6,<=12.9"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vsub2/variable/low/stored: 65535 65534 585438604
      vsub2/variable/byte/folded: 1 1 -1
      vsub2/variable/extended/stored: -1 -2 1355164110
      vsub2/variable/extended/folded: 1 1 1
      vsub2/constant/0x00010001.low/stored: 32769 32768 797720118
      vsub2/constant/0x00010001.byte/folded: 1 1 1
      vsub2/constant/0x00010001.extended/called: -32767 -32768 1236885102
      vsub2/constant/0x00010001.extended/folded: 1 1 1
      vsub2/constant/0xffff8000.low/stored: 32769 32768 797720118
      vsub2/constant/0xffff8000.byte/folded: 1 1 1
      vsub2/constant/0xffff8000.extended/stored: -32767 -32768 1236885102
      vsub2/constant/0xffff8000.extended/folded: 1 1 1
      vsub2/constant/0x00007fff.low/stored: 32769 32768 797720118
      vsub2/constant/0x00007fff.extended/called: -32767 -32768 1236885102
      vsub2/constant/0x00007fff.extended/folded: 1 1 1
      vsub2/constant/0x12340000.low/stored: 32769 32768 797720118
      vsub2/constant/0x12340000.byte/folded: 1 1 1
      vsub2/constant/0x12340000.extended/called: -32767 -32768 1236885102
      vsub2/constant/0x12340000.extended/folded: 1 1 1
      vsub2/extended-again/stored: 4294901758 4294901757 3314293704
      vsub2/extended-again/folded: 4294901760 4294901760
  reason: *low-half

- case: device-functions/simd-wrapping-halves
  versions: ">=12.6,<=13.0"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vadd2/variable/byte/folded: 127 -1 0
      vadd2/variable/extended/folded: 9015 255
      vadd2/constant/0x00010001.low/stored: 32768 32767 2267444491
      vadd2/constant/0x00010001.byte/folded: 1 1 -125
      vadd2/constant/0x00010001.extended/stored: -32768 32767 4922790
      vadd2/constant/0x00010001.extended/folded: 1 1 1
      vadd2/constant/0xffff8000.low/stored: 32768 32767 2267444491
      vadd2/constant/0xffff8000.byte/folded: 0 0 118
      vadd2/constant/0xffff8000.extended/called: -32768 32767 4922790
      vadd2/constant/0xffff8000.extended/folded: -32768 -32768 -32768
      vadd2/constant/0x00007fff.low/stored: 32768 32767 2267444491
      vadd2/constant/0x00007fff.byte/folded: 0 -1 -1
      vadd2/constant/0x00007fff.extended/stored: -32768 32767 4922790
      vadd2/constant/0x00007fff.extended/folded: 32767 32767 32767
      vadd2/constant/0x12340000.byte/folded: 0 0 20
      vadd2/constant/0x12340000.extended/folded: 0 0 0
      vsub2/constant/0x00007fff.byte/folded: 1 1 1
      vadd2/extended-again/folded: 65792 57471
  reason: *low-half

- case: device-functions/simd-wrapping-halves
  versions: ">=12.0,<=12.2"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vadd2/variable/byte/folded: 127 -1 0
      vadd2/variable/extended/folded: 9015 255
      vadd2/constant/0x00010001.low/stored: 32768 32767 2267444491
      vadd2/constant/0x00010001.byte/folded: 1 1 -125
      vadd2/constant/0x00010001.extended/stored: -32768 32767 4922790
      vadd2/constant/0x00010001.extended/folded: 1 1 1
      vadd2/constant/0xffff8000.low/stored: 32768 32767 2267444491
      vadd2/constant/0xffff8000.byte/folded: 0 0 118
      vadd2/constant/0xffff8000.extended/called: -32768 32767 4922790
      vadd2/constant/0xffff8000.extended/folded: -32768 -32768 -32768
      vadd2/constant/0x00007fff.low/stored: 32768 32767 2267444491
      vadd2/constant/0x00007fff.extended/stored: -32768 32767 4922790
      vadd2/constant/0x12340000.extended/folded: 0 0 0
      vadd2/extended-again/folded: 65792 57471
  reason: *low-half

- case: device-functions/simd-wrapping-halves
  versions: ">=12.4,<=12.8"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vadd2/variable/byte/folded: 127 -1 0
      vadd2/variable/extended/folded: 9015 255
      vadd2/constant/0x00010001.low/stored: 32768 32767 2267444491
      vadd2/constant/0x00010001.byte/folded: 1 1 -125
      vadd2/constant/0x00010001.extended/stored: -32768 32767 4922790
      vadd2/constant/0x00010001.extended/folded: 1 1 1
      vadd2/constant/0xffff8000.low/stored: 32768 32767 2267444491
      vadd2/constant/0xffff8000.byte/folded: 0 0 118
      vadd2/constant/0xffff8000.extended/called: -32768 32767 4922790
      vadd2/constant/0xffff8000.extended/folded: -32768 -32768 -32768
      vadd2/constant/0x00007fff.low/stored: 32768 32767 2267444491
      vadd2/constant/0x00007fff.extended/stored: -32768 32767 4922790
      vadd2/constant/0x12340000.extended/folded: 0 0 0
      vadd2/extended-again/folded: 65792 57471
      vsub2/variable/low/stored: 65535 65534 585438604
      vsub2/variable/byte/folded: 1 1 -1
      vsub2/variable/extended/stored: -1 -2 1355164110
      vsub2/variable/extended/folded: 1 1 1
      vadd2/constant/0x00007fff.extended/folded: 32767 32767 32767
      vsub2/constant/0x00010001.low/stored: 32769 32768 797720118
      vsub2/constant/0x00010001.byte/folded: 1 1 1
      vsub2/constant/0x00010001.extended/called: -32767 -32768 1236885102
      vsub2/constant/0x00010001.extended/folded: 1 1 1
      vsub2/constant/0xffff8000.low/stored: 32769 32768 797720118
      vsub2/constant/0xffff8000.extended/stored: -32767 -32768 1236885102
      vsub2/constant/0xffff8000.extended/folded: 1 1 1
      vsub2/constant/0x00007fff.low/stored: 32769 32768 797720118
      vsub2/constant/0x00007fff.byte/folded: 1 1 1
      vsub2/constant/0x00007fff.extended/called: -32767 -32768 1236885102
      vsub2/constant/0x00007fff.extended/folded: 1 1 1
      vsub2/constant/0x12340000.low/stored: 32769 32768 797720118
      vsub2/constant/0x12340000.byte/folded: 1 1 1
      vsub2/constant/0x12340000.extended/called: -32767 -32768 1236885102
      vsub2/constant/0x12340000.extended/folded: 1 1 1
      vsub2/extended-again/stored: 4294901758 4294901757 3314293704
      vsub2/extended-again/folded: 4294901760 4294901760
  reason: *low-half

- case: device-functions/simd-wrapping-halves
  versions: "13.0"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vsub2/variable/byte/folded: -12 0 0
      vsub2/variable/extended/folded: 47 7259 -3973
      vsub2/constant/0x00010001.low/stored: 32768 32767 2267444491
      vsub2/constant/0x00010001.byte/folded: -1 -1 -1
      vsub2/constant/0x00010001.extended/called: -32768 32767 4922790
      vsub2/constant/0x00010001.extended/folded: 0 -1 -32768
      vsub2/constant/0xffff8000.low/stored: 32768 32767 2267444491
      vsub2/constant/0xffff8000.byte/folded: 0 0 28
      vsub2/constant/0xffff8000.extended/stored: -32768 32767 4922790
      vsub2/constant/0xffff8000.extended/folded: -32768 -32768 -4745
      vsub2/constant/0x00007fff.low/stored: 32768 32767 2267444491
      vsub2/constant/0x00007fff.extended/called: -32768 32767 4922790
      vsub2/constant/0x00007fff.extended/folded: -32767 -32767 2
      vsub2/constant/0x12340000.byte/folded: 0 0 0
      vsub2/constant/0x12340000.extended/folded: 0 0 0
      vsub2/extended-again/folded: 4294967295 4294901503
  reason: *low-half

- case: device-functions/dpx-two-way-extremes
  versions: ">=12.6,<=13.3"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vibmin_s16x2/with/variable.all/folded: 66846727 17179607046 9092071430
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
  versions: ">=12.0,<=12.2"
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
  versions: "12.4"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vibmin_s16x2/with/variable.high-predicate/folded: 8388609 131074 2660285875
      vibmin_s16x2/with/constant.low/folded: 3 81519 119406
      vibmin_u16x2/with/constant.low/folded: 3 3 0
      vibmax_s16x2/with/variable.all/folded: 8193298047 393214 11815437248
      vibmax_s16x2/with/variable.low/folded: 131070 5 65537
      vibmin_s16x2/with/variable.all/folded: 66846727 17179607046 9092071430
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

- case: device-functions/high-products
  versions: ">=11.8,<=13.3"
  mode: optimized
  run:
    rows:
      mulhi/invariant/called: 2147483648 2147483648 291603464
      umulhi/invariant/stored: 2147483648 2147483648 3495756428
  promise: "crt/device_functions.h, the integer intrinsics"
  reason: >
    When ptxas unrolls a loop that adds the same high product each time, it drops some of the
    additions.

- case: arithmetic/int128-division
  versions: ">=11.8,<=13.3"
  mode: optimized
  run:
    rows:
      remainder/i128.T/folded: 0x00000000003259c3650fd2f98000d8ac 0x00000000000000007ffffffffffffffe
      remainder/u128.i64/folded: 0x00000000000001efd9417e51fd57570f
        0x00000000000000000000000000000009
  promise: "ISO C++, [expr.mul]"
  reason: >
    The inlined 128-bit remainder of two constants is too small by a power of two. nvcc 13.5 writes
    the same PTX for it and is right, which points to ptxas.

- case: arithmetic/double-choices
  versions: ">=11.8,<=13.5"
  mode: optimized
  run:
    rows:
      fmax-of-fmin/edge/run: 0x0000000000000000 0x0000000000000000 0x3ff0000000000000
        0x0000000000000000 0x0000000000000001 0x0000000000000000 0x3fe0000000000000
        0x3ff0000000000000
  reason: &clamp >
    ptxas takes the maximum before the minimum, or saturates, so a NaN gives 0 instead of 1.

- case: arithmetic/float-choices
  versions: ">=11.8,<=13.5"
  mode: optimized
  run:
    rows:
      fmax-of-fmin/edge/run: 0x00000000 0x00000000 0x3f800000 0x00000000 0x00000001 0x00000000
        0x3f000000 0x3f800000
  reason: *clamp

- case: arithmetic/float-tautologies
  versions: ">=11.8,<=13.5"
  mode: optimized
  run:
    rows:
      magnitude-not-negative/edge/run: 1 1 1 1 1 1 1 1
  reason: >
    ptxas folds the ordered comparison of a magnitude with zero to true, though it is false for a
    NaN.

- case: device-functions/double-to-integers
  versions: ">=11.8,<=13.3"
  mode: optimized
  run:
    rows:
      __double2ull_rn/edge/folded: 0 0 0 0 0 0 2 2 4503599627370496 4503599627370498
        18446744073709549568 0 9223372036854775808 0
  promise: "crt/device_functions.h, the conversions"
  reason: >
    ptxas folds cvt.rni.u64.f64 of 2^52 + 1, which is whole already, to 2^52 + 2.

- case: arithmetic/ptx-carry-after-shifting-all-bits-out
  versions: ">=11.8,<=13.3"
  mode: optimized
  run:
    rows:
      shifted-out: 65
  reason: >
    ptxas finds a carry in a sum with a value that two shifts have made zero.

- case: arithmetic/ptx-negation-is-shifted-then-added
  versions: ">=11.8,<=13.3"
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
  versions: ">=11.8,<=13.3"
  mode: optimized
  run:
    rows:
      byte: 1 1
      half: 0 0
  reason: >
    When the result of prmt is narrowed, ptxas loses a byte that is filled with a sign.

- case: arithmetic/ptx-saturated-difference-is-added-back
  versions: ">=11.8,<=13.3"
  mode: optimized
  run:
    rows:
      saturated: -1073741819
  reason: >
    ptxas cancels a saturating subtraction against the addition that follows it.

- case: arithmetic/ptx-signed-shift-is-compared-without-sign
  versions: ">=11.8,<=13.3"
  mode: optimized
  run:
    rows:
      signed: 1
  reason: >
    ptxas folds an unsigned comparison as if a signed shift had brought in zeros.

- case: arithmetic/ptx-unsigned-maximum-meets-signed-minimum
  versions: ">=12.0,<=13.3"
  mode: optimized
  run:
    rows:
      clamped: 0 0
  reason: >
    ptxas folds a signed minimum with 0 as if the unsigned maximum before it could not be negative.
