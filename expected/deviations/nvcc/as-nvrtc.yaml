# Older releases give the same wrong values as NVRTC, or as clang with their ptxas.

- case: device-functions/loads-with-cache-hints
  versions: ">=11.8,<=12.2"
  mode: optimized
  run:
    rows:
      ldlu/after-store: 0 23
      ldcv/after-store: 0 24
  reason: >
    The optimiser drops a store that only __ldlu or __ldcv reads before the next store overwrites
    it.

- case: arithmetic/loop-counters-at-limits
  versions: "11.8"
  mode: optimized
  run:
    rows:
      exit-value/i8/folded: 5 10 18446744073709551523
      exit-value/u8/folded: 85 7 128
      exit-value/i16/folded: 8 18446744073709551615 9
      exit-value/u16/folded: 2883 32769 32775
      exit-value/i32/folded: 1431655772 18446744073709551614 18446744071562067968
      exit-value/u32/folded: 2147483648 4294967028 65542
  reason: >
    The optimiser replaces a loop that ends early if its counter wraps by its first iteration.

- case: device-functions/simd-saturating-sums
  versions: ">=11.8,<=12.2"
  mode: optimized
  run:
    rows:
      vsubus2/top-lane/stored: 0 0 2555130112
  reason: >
    The optimiser shifts the result of __vsubus2 right without its sign, though it was converted to
    int.

- case: arithmetic/weighted-sums-of-narrow-values
  versions: ">=11.8,<=12.2"
  mode: optimized
  run:
    rows:
      wide/u16.i32/called: 2147745792 2147745789 3559912303
      wide/u16.i32/stored: 2147745792 2147745789 3559912303
      wide/i16.i64/called: 262136 163838 3815252422
      wide/i16.i64/stored: 262136 163838 3815252422
      wide-unsigned/u16.i32/called: 2162393088 2162392888 2310979387
      wide-unsigned/u16.i32/stored: 2162393088 2162392888 2310979387
      wide-unsigned/i16.i64/called: -14909440 -1802440 150011313
      wide-unsigned/i16.i64/stored: -14909440 -1802440 150011313
      one-wide/u16.i32/called: 2147745792 2147745789 3559912303
      one-wide/u16.i32/stored: 2147745792 2147745789 3559912303
      one-wide/i16.i64/called: 262136 163838 3815252422
      one-wide/i16.i64/stored: 262136 163838 3815252422
      three-wide/u8.i32/called: 2147485568 2147485565 2142818213
      three-wide/u8.i32/stored: 2147485568 2147485565 2142818213
  reason: >
    The optimiser turns a 64-bit sum of narrow products into a 32-bit dot product instruction, and
    widens the result after it has wrapped.

- case: arithmetic/weighted-sums-of-narrow-values
  versions: "12.4"
  mode: optimized
  run:
    rows:
      wide/i16.i64/called: 262136 163838 3815252422
      wide/i16.i64/stored: 262136 163838 3815252422
      wide-unsigned/i16.i64/called: -14909440 -1802440 150011313
      wide-unsigned/i16.i64/stored: -14909440 -1802440 150011313
      one-wide/i16.i64/called: 262136 163838 3815252422
      one-wide/i16.i64/stored: 262136 163838 3815252422
  reason: >
    The optimiser turns a 64-bit sum of narrow products into a 32-bit dot product instruction, and
    widens the result after it has wrapped.

- case: arithmetic/extremes-of-sums
  versions: ">=11.8,<=12.6"
  mode: optimized
  run:
    rows:
      negation/lesser.i16/called: -32768 -32768 1496215276
      negation/lesser.i16/stored: -32768 -32768 1496215276
      negation/greater.i16/called: -32768 -32768 1723723198
      negation/greater.i16/stored: -32768 -32768 1723723198
      all-negated/lesser.i16/called: -32768 -32767 586003554
      all-negated/lesser.i16/stored: -32768 -32767 586003554
      all-negated/greater.i16/called: -32768 -32768 2092050609
      all-negated/greater.i16/stored: -32768 -32768 2092050609
      negated-result/lesser.i16/called: -32768 -32768 1621107732
      negated-result/lesser.i16/stored: -32768 -32768 1621107732
      negated-result/greater.i16/called: 5 5 1051245874
      negated-result/greater.i16/stored: 5 5 1051245874
  reason: >
    ptxas computes neg.s16 and abs.s16 in 32 bits and does not wrap the result, so -32768 gives
    32768.

- case: arithmetic/wrapped-negation
  versions: ">=11.8,<=12.6"
  mode: optimized
  run:
    rows:
      greater/i16/called: -32768 -32767 991076294
      greater/i16/stored: -32768 -32767 991076294
      lesser-of-both/i16/called: -32768 -32767 93401765
      lesser-of-both/i16/stored: -32768 -32767 93401765
  reason: >
    ptxas computes neg.s16 and abs.s16 in 32 bits and does not wrap the result, so -32768 gives
    32768.

- case: device-functions/simd-saturating-sums
  versions: ">=11.8,<=12.2"
  mode: optimized
  run:
    rows:
      vsubss2/whole/folded: 1967816704 2147451405 2867349767
      vsubss2/constant/called: 2147581952 2147516288 1789816901
      vsubss2/constant/folded: 2605269650 2147483649 2147680127
      vsubss2/from-zero/folded: 3775590939 2147418113 2147516415
  reason: >
    ptxas turns sub.sat.s32 of the constant -2^31 into a saturating addition of -2^31, so __vsubss2
    is wrong where a constant lane of its second operand is -32768.

- case: device-functions/bfloat16-operators
  versions: ">=12.6,<=12.8"
  mode: optimized
  run:
    rows:
      add2/edge/folded: 0x3f80 0x3f82 0xbf80 0x3f80 0x3f80 0xbf80 0x0000 0x0000 0x0000 0x7f80 0xff80
        0x007f
      sub2/edge/folded: 0x3f80 0x3f82 0xbf80 0x3f80 0x3f80 0xbf80 0x0000 0x0000 0x0000 0x7f80 0xff80
        0x007f
  reason: >
    Where both operands of a packed half or bfloat16 operation are constants with a -0, ptxas makes
    one of the zeros positive.

- case: device-functions/bfloat16-signs-and-extremes
  versions: ">=12.6,<=12.8"
  mode: optimized
  run:
    rows:
      __hmin2/edge/folded: 0x3f80 0x3f80 0xc000 0x8000 0x8000 0x8001 0x7f7f 0xff80 0x3f80 0xbf80
        0xbf80 0x7fff 0x0000 0x8000
      __hmin2_nan/edge/folded: 0x3f80 0x3f80 0xc000 0x8000 0x8000 0x8001 0x7f7f 0xff80 0x3f80 0x7fff
        0x7fff 0x7fff 0x0000 0x8000
  reason: >
    Where both operands of a packed half or bfloat16 operation are constants with a -0, ptxas makes
    one of the zeros positive.

- case: device-functions/bfloat16-sums
  versions: ">=12.6,<=12.8"
  mode: optimized
  run:
    rows:
      __hadd2/edge/folded: 0x3f80 0x3f82 0xbf80 0x3f80 0x3f80 0xbf80 0x0000 0x0000 0x0000 0x7f80
        0xff80 0x007f 0x7fff 0x7f80 0x7fff 0x3f80
      __hadd2_rn/edge/folded: 0x3f80 0x3f82 0xbf80 0x3f80 0x3f80 0xbf80 0x0000 0x0000 0x0000 0x7f80
        0xff80 0x007f 0x7fff 0x7f80 0x7fff 0x3f80
      __hsub2/edge/folded: 0x3f80 0x3f82 0xbf80 0x3f80 0x3f80 0xbf80 0x0000 0x0000 0x0000 0x7f80
        0xff80 0x007f 0x7fff 0xff80 0x7fff 0x3f80
      __hsub2_rn/edge/folded: 0x3f80 0x3f82 0xbf80 0x3f80 0x3f80 0xbf80 0x0000 0x0000 0x0000 0x7f80
        0xff80 0x007f 0x7fff 0xff80 0x7fff 0x3f80
  reason: >
    Where both operands of a packed half or bfloat16 operation are constants with a -0, ptxas makes
    one of the zeros positive.

- case: device-functions/half-operators
  versions: ">=12.6,<=12.8"
  mode: optimized
  run:
    rows:
      add2/edge/folded: 0x3c00 0x3c02 0xbc00 0x3c00 0x3c00 0xbc00 0x0000 0x0000 0x0000 0x7c00 0xfc00
        0x03ff
      sub2/edge/folded: 0x3c00 0x3c02 0xbc00 0x3c00 0x3c00 0xbc00 0x0000 0x0000 0x0000 0x7c00 0xfc00
        0x03ff
  reason: >
    Where both operands of a packed half or bfloat16 operation are constants with a -0, ptxas makes
    one of the zeros positive.

- case: device-functions/half-signs-and-extremes
  versions: ">=12.6,<=12.8"
  mode: optimized
  run:
    rows:
      __hmin2/edge/folded: 0x3c00 0x3c00 0xc000 0x8000 0x8000 0x8001 0x7bff 0xfc00 0x3c00 0xbc00
        0xbc00 0x7fff 0x0000 0x8000
      __hmin2_nan/edge/folded: 0x3c00 0x3c00 0xc000 0x8000 0x8000 0x8001 0x7bff 0xfc00 0x3c00 0x7fff
        0x7fff 0x7fff 0x0000 0x8000
  reason: >
    Where both operands of a packed half or bfloat16 operation are constants with a -0, ptxas makes
    one of the zeros positive.

- case: device-functions/half-sums
  versions: ">=12.6,<=12.8"
  mode: optimized
  run:
    rows:
      __hadd2/edge/folded: 0x3c00 0x3c02 0xbc00 0x3c00 0x3c00 0xbc00 0x0000 0x0000 0x0000 0x7c00
        0xfc00 0x03ff 0x7fff 0x7c00 0x7fff 0x3c00
      __hadd2_rn/edge/folded: 0x3c00 0x3c02 0xbc00 0x3c00 0x3c00 0xbc00 0x0000 0x0000 0x0000 0x7c00
        0xfc00 0x03ff 0x7fff 0x7c00 0x7fff 0x3c00
      __hsub2/edge/folded: 0x3c00 0x3c02 0xbc00 0x3c00 0x3c00 0xbc00 0x0000 0x0000 0x0000 0x7c00
        0xfc00 0x03ff 0x7fff 0xfc00 0x7fff 0x3c00
      __hsub2_rn/edge/folded: 0x3c00 0x3c02 0xbc00 0x3c00 0x3c00 0xbc00 0x0000 0x0000 0x0000 0x7c00
        0xfc00 0x03ff 0x7fff 0xfc00 0x7fff 0x3c00
  reason: >
    Where both operands of a packed half or bfloat16 operation are constants with a -0, ptxas makes
    one of the zeros positive.
