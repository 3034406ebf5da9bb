# Wrong arithmetic and intrinsics of NVRTC 11.0 to 12.8.

- case: arithmetic/absolute-differences
  versions: ">=12.0,<=12.2"
  run:
    rows:
      signed-accumulated/u8.u32/folded: 8388724 202248557 240
      signed-accumulated/u16.u64/folded: 9223372036854776063 33593
  promise: "ISO C++, [conv.integral]"
  reason: &narrowing >
    When the front end evaluates a call itself, it does not cut a value that is cast to a narrower
    signed type, or extend its sign: (unsigned short)(signed char)1000 stays 1000.

- case: arithmetic/byte-swaps-and-shuffles
  versions: ">=12.0,<=12.2"
  run:
    rows:
      swap-two/i16.u64/folded: 16718591 16750335 8388736
      swap-with-sign/i16.u64/folded: 6717798 4352 4294967194
  promise: "ISO C++, [conv.integral]"
  reason: *narrowing

- case: arithmetic/dot-products-by-hand
  versions: ">=12.0,<=12.2"
  run:
    rows:
      four/i8.i8.u32.u32/folded: 3791622413 4236671492
      four/i8.u8.u32.u32/folded: 1099366543 13627777
      plain-sum/i8.i8.u32.u32/folded: 16809918 8421761
      plain-sum/i8.u8.u32.u32/folded: 42012305 2147647884
      halves-by-low-bytes/i16.i8.u32.u32/folded: 1069645950 4186181619
      halves-by-low-bytes/i16.i8.u32.u64/folded: 2306402115114947421 7518910029230081874
      halves-by-low-bytes/u16.i8.u32.u32/folded: 134381327 2239852800
      halves-by-low-bytes/u16.i8.u32.u64/folded: 277029552128 3221291007
      halves-by-high-bytes/i16.i8.u32.u32/folded: 1073709055 16744319
      halves-by-high-bytes/i16.i8.u32.u64/folded: 826768654718 11239782101093
      halves-by-high-bytes/u16.i8.u32.u32/folded: 645915619 1576733
      halves-by-high-bytes/u16.i8.u32.u64/folded: 2180845299 1078034303
  promise: "ISO C++, [conv.integral]"
  reason: *narrowing

- case: arithmetic/extension-chains
  versions: ">=12.0,<=12.2"
  run:
    rows:
      casts/i8.u16/folded: 1000 36139 24715
      casts/i8.u32/folded: 4294967292 2048439176 85691691
      casts/i16.u32/folded: 2984559444 0 4294967231
      casts/i8.bool/folded: 1 1
  promise: "ISO C++, [conv.integral]"
  reason: *narrowing

- case: arithmetic/field-extraction
  versions: ">=12.0,<=12.2"
  run:
    rows:
      signed-byte/u32/folded: 4294861335 6 184
      signed-byte/u64/folded: 1083915662 128
  promise: "ISO C++, [conv.integral]"
  reason: *narrowing

- case: arithmetic/logical-operators
  versions: ">=12.0,<=12.2"
  run:
    rows:
      low-part/i16/folded: 1 1
      low-part/i64/folded: 1 1
  promise: "ISO C++, [conv.integral]"
  reason: *narrowing

- case: arithmetic/loop-counters-at-limits
  versions: ">=12.0,<=12.2"
  run:
    rows:
      until-equal/i16/folded: 30064770396 5 81930
      widened-offset/i16/folded: 34359738356 17179738112 362908
      exit-value/i8/folded: 96 10 4294967231
      eight-turns/i8/folded: 4324044445 83885092561903 83885031233764
      eight-turns/i16/folded: 83885044124421 16776142722045 83884868538882
  promise: "ISO C++, [conv.integral]"
  reason: *narrowing

- case: arithmetic/packing-and-unpacking
  versions: ">=12.0,<=12.2"
  run:
    rows:
      multiply-parts/u16.16.i8/folded: 16679040 1298732 16695105
      multiply-parts/u32.32.i8/folded: 8819720102144860 3011368554231110 72057589591965705
      multiply-parts/u32.32.i16/folded: 273654319947932 18973525884615 281470677549120
      multiply-parts/u64.64.i16/folded: 1065353089 0 -5968965079736731027
      multiply-parts/u64.64.i32/folded: -137438953440 3049560519017382997 -38654705655
      order-parts/u64.64.i32/folded: 0 0
  promise: "ISO C++, [conv.integral]"
  reason: *narrowing

- case: arithmetic/shift-chains
  versions: ">=12.0,<=12.2"
  run:
    rows:
      scaled-difference/i16/folded: 18446744004990198519 18446744073709060110 18446744073708994561
  promise: "ISO C++, [conv.integral]"
  reason: *narrowing

- case: arithmetic/wrapped-negation
  versions: ">=12.0,<=12.2"
  run:
    rows:
      scaled/i8/folded: 4294967256000 104000 4294967211000
      scaled/i16/folded: 4294967286000 129000 1722000
  promise: "ISO C++, [conv.integral]"
  reason: *narrowing

- case: device-functions/simd-chains
  versions: ">=12.0,<=12.2"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      greater-of-step/2/u16/stored: 32768 32767 3402820944
  reason: &low-half >
    Where only the low half of add.u16x2 is used, ptxas puts 0 in the place of a constant operand.

- case: device-functions/simd-wrapping-halves
  versions: ">=12.0,<=12.2"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vadd2/constant/0x00007fff.extended/folded: 32767 3 32767
  reason: *low-half

- case: device-functions/simd-wrapping-halves
  versions: ">=12.0,<=12.4"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vadd2/constant/0x00007fff.byte/folded: -1 -1 -1
      vadd2/constant/0x12340000.byte/folded: 0 0 0
  reason: *low-half

- case: device-functions/simd-wrapping-halves
  versions: ">=12.0,<=12.8"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vadd2/constant/0x00010001.byte/called: 0 -1 1866841637
      vadd2/constant/0x00010001.byte/stored: 0 -1 1866841637
      vadd2/constant/0x00007fff.byte/called: 0 -1 1866841637
      vadd2/constant/0x00007fff.byte/stored: 0 -1 1866841637
  reason: *low-half

- case: device-functions/simd-wrapping-halves
  versions: "12.4"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vsub2/constant/0xffff8000.byte/folded: -1 -1 -1
  reason: *low-half

- case: device-functions/simd-wrapping-halves
  versions: ">=12.4,<=12.8"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vsub2/variable/byte/called: -1 -2 4062622337
      vsub2/variable/byte/stored: -1 -2 4062622337
      vsub2/constant/0x00010001.byte/called: 1 0 3311577444
      vsub2/constant/0x00010001.byte/stored: 1 0 3311577444
      vsub2/constant/0xffff8000.byte/called: 1 0 3311577444
      vsub2/constant/0xffff8000.byte/stored: 1 0 3311577444
      vsub2/constant/0x12340000.byte/called: 1 0 3311577444
      vsub2/constant/0x12340000.byte/stored: 1 0 3311577444
  reason: *low-half

- case: device-functions/dpx-extremes-of-sums
  versions: ">=12.0,<=12.2"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      viaddmin_s16x2/low-half/folded: 23864 2
      viaddmax_s16x2/low-half/folded: -1 127
      viaddmin_u16x2/low-half/folded: 6802 16512
      viaddmax_u16x2/low-half/folded: 15982 -32768
      viaddmin_s16x2_relu/low-half/folded: 0 946
      viaddmax_s16x2_relu/low-half/folded: 0 0
  reason: &low-half-of-extreme >
    Where only the low half of a packed minimum or maximum is used, ptxas puts 0 in the place of a
    constant operand.

- case: device-functions/dpx-three-way-extremes
  versions: ">=12.0,<=12.2"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vimin3_s16x2/low-half/folded: 16384 1
      vimin3_u16x2/low-half/folded: -32244 255
      vimax3_u16x2/low-half/folded: -17513 -6341
  reason: *low-half-of-extreme

- case: device-functions/dpx-two-way-extremes
  versions: ">=12.0,<=12.2"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vimin_s16x2_relu/low-half/folded: 32766 0 0
      vimax_s16x2_relu/low-half/folded: 26270 1 0
  reason: *low-half-of-extreme

- case: device-functions/simd-extremes
  versions: ">=12.0,<=12.2"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vmins2/low-lane/folded: 255 -31662
      vminu2/low-lane/folded: 0 0
      vmaxu2/low-lane/folded: 255 11932 -32767
      vmins2/low-lane-of-constant/called: -32768 0 2492979199
      vmins2/low-lane-of-constant/stored: -32768 0 2492979199
      vmins2/low-lane-of-constant/folded: -19208 -32768 257
      vminu2/low-lane-of-constant/called: 0 0 1338405516
      vminu2/low-lane-of-constant/stored: 0 0 1338405516
      vminu2/low-lane-of-constant/folded: 0 0 0
      vmaxs2/low-lane-of-constant/called: 0 32767 1154325923
      vmaxs2/low-lane-of-constant/stored: 0 32767 1154325923
      vmaxs2/low-lane-of-constant/folded: 20287 20287 5043
      vmaxu2/low-lane-of-constant/called: -32768 32767 4922790
      vmaxu2/low-lane-of-constant/stored: -32768 32767 4922790
      vmaxu2/low-lane-of-constant/folded: 257 257 -32768
  reason: *low-half-of-extreme

- case: device-functions/dpx-three-way-extremes
  versions: ">=12.0,<=12.1"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vimin3_s16x2/constant/folded: 2863294267 98302
      vimin3_s16x2/negated/folded: 3839931826 4294952644
      vimin3_s16x2_relu/negated/folded: 1576992768 0
      vimax3_s16x2_relu/constant/folded: 4014418049 3221012221
      vimax3_s16x2_relu/negated/folded: 16744447 0
  reason: &three-way >
    In a packed minimum or maximum of three operands, ptxas replaces the high half of a constant by
    the sign of its low half.

- case: device-functions/simd-chains
  versions: ">=12.0,<=12.1"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      greatest/2/u32/folded: 32767 65536
  reason: *three-way

# In the folded rows it also swaps the operands, as below.
- case: device-functions/dpx-two-way-extremes
  versions: ">=12.0,<=12.2"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vibmin_s16x2/with/variable.all/folded: 5 17179608063 9092071430
      vibmin_s16x2/with/variable.low/folded: 130978 510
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

- case: device-functions/dpx-two-way-extremes
  versions: ">=12.0,<=12.2"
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

- case: device-functions/dpx-two-way-extremes
  versions: "12.4"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vibmax_s16x2/with/variable.high-predicate/folded: 1427748602 2056317958
      vibmax_s16x2/with/constant.high-predicate/folded: 98304 2056317958 1643086348
  reason: >
    Where only the high predicate of a packed maximum of constants is used, ptxas leaves out the
    high halves of the constants.

- case: device-functions/bfloat16-operators
  versions: ">=12.6,<=12.8"
  mode: optimized
  run:
    rows:
      add2/edge/folded: 0x3f80 0x3f82 0xbf80 0x3f80 0x3f80 0xbf80 0x0000 0x0000 0x0000 0x7f80 0xff80
        0x007f
      sub2/edge/folded: 0x3f80 0x3f82 0xbf80 0x3f80 0x3f80 0xbf80 0x0000 0x0000 0x0000 0x7f80 0xff80
        0x007f
  reason: &negative-zero >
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
  reason: *negative-zero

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
  reason: *negative-zero

- case: device-functions/half-operators
  versions: ">=12.6,<=12.8"
  mode: optimized
  run:
    rows:
      add2/edge/folded: 0x3c00 0x3c02 0xbc00 0x3c00 0x3c00 0xbc00 0x0000 0x0000 0x0000 0x7c00 0xfc00
        0x03ff
      sub2/edge/folded: 0x3c00 0x3c02 0xbc00 0x3c00 0x3c00 0xbc00 0x0000 0x0000 0x0000 0x7c00 0xfc00
        0x03ff
  reason: *negative-zero

- case: device-functions/half-signs-and-extremes
  versions: ">=12.6,<=12.8"
  mode: optimized
  run:
    rows:
      __hmin2/edge/folded: 0x3c00 0x3c00 0xc000 0x8000 0x8000 0x8001 0x7bff 0xfc00 0x3c00 0xbc00
        0xbc00 0x7fff 0x0000 0x8000
      __hmin2_nan/edge/folded: 0x3c00 0x3c00 0xc000 0x8000 0x8000 0x8001 0x7bff 0xfc00 0x3c00 0x7fff
        0x7fff 0x7fff 0x0000 0x8000
  reason: *negative-zero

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
  reason: *negative-zero

- case: arithmetic/clamps
  versions: "11.2"
  mode: optimized
  run:
    rows:
      byte-by-mask/i64/stored: 0 1 628881472
  reason: &bit-field >
    The back end turns a signed 64-bit shift and a mask into bfe.u64, though the mask keeps copies
    of the sign.

- case: arithmetic/division-by-powers-of-two
  versions: "11.2"
  mode: optimized
  run:
    rows:
      by-bias/i64/called: -1152921504606846976 1152921504606846975 2525077561
  reason: *bit-field

- case: arithmetic/field-extraction
  versions: "11.2"
  mode: optimized
  run:
    rows:
      shift-and-mask/i64.40.31/stored: 8388608 8388607 3395562140
      shift-and-mask/i64.60.8/called: 8 7 3128130129
  reason: *bit-field

- case: arithmetic/double-constant-powers
  versions: "11.0"
  run:
    rows:
      pow/0.5/special/run: 0x0000000000000000 0x8000000000000000 0x7ff0000000000000
        0xfff0000000000000 0x7ff8000000000000
      pow/-0.5/special/run: 0x7ff0000000000000 0xfff0000000000000 0x0000000000000000
        0x8000000000000000 0x7ff8000000000000
  reason: &odd-half >
    libdevice's pow takes 0.5 and -0.5 for odd integers, so it keeps the sign of -0 and of negative
    infinity.

- case: device-functions/double-exponentials
  versions: "11.0"
  run:
    rows:
      pow/special/run: 0x7ff0000000000000 0xfff0000000000000 0x7ff0000000000000 0x0000000000000000
        0x8000000000000000 0x8000000000000000 0x3ff0000000000000 0x3ff0000000000000
        0x3ff0000000000000 0x3ff0000000000000 0x3ff0000000000000 0xfff8000000000000
        0x0000000000000000 0x7ff0000000000000 0x7ff0000000000000 0x0000000000000000
        0xfff0000000000000 0x8000000000000000 0x7ff0000000000000 0x0000000000000000
        0x7ff0000000000000 0x0000000000000000 0x7ff8000000000000 0x7ff8000000000000
  reason: *odd-half

- case: arithmetic/float-sign-idioms
  versions: "11.0"
  mode: optimized
  run:
    rows:
      times-truth/edge/run: 0x00000000 0x00000000 0x7f800000 0x00000000 0x00000000 0x00000000
        0x3f800001 0x00000000
      times-truth/edge/folded: 0x00000000 0x80000000 0x7f800000 0x80000000 0x00000000 0x80000000
        0x3f800001 0x80000000
  reason: >
    The optimiser turns a product with a truth value into a choice between the other factor and 0,
    which is wrong for a negative number, an infinity and a NaN.

- case: device-functions/loads-with-cache-hints
  versions: "11.0"
  mode: optimized
  run:
    rows:
      ldlu/after-store: 0 0
      ldcv/after-store: 0 0
  reason: >
    The optimiser takes __ldlu and __ldcv not to read memory, so it merges two of them across a
    store and drops the store before them.

- case: arithmetic/double-sign-idioms
  versions: "11.0"
  mode: optimized
  run:
    rows:
      times-truth/edge/run: 0x0000000000000000 0x0000000000000000 0x7ff0000000000000
        0x0000000000000000 0x0000000000000000 0x0000000000000000 0x3ff0000000000001
        0x0000000000000000
      times-truth/edge/folded: 0x0000000000000000 0x8000000000000000 0x7ff0000000000000
        0x8000000000000000 0x0000000000000000 0x8000000000000000 0x3ff0000000000001
        0x8000000000000000
  reason: >
    The optimiser turns a product with a truth value into a choice between the other factor and 0,
    which is wrong for a negative number, an infinity and a NaN.
