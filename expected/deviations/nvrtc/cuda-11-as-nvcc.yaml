# Faults that NVRTC 11.8 and its neighbours share with later releases of nvcc.

- case: memory-spaces/predicates-on-pointer-to-struct
  versions: ">=11.2,<=12.2"
  build:
    crash: 'LLVM ERROR: Broken function found, compilation aborted!'
  reason: &invalid-predicate >
    The optimiser makes invalid code of an address-space predicate on a pointer to a struct, and
    stops.
  report: https://github.com/NVIDIA/cccl/issues/11028

- case: memory-spaces/predicates-on-pointer-to-struct
  versions: "11.0"
  build:
    crash: Broken module found, compilation terminated!
  reason: *invalid-predicate
  report: https://github.com/NVIDIA/cccl/issues/11028

- case: language/friend-exception-specification-is-lazy
  versions: ">=11.0,<=12.0"
  build:
    error:
      says: incomplete type is not allowed
  reason: >
    The front end instantiates the friend's exception specification with the class, before anything
    needs it.
  report: https://github.com/NVIDIA/cccl/blob/004ad1986064aaa82892ed00d0dbda88b90fa6e6/thrust/thrust/device_reference.h

- case: language/false-static-assertion-in-discarded-branch
  versions: ">=11.0,<=13.0"
  kind: unimplemented
  build:
    error:
      says: static assertion failed
    follow-on:
      - says: static assertion failed with "no such width"
  reason: These releases check the assertion where the template is defined.
  report: https://github.com/OPM/opm-common/pull/4508

- case: language/static-member-template-of-incomplete-type
  versions: ">=11.0,<=11.8"
  build:
    error:
      says: variable cannot have incomplete type "Registry::Undefined"
  reason: >
    The front end wants a complete type for a static member template that is declared and never
    defined.
  report: https://github.com/CODARcode/MGARD/issues/252

- case: arithmetic/double-int128-casts
  versions: ">=11.6,<=12.6"
  run:
    rows:
      to-int128/edge/folded: 0 0 0 0 0 0 0 0 0 0 0 0 1 0 18446744073709551615 18446744073709551615 2 0 0 0 4503599627370495 0 4503599627370497 0 13118859983825403904 9223372036854774781 13240559642174554112 9223372036854775809 4156348142057947136 4611686018427387904
      to-int128/seeded/folded: 53395019738411200 0 15357582751280660552 103 40884221629298264 0 13629344845286162432 3
      to-int128/middle/folded: 9223372036854775808 0 9223372036854775808 18446744073709551615 4 1 18446744073709551612 18446744073709551614 18446744073709549570 0 4094 1 380769390592 120259084288 18446743692940161024 18446743953450467327
      to-uint128/edge/folded: 0 0 0 0 0 0 0 0 0 0 0 0 1 0 2 0 0 0 4503599627370495 0 4503599627370497 0 15557255525393498112 18446744073709549568 0 0 5206184431534997504 9223372036854775806 0 0
      to-uint128/seeded/folded: 13234390533038768128 64296869667 6331734658124171776 66487239 3758875988102635 0 608766666708877312 4275272621246458368
      to-uint128/middle/folded: 9223372036854775808 0 4 1 18446744073709549568 0 4094 1 380769390592 120259084288
  reason: >
    The front end converts a large floating-point constant to a 128-bit integer as if from a rounded
    decimal form.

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

- case: arithmetic/float-int128-casts
  versions: ">=11.6,<=12.6"
  run:
    rows:
      to-int128/edge/folded: 0 0 0 0 0 0 0 0 0 0 0 0 1 0 18446744073709551615 18446744073709551615 2 0 0 0 8388607 0 8388609 0 4040243227276607488 9223371486054635082 0 9223372036854775808 7888514907182727168 4611686018414669352
      to-int128/seeded/folded: 16555269085606592512 8668 14076280951930880000 4059429375 5959674766330691584 2026002317301 396677198692220928 258436992
      to-int128/middle/folded: 9223372037000000000 0 9223372036854775808 18446744073709551615 18446744070000000000 0 3709551616 18446744073709551615 18446742970000000000 0 2196290448384 1 6426917002379526144 120259084266 12019827071330025472 18446743953450467349
      to-uint128/edge/folded: 0 0 0 0 0 0 0 0 0 0 0 0 1 0 2 0 0 0 8388607 0 8388609 0 8080486454553214976 18446742972109270164 0 0 4040243227276607488 9223371486054635082 1449281377676558336 18446741877065075954 0 0
      to-uint128/seeded/folded: 11528036994993487872 1698708 17956283690714923008 346215487 15121193879577034752 124969094751278 294178080686080 0
      to-uint128/middle/folded: 9223372036854775808 0 18446744070000000000 0 18446742974197923840 0 2196290448384 1 6426917002379526144 120259084266
  reason: >
    The front end converts a large floating-point constant to a 128-bit integer as if from a rounded
    decimal form.

- case: arithmetic/loop-counters-at-limits
  versions: ">=11.2,<=11.8"
  mode: optimized
  run:
    rows:
      exit-value/i8/called: 18446744073709551488 127 3254734689
      exit-value/i8/folded: 5 10 18446744073709551523
      exit-value/u8/called: 128 127 635570236
      exit-value/u8/folded: 85 7 128
      exit-value/i16/called: 18446744073709518848 32767 1159795120
      exit-value/i16/folded: 8 18446744073709551615 9
      exit-value/u16/called: 32768 32767 2362408578
      exit-value/u16/folded: 2883 32769 32775
      exit-value/i32/called: 18446744071562067968 2147483647 43953407
      exit-value/i32/folded: 1431655772 18446744073709551614 18446744071562067968
      exit-value/u32/called: 2147483648 2147483647 4193720152
      exit-value/u32/folded: 2147483648 4294967028 65542
  reason: >
    The optimiser replaces a loop that ends early if its counter wraps by its first iteration.

- case: arithmetic/weighted-sums-of-narrow-values
  versions: ">=11.2,<=12.2"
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
      wide/u16.i32/called: 2147745792 2147745789 3559912303
      wide/u16.i32/stored: 2147745792 2147745789 3559912303
      wide/u16.u32/called: 2147745792 2147745789 3559912303
      wide/u16.u32/stored: 2147745792 2147745789 3559912303
      wide/i16.i64/called: 262136 163838 3815252422
      wide/i16.i64/stored: 262136 163838 3815252422
      wide-unsigned/i8.i32/called: 2147425408 2147476408 517917737
      wide-unsigned/i8.i32/stored: 2147425408 2147476408 517917737
      wide-unsigned/u8.u32/called: 2147541888 2147541688 13286463
      wide-unsigned/u8.u32/stored: 2147541888 2147541688 13286463
      wide-unsigned/i16.i32/called: 2132574208 2145681208 2735379629
      wide-unsigned/i16.i32/stored: 2132574208 2145681208 2735379629
      wide-unsigned/i16.u32/called: 2132574208 2145681208 2735379629
      wide-unsigned/i16.u32/stored: 2132574208 2145681208 2735379629
      wide-unsigned/u16.i32/called: 2162393088 2162392888 2310979387
      wide-unsigned/u16.i32/stored: 2162393088 2162392888 2310979387
      wide-unsigned/u16.u32/called: 2162393088 2162392888 2310979387
      wide-unsigned/u16.u32/stored: 2162393088 2162392888 2310979387
      wide-unsigned/i16.i64/called: -14909440 -1802440 150011313
      wide-unsigned/i16.i64/stored: -14909440 -1802440 150011313
      one-wide/i8.i32/called: 2147482624 2147483389 3964533384
      one-wide/i8.i32/stored: 2147482624 2147483389 3964533384
      one-wide/u8.u32/called: 2147484672 2147484669 2796096021
      one-wide/u8.u32/stored: 2147484672 2147484669 2796096021
      one-wide/i16.i32/called: 2147221504 2147418109 1764223343
      one-wide/i16.i32/stored: 2147221504 2147418109 1764223343
      one-wide/i16.u32/called: 2147221504 2147418109 1764223343
      one-wide/i16.u32/stored: 2147221504 2147418109 1764223343
      one-wide/u16.i32/called: 2147745792 2147745789 3559912303
      one-wide/u16.i32/stored: 2147745792 2147745789 3559912303
      one-wide/u16.u32/called: 2147745792 2147745789 3559912303
      one-wide/u16.u32/stored: 2147745792 2147745789 3559912303
      one-wide/i16.i64/called: 262136 163838 3815252422
      one-wide/i16.i64/stored: 262136 163838 3815252422
      three-wide/i8.i32/called: 2147481728 2147482493 3400192589
      three-wide/i8.i32/stored: 2147481728 2147482493 3400192589
      three-wide/u8.i32/called: 2147485568 2147485565 2142818213
      three-wide/u8.i32/stored: 2147485568 2147485565 2142818213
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

- case: arithmetic/wrapped-negation
  versions: ">=11.8,<=12.6"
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
      greater/i16/called: -32768 -32767 991076294
      greater/i16/stored: -32768 -32767 991076294
      lesser-of-both/i16/called: -32768 -32767 93401765
      lesser-of-both/i16/stored: -32768 -32767 93401765
      multiplied/i16/called: -1073741824 1073709056 2690395088
      multiplied/i16/stored: -1073741824 1073709056 2690395088
      added/i16/called: 0 -65535 879908578
      added/i16/stored: 0 -65535 879908578
      divided/i16/called: -1 0 668723536
      divided/i16/stored: -1 0 668723536
  reason: >
    ptxas computes neg.s16 and abs.s16 in 32 bits and does not wrap the result, so -32768 gives
    32768.
