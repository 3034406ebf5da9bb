# NVRTC shares its front end, optimiser and ptxas with nvcc, and gives the same wrong outcomes.

- case: language/member-of-specialization-defined-outside
  versions: ">=13.1,<=13.2"
  build:
    error:
      says: declaration is incompatible with "Variable<Variable<View<Element>>::Viewed> &Variable<View<Element>>::operator=\(const Variable<View<Element>>::Source &\)" \(declared at line 29\)
  reason: >
    The front end does not match the definition with its declaration, which spells the same types
    through aliases.
  report: https://github.com/MuGdxy/muda/issues/74

- case: language/friend-after-abbreviated-friend-template
  versions: ">=12.0,<=13.3"
  build:
    error:
      says: no operator "==" matches these operands
  reason: >
    The front end does not find the friend that is defined after a friend with a constrained auto
    parameter.
  report: https://offlinew.com/q/q/4098415682

- case: language/explicit-conversion-to-aggregate
  versions: ">=12.0"
  variants:
    - cxx20
  build:
    error:
      says: no suitable conversion function from "const Tuple<int>" to "int" exists
  reason: >
    In C++20 the front end initialises the aggregate's first member from the argument, and overlooks
    the explicit conversion.
  report: https://github.com/jfalcou/kumi/pull/246

- case: language/constraint-reads-variable-template-member
  versions: ">=13.2"
  build:
    error:
      says: template constraint not satisfied
    follow-on:
      - says: no instance of constructor "View<Element, Rank>::View \[with Element=const int, Rank=1\]" matches the argument list
  reason: >
    The front end finds the constraint unsatisfied, though the variable template's member has the
    value asked for.
  report: https://github.com/TRIQS/nda/issues/139

- case: language/static-member-template-of-incomplete-type
  versions: ">=12.0"
  build:
    error:
      says: variable cannot have incomplete type "Registry::Undefined"
  reason: >
    The front end wants a complete type for a static member template that is declared and never
    defined.
  report: https://github.com/CODARcode/MGARD/issues/252

- case: arithmetic/chains-of-minimum-and-maximum
  versions: ">=13.1,<=13.3"
  arch: '>=90'
  mode: optimized
  run:
    stdout: |
      near=20 clamped=61
  reason: >
    ptxas merges two minima or maxima into one instruction of three operands, and drops the negation
    of one.
  report: https://github.com/pytorch/pytorch/issues/190973

- case: fuzz/choice-between-zeros
  versions: ">=11.2,<=13.5"
  mode: optimized
  run:
    stdout: |
      0
  promise: ISO C++, [expr.cond]
  reason: >
    The optimiser turns a choice between a value and -0 into a maximum, which prefers +0.

- case: fuzz/square-of-24-bits-is-negative
  versions: ">=11.2,<=13.2"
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

- case: arithmetic/compound-arithmetic
  versions: ">=12.0,<=13.5"
  run:
    rows:
      subtract/bool.i32/folded: 63 0
      divide/u8.i16/folded: 0 0 0
      divide/u16.i32/folded: 0 1 0
      divide/i32.u64/folded: -2147483647 32768 0
      divide/bool.i32/folded: 0 -1
  reason: >
    When the front end evaluates a compound assignment of mixed types itself, it misses the
    conversions: an unsigned short can become -32766, and a bool 63.

- case: arithmetic/compound-bit-operations
  versions: ">=12.0,<=13.5"
  run:
    rows:
      bitor/u16.i32/folded: -32766 -2147483392 -1599995985
      bitor/bool.i32/folded: 0 117
      bitxor/u8.i16/folded: 131 31171 32683
      bitxor/u16.i32/folded: 862253441 2147450880 -2147461803
      bitxor/bool.i32/folded: -64 0
  reason: >
    When the front end evaluates a compound assignment of mixed types itself, it misses the
    conversions: an unsigned short can become -32766, and a bool 63.

- case: arithmetic/dot-products-by-hand
  versions: ">=11.2,<=13.5"
  mode: optimized
  run:
    rows:
      near-limit/i8.i8.i64/called: -2147451136 2147483520 449631837
      near-limit/i8.i8.i64/stored: -2147451136 2147483520 449631837
      near-limit/u8.i8.i64/called: 2147450624 2147450752 2956975968
      near-limit/u8.i8.i64/stored: 2147450624 2147450752 2956975968
      near-limit/i16.i8.i64/called: -2139095296 2147483520 1732790051
      near-limit/i16.i8.i64/stored: -2139095296 2147483520 1732790051
      near-limit/i16.u8.i64/called: 2139094784 2147483264 2754306600
      near-limit/i16.u8.i64/stored: 2139094784 2147483264 2754306600
      four/i8.i8.i32.i64/stored: -2147467037 2147465471 205937330
      four/i8.u8.i32.i64/stored: 2147467235 -2147469057 2848198101
      halves-by-low-bytes/i16.i8.i32.i64/called: -2143289343 2143289472 3878197213
      halves-by-low-bytes/i16.i8.u32.u64/called: 18446744071566262273 2143289472 3878197213
      halves-by-low-bytes/u16.i8.i32.i64/stored: 2143289345 2143289472 2835584868
      halves-by-low-bytes/u16.i8.u32.u64/stored: 2143289345 2143289472 2835584868
      halves-by-high-bytes/i16.i8.i32.i64/stored: 2146992127 -2146992143 27378369
      halves-by-high-bytes/i16.i8.u32.u64/stored: 2146992127 18446744071562559473 27378369
      halves-by-high-bytes/u16.i8.i32.i64/called: -2146992129 -2146992143 2251579704
      halves-by-high-bytes/u16.i8.u32.u64/called: 18446744071562559487 18446744071562559473 2251579704
  reason: >
    The optimiser turns a 64-bit sum of narrow products into a 32-bit dot product instruction, and
    widens the result after it has wrapped.

- case: arithmetic/double-choices
  versions: ">=11.8,<=13.5"
  mode: optimized
  run:
    rows:
      fmax-of-fmin/edge/run: 0x0000000000000000 0x0000000000000000 0x3ff0000000000000 0x0000000000000000 0x0000000000000001 0x0000000000000000 0x3fe0000000000000 0x3ff0000000000000
  reason: >
    ptxas takes the maximum before the minimum, or saturates, so a NaN gives 0 instead of 1.

- case: arithmetic/double-int128-casts
  versions: ">=12.8,<=13.5"
  run:
    rows:
      to-int128/edge/folded: 0 0 0 0 0 0 0 0 0 0 0 0 1 0 18446744073709551615 18446744073709551615 2 0 0 0 4503599627370495 0 4503599627370497 0 17023959187677249536 9223372036854774629 16140104860895805440 9223372036854775901 2085675631118385152 4611686018427388128
      to-int128/seeded/folded: 53395019738411200 0 15357582751280683552 103 40884221629298264 0 13629344845286165152 3
      to-int128/middle/folded: 9223372036854776000 0 9223372036854775808 18446744073709551615 384 1 18446744073709551232 18446744073709551614 18446744073709550000 0 4384 1 47380769390592 120259084288 18446696692940161024 18446743953450467327
      to-uint128/edge/folded: 0 0 0 0 0 0 0 0 0 0 0 0 1 0 2 0 0 0 4503599627370495 0 4503599627370497 0 17465886351067971584 18446744073709549801 0 0 2306639212813746176 9223372036854775714 0 0
      to-uint128/seeded/folded: 13234418533038768128 64296869667 6331734625124171776 66487239 3758875988102635 0 15046928219636760576 4275272621246458564
      to-uint128/middle/folded: 9223372036854775808 0 384 1 18446744073709549568 0 4384 1 47380769390592 120259084288
  reason: >
    The front end converts a large floating-point constant to a 128-bit integer as if from a rounded
    decimal form.

- case: arithmetic/extremes-of-sums
  versions: ">=12.8,<=13.3"
  mode: optimized
  arch: '>=90'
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

- case: arithmetic/extremes-of-sums
  versions: "12.6"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      negation/lesser.i32/stored: -2147483648 -2147483648 3554322513
      all-negated/lesser.i32/called: -2147483648 -2147483648 3356071186
      all-negated/greater.i32/called: -2147483648 -2147483647 3778650853
  reason: >
    ptxas merges two minima or maxima into one instruction of three operands, and drops the negation
    of one.

- case: arithmetic/float-choices
  versions: ">=11.8,<=13.5"
  mode: optimized
  run:
    rows:
      fmax-of-fmin/edge/run: 0x00000000 0x00000000 0x3f800000 0x00000000 0x00000001 0x00000000 0x3f000000 0x3f800000
  reason: >
    ptxas takes the maximum before the minimum, or saturates, so a NaN gives 0 instead of 1.

- case: arithmetic/float-int128-casts
  versions: ">=12.8,<=13.5"
  run:
    rows:
      to-int128/edge/folded: 0 0 0 0 0 0 0 0 0 0 0 0 1 0 18446744073709551615 18446744073709551615 2 0 0 0 8388607 0 8388609 0 2043722394236878848 9223371307161276622 2527067123839139840 9223372224447188751 7959838474935205888 4611685924631181432
      to-int128/seeded/folded: 16552369085606592512 8668 12715352067416260608 4059429387 16546817801306767360 2026002304290 4736909419820875776 258436989
      to-int128/middle/folded: 9223372000000000000 0 9223372036854775808 18446744073709551615 18446744000000000000 0 73709551616 18446744073709551615 18446743000000000000 0 1926290448384 1 15750477249494646784 120259086976 2696266824214904832 18446743953450464639
      to-uint128/edge/folded: 0 0 0 0 0 0 0 0 0 0 0 0 1 0 2 0 0 0 8388607 0 8388609 0 17963399344107290624 18446743156423639486 0 0 2043722394236878848 9223371307161276622 8658234306549776384 18446742072221467001 0 0
      to-uint128/seeded/folded: 11268036994993487872 1698708 16956283690714923008 346215487 17537824311631413248 124969094317597 294178080686080 0
      to-uint128/middle/folded: 9223372036854775808 0 18446744000000000000 0 18446742974197923840 0 1926290448384 1 15750477249494646784 120259086976
  reason: >
    The front end converts a large floating-point constant to a 128-bit integer as if from a rounded
    decimal form.

- case: arithmetic/float-tautologies
  versions: ">=11.8,<=13.5"
  mode: optimized
  run:
    rows:
      magnitude-not-negative/edge/run: 1 1 1 1 1 1 1 1
  reason: >
    ptxas folds the ordered comparison of a magnitude with zero to true, though it is false for a
    NaN.

- case: arithmetic/high-products
  versions: ">=11.8,<=13.2"
  mode: optimized
  run:
    rows:
      of-negation/i16/called: -16384 16383 3568814746
      of-negation/i16/stored: -16384 16383 3568814746
  reason: >
    ptxas computes neg.s16 and abs.s16 in 32 bits and does not wrap the result, so -32768 gives
    32768.

- case: arithmetic/int128-division
  versions: ">=11.8,<=13.3"
  mode: optimized
  run:
    rows:
      remainder/i128.T/folded: 0x00000000003259c3650fd2f98000d8ac 0x00000000000000007ffffffffffffffe
      remainder/u128.i64/folded: 0x00000000000001efd9417e51fd57570f 0x00000000000000000000000000000009
  reason: >
    The inlined 128-bit remainder of two constants is too small by a power of two. nvcc 13.5 writes
    the same PTX for it and is right, which points to ptxas.

- case: arithmetic/loop-counters-at-limits
  versions: ">=12.0,<=13.5"
  mode: optimized
  run:
    rows:
      exit-value/i8/called: 18446744073709551488 127 3254734689
      exit-value/u8/called: 128 127 635570236
      exit-value/i16/called: 18446744073709518848 32767 1159795120
      exit-value/u16/called: 32768 32767 2362408578
      exit-value/i32/called: 18446744071562067968 2147483647 43953407
      exit-value/u32/called: 2147483648 2147483647 4193720152
  reason: >
    The optimiser replaces a loop that ends early if its counter wraps by its first iteration.

- case: arithmetic/negated-operand-of-three-way-maximum
  versions: ">=12.6,<=13.3"
  mode: optimized
  arch: '>=90'
  run:
    rows:
      maximum/first: 32 3
      maximum/second: 32 3
      minimum/first: 2 -32
      minimum/second: 2 -32
  reason: >
    ptxas merges two minima or maxima into one instruction of three operands, and drops the negation
    of one.

- case: arithmetic/negated-short-wraps
  versions: ">=11.8,<=13.2"
  mode: optimized
  run:
    rows:
      negated: 32768 -32767 5
  reason: >
    ptxas computes neg.s16 and abs.s16 in 32 bits and does not wrap the result, so -32768 gives
    32768.

- case: arithmetic/ptx-carry-after-shifting-all-bits-out
  versions: ">=11.8,<=13.3"
  mode: optimized
  run:
    rows:
      shifted-out: '65'
  reason: >
    ptxas finds a carry in a sum with a value that two shifts have made zero.

- case: arithmetic/ptx-negation-is-shifted-then-added
  versions: ">=11.8,<=13.3"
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
      saturated: '-1073741819'
  reason: >
    ptxas cancels a saturating subtraction against the addition that follows it.

- case: arithmetic/ptx-signed-shift-is-compared-without-sign
  versions: ">=11.8,<=13.3"
  mode: optimized
  run:
    rows:
      signed: '1'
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

- case: arithmetic/shift-chains
  versions: ">=11.8,<=13.2"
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

- case: arithmetic/weighted-sums-of-narrow-values
  versions: ">=12.4,<=13.5"
  mode: optimized
  run:
    rows:
      wide/i8.i32/called: 2147482624 2147483389 3964533384
      wide/i8.i32/stored: 2147482624 2147483389 3964533384
      wide/u8.u32/called: 2147484672 2147484669 2796096021
      wide/u8.u32/stored: 2147484672 2147484669 2796096021
      wide/i16.i32/called: 2147221504 2147418109 1764223343
      wide/i16.i32/stored: 2147221504 2147418109 1764223343
      wide/i16.u32/called: 2147221504 2147418109 1764223343
      wide/i16.u32/stored: 2147221504 2147418109 1764223343
      wide/u16.u32/called: 2147745792 2147745789 3559912303
      wide/u16.u32/stored: 2147745792 2147745789 3559912303
      wide-unsigned/i8.i32/called: 2147425408 2147476408 517917737
      wide-unsigned/i8.i32/stored: 2147425408 2147476408 517917737
      wide-unsigned/u8.u32/called: 2147541888 2147541688 13286463
      wide-unsigned/u8.u32/stored: 2147541888 2147541688 13286463
      wide-unsigned/i16.i32/called: 2132574208 2145681208 2735379629
      wide-unsigned/i16.i32/stored: 2132574208 2145681208 2735379629
      wide-unsigned/i16.u32/called: 2132574208 2145681208 2735379629
      wide-unsigned/i16.u32/stored: 2132574208 2145681208 2735379629
      wide-unsigned/u16.u32/called: 2162393088 2162392888 2310979387
      wide-unsigned/u16.u32/stored: 2162393088 2162392888 2310979387
      one-wide/i8.i32/called: 2147482624 2147483389 3964533384
      one-wide/i8.i32/stored: 2147482624 2147483389 3964533384
      one-wide/u8.u32/called: 2147484672 2147484669 2796096021
      one-wide/u8.u32/stored: 2147484672 2147484669 2796096021
      one-wide/i16.i32/called: 2147221504 2147418109 1764223343
      one-wide/i16.i32/stored: 2147221504 2147418109 1764223343
      one-wide/i16.u32/called: 2147221504 2147418109 1764223343
      one-wide/i16.u32/stored: 2147221504 2147418109 1764223343
      one-wide/u16.u32/called: 2147745792 2147745789 3559912303
      one-wide/u16.u32/stored: 2147745792 2147745789 3559912303
      three-wide/i8.i32/called: 2147481728 2147482493 3400192589
      three-wide/i8.i32/stored: 2147481728 2147482493 3400192589
      three-wide/u8.u32/called: 2147485568 2147485565 2142818213
      three-wide/u8.u32/stored: 2147485568 2147485565 2142818213
      three-wide/i16.i32/called: 2146992128 2147188733 2819971561
      three-wide/i16.i32/stored: 2146992128 2147188733 2819971561
      three-wide/u16.u32/called: 2147975168 2147975165 1406797689
      three-wide/u16.u32/stored: 2147975168 2147975165 1406797689
      constant-addend/i8/called: 2147482623 2147483388 2264305210
      constant-addend/i8/stored: 2147482623 2147483388 2264305210
      constant-addend/i16/called: 2147221503 2147418108 2017232326
      constant-addend/i16/stored: 2147221503 2147418108 2017232326
  reason: >
    The optimiser turns a 64-bit sum of narrow products into a 32-bit dot product instruction, and
    widens the result after it has wrapped.

- case: arithmetic/wrapped-negation
  versions: ">=12.8,<=13.2"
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

- case: device-functions/double-bessel-any-order
  versions: ">=11.0,<=13.4"
  run:
    rows:
      yn/special/run: 0xfff8000000000000 0xfff0000000000000 0x7ff0000000000000 0xfff8000000000000 0x0000000000000000 0xfff8000000000000
      yn/special/folded: 0xfff8000000000000 0xfff0000000000000 0x7ff0000000000000 0xfff8000000000000 0x0000000000000000 0xfff8000000000000
  reason: >
    libdevice's yn(2, -0.0) is positive infinity, where its description lists negative infinity for
    both zeros.

- case: device-functions/double-to-integers
  versions: ">=11.8,<=13.3"
  mode: optimized
  run:
    rows:
      __double2ull_rn/edge/folded: 0 0 0 0 0 0 2 2 4503599627370496 4503599627370498 18446744073709549568 0 9223372036854775808 0
  reason: >
    ptxas folds cvt.rni.u64.f64 of 2^52 + 1, which is whole already, to 2^52 + 2.

- case: device-functions/dpx-two-way-extremes
  versions: ">=12.6,<=13.3"
  mode: optimized
  arch: '>=90'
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
  versions: ">=12.0,<=12.4"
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

- case: device-functions/extremes-and-magnitudes-chained
  versions: ">=12.6,<=13.3"
  mode: optimized
  arch: '>=90'
  run:
    rows:
      min/three/negated.i32/stored: -2147483648 -2147483648 3554322513
  reason: >
    ptxas merges two minima or maxima into one instruction of three operands, and drops the negation
    of one.

- case: device-functions/high-products
  versions: ">=11.8,<=13.3"
  mode: optimized
  run:
    rows:
      mulhi/invariant/called: 2147483648 2147483648 291603464
      umulhi/invariant/stored: 2147483648 2147483648 3495756428
  reason: >
    When ptxas unrolls a loop that adds the same high product each time, it drops some of the
    additions.

- case: memory-spaces/predicates-on-pointer-to-struct
  versions: ">=12.4,<=13.1"
  build:
    error: {says: Broken function found}
  reason: >
    The optimiser makes invalid code of an address-space predicate on a pointer to a struct, and
    stops.
  report: https://github.com/NVIDIA/cccl/issues/11028

- case: language/constrained-auto-partial-specialization
  versions: ">=12.0,<=12.4"
  build:
    error: {says: a template argument list is not allowed in a declaration of a primary template}
  reason: >
    The front end ignores the constraint on an auto parameter, and so takes the specialisation for
    the primary template.
  report: https://github.com/NVIDIA/cccl/issues/8138

- case: language/deduction-through-alias-template
  versions: ">=12.0,<=12.1"
  kind: unimplemented
  build:
    error: {says: 'argument list for alias template "Triple" is missing'}
    follow-on:
      - says: 'expected a ";"'
      - says: 'identifier "triple" is undefined'
  reason: This release deduces no arguments through an alias template.

- case: language/string-literal-operator-template
  versions: ">=12.0,<=12.1"
  kind: unimplemented
  build:
    error: {says: a literal operator template must have a template parameter list equivalent to}
    follow-on:
      - says: user-defined literal operator not found
  reason: This release has no literal operator templates with a parameter of class type.
  report: https://github.com/fmtlib/fmt/issues/3394

- case: language/overlapping-empty-member-initialized
  versions: "12.9"
  build: {crash: died of signal 11}
  reason: >
    The compiler crashes on the aggregate initialisation of an empty [[no_unique_address]] member.
  report: https://github.com/NVIDIA/cccl/issues/7111

- case: fuzz/bytes-of-wider-value-are-no-swap
  versions: ">=13.3,<=13.5"
  mode: optimized
  run:
    stdout: |
      0
  reason: >
    The optimiser takes two shifts of a 32-bit value for a swap of its low bytes, and loses the
    third byte.

- case: device-functions/simd-chains
  versions: ">=12.4,<=12.9"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      lesser-of-difference/2/u16/stored: 32768 32768 1046241784
      three-addends/2/u16/stored: 32767 32766 4127166884
  reason: >
    Where only the low half of add.u16x2 is used, ptxas puts 0 in the place of a constant operand.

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
  reason: >
    Where only the low half of add.u16x2 is used, ptxas puts 0 in the place of a constant operand.

- case: device-functions/simd-wrapping-halves
  versions: ">=12.0,<=13.0"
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
  reason: >
    Where only the low half of add.u16x2 is used, ptxas puts 0 in the place of a constant operand.

- case: device-functions/simd-wrapping-halves
  versions: ">=12.4,<=12.9"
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
  reason: >
    Where only the low half of add.u16x2 is used, ptxas puts 0 in the place of a constant operand.

- case: device-functions/simd-wrapping-halves
  versions: ">=12.4,<=13.0"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vadd2/constant/0x00007fff.extended/folded: 32767 32767 32767
      vsub2/constant/0x00007fff.byte/folded: 1 1 1
  reason: >
    Where only the low half of add.u16x2 is used, ptxas puts 0 in the place of a constant operand.

- case: device-functions/simd-wrapping-halves
  versions: ">=12.6,<=13.0"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vadd2/constant/0x00007fff.byte/folded: 0 -1 -1
      vadd2/constant/0x12340000.byte/folded: 0 0 20
  reason: >
    Where only the low half of add.u16x2 is used, ptxas puts 0 in the place of a constant operand.

- case: device-functions/simd-wrapping-halves
  versions: ">=12.6,<=12.9"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vsub2/constant/0xffff8000.byte/folded: 1 1 1
  reason: >
    Where only the low half of add.u16x2 is used, ptxas puts 0 in the place of a constant operand.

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
  reason: >
    Where only the low half of add.u16x2 is used, ptxas puts 0 in the place of a constant operand.

- case: language/array-new-keeps-to-its-allocation
  versions: ">=12.8,<=13.5"
  run:
    rows:
      constructor: 9 8
  reason: >
    For a class with a constructor and a trivial destructor, new[] in device code writes the count of
    elements to the 8 bytes before its allocation.
