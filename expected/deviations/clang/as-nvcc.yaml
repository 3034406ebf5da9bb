# Where clang gives the same wrong values as nvcc or NVRTC, whose ptxas and libdevice it uses.

- case: arithmetic/extremes-of-sums
  versions: ">=18,<=20"
  cuda: ">=12.1,<=12.6"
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
  versions: ">=18,<=20"
  cuda: ">=12.1,<=12.6"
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

- case: device-functions/double-to-integers
  versions: ">=18,<=19"
  cuda: ">=12.1,<=12.4"
  mode: optimized
  run:
    rows:
      __double2ull_rn/edge/folded: 0 0 0 0 0 0 2 2 4503599627370496 4503599627370498
        18446744073709549568 0 9223372036854775808 0
  promise: >-
    crt/device_functions.h, the conversions
  reason: >
    ptxas folds cvt.rni.u64.f64 of 2^52 + 1, which is whole already, to 2^52 + 2.

- case: device-functions/extremes-and-magnitudes-chained
  versions: "23"
  cuda: "12.9"
  mode: optimized
  run:
    rows:
      min/with-own-negation/i32/called: -2147483648 -2147483648 822312332
      max/with-own-negation/i32/called: -2147483648 2147483647 427338789
  reason: >
    ptxas merges two minima or maxima into one instruction of three operands, and drops the negation
    of one.

- case: device-functions/dpx-three-way-extremes
  versions: "18"
  cuda: "12.1"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vimin3_s16x2/constant/folded: 2863294267 98302
      vimin3_s16x2/negated/folded: 3839931826 4294952644
      vimin3_s16x2_relu/negated/folded: 1576992768 0
      vimax3_s16x2_relu/constant/folded: 4014418049 3221012221
      vimax3_s16x2_relu/negated/folded: 16744447 0
  reason: >
    In a packed minimum or maximum of three operands, ptxas replaces the high half of a constant by
    the sign of its low half.

- case: device-functions/dpx-two-way-extremes
  versions: "18"
  cuda: "12.1"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vibmin_s16x2/with/variable.all/folded: 5 17179608063 9092071430
      vibmin_s16x2/with/constant.all/stored: 131073 131071 2791814236
      vibmin_s16x2/with/constant.all/folded: 14465 8589934592
      vibmin_s16x2/with/constant.low/stored: 65537 65535 1811774053
      vibmin_s16x2/with/constant.high-predicate/stored: 98304 32767 612991845
      vibmin_u16x2/with/variable.all/folded: 131068 5 131073
      vibmin_u16x2/with/variable.low/folded: 2 65533 90144
      vibmin_u16x2/with/constant.all/stored: 131068 131071 2681223069
      vibmin_u16x2/with/constant.all/folded: 5 131068
      vibmin_u16x2/with/constant.low/stored: 65534 65535 1248948611
      vibmin_u16x2/with/constant.high-predicate/stored: 98304 32767 1046217491
      vibmax_s16x2/with/constant.all/stored: 393214 131071 443334254
      vibmax_s16x2/with/constant.all/folded: 8589672458 131068 917502
      vibmax_s16x2/with/constant.low/stored: 65534 65535 1691866393
      vibmax_s16x2/with/constant.low/folded: 52540 65535 65534
      vibmax_s16x2/with/constant.high-predicate/stored: 98304 32767 153654057
      vibmax_u16x2/with/variable.all/folded: 66977794 9425870979
      vibmax_u16x2/with/variable.low/folded: 65537 104234 93685
      vibmax_u16x2/with/variable.high-predicate/folded: 425714597 98304 2660285875
      vibmax_u16x2/with/constant.all/stored: 393219 131071 984497167
      vibmax_u16x2/with/constant.all/folded: 8589721634 12748024395
      vibmax_u16x2/with/constant.low/stored: 65537 65535 912475949
      vibmax_u16x2/with/constant.low/folded: 65534 54246 90144
      vibmax_u16x2/with/constant.high-predicate/stored: 98304 32767 2129443771
      vibmax_u16x2/with/constant.high-predicate/folded: 16809985 4294901761 2056317958
  reason: >
    In a packed minimum or maximum with predicates, ptxas shifts a constant operand right by 16
    bits.

- case: device-functions/bfloat16-operators
  versions: ">=20,<=21"
  cuda: ">=12.6,<=12.8"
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
  versions: ">=20,<=21"
  cuda: ">=12.6,<=12.8"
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
  versions: ">=20,<=21"
  cuda: ">=12.6,<=12.8"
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
  versions: ">=20,<=21"
  cuda: ">=12.6,<=12.8"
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
  versions: ">=20,<=21"
  cuda: ">=12.6,<=12.8"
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
  versions: ">=20,<=21"
  cuda: ">=12.6,<=12.8"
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

- case: device-functions/dpx-two-way-extremes
  versions: "19"
  cuda: "12.4"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vibmax_s16x2/with/variable.high-predicate/folded: 1427748602 2056317958
      vibmax_s16x2/with/constant.high-predicate/folded: 98304 2056317958 1643086348
  reason: >
    Where only the high predicate of a packed maximum of constants is used, ptxas leaves out the
    high halves of the constants.

- case: device-functions/dpx-two-way-extremes
  versions: "18"
  cuda: "12.1"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vibmin_s16x2/with/constant.high-predicate/folded: 458085253 1124294174 4294967295
      vibmin_u16x2/with/variable.high-predicate/folded: 1643086348 2147483648 2147614719
      vibmax_s16x2/with/variable.high-predicate/folded: 1427748602 69778327
      vibmax_s16x2/with/constant.high-predicate/folded: 98304 2056317958 16711681
  reason: >
    ptxas swaps the operands of a packed minimum or maximum whose first operand is a constant, so
    the predicates speak of the other one.

- case: debug/block-sync-after-a-lagging-lane
  versions: ">=18,<=23"
  cuda: ">=12.1,<=12.9"
  arch: "90"
  run:
    rows:
      group: "?"
  reason: >
    In a debug build, the sync of a block's or a grid's group lets a warp run ahead of the others,
    though __syncthreads holds. The PTX is right, so the fault is in ptxas or the GPU.
