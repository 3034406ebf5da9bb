- case: arithmetic/compound-arithmetic
  versions: ">=12.0,<=13.5"
  run:
    rows:
      subtract/bool.i32/folded: 63 0
      divide/u8.i16/folded: 0 0 0
      divide/u16.i32/folded: 0 1 0
      divide/i32.u64/folded: -2147483647 32768 0
      divide/bool.i32/folded: 0 -1
  reason: &compound >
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
  reason: *compound

- case: arithmetic/dot-products-by-hand
  versions: ">=11.8,<=13.5"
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
      halves-by-high-bytes/u16.i8.u32.u64/called: 18446744071562559487 18446744071562559473
        2251579704
  reason: &dp2a >
    The optimiser turns a 64-bit sum of narrow products into a 32-bit dot product instruction, and
    widens the result after it has wrapped.

- case: arithmetic/int-plus-wide-products-of-short-parameters
  versions: ">=11.8,<=13.5"
  mode: optimized
  run:
    stdout: |
      sum=-2147483641
  reason: *dp2a

- case: arithmetic/products-of-kernel-parameters
  versions: ">=11.8,<=13.5"
  mode: optimized
  run:
    rows:
      weighted-sums-of-narrow-values/one-wide/i16.u32: 2147221504 2147418109 1764223343
      weighted-sums-of-narrow-values/three-wide/u16.u32: 2147975168 2147975165 1406797689
      weighted-sums-of-narrow-values/three-wide/u8.u32: 2147485568 2147485565 2142818213
      weighted-sums-of-narrow-values/wide-unsigned/u16.u32: 2162393088 2162392888 2310979387
      weighted-sums-of-narrow-values/wide-unsigned/u8.u32: 2147541888 2147541688 13286463
      weighted-sums-of-narrow-values/wide/i16.i32: 2147221504 2147418109 1764223343
      weighted-sums-of-narrow-values/wide/i16.u32: 2147221504 2147418109 1764223343
  reason: *dp2a

- case: arithmetic/weighted-sums-of-narrow-values
  versions: ">=11.8,<=13.5"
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
  reason: *dp2a

- case: arithmetic/loop-counters-at-limits
  versions: ">=11.8,<=13.5"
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
