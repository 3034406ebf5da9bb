# What NVRTC 9.2 to 10.1 lack, and where their PTX is wrong.

- case: device-functions/address-space-round-trips
  versions: '>=9.2,<=10.0'
  kind: unimplemented
  build:
    error:
      says: identifier "__cvta_generic_to_global" is undefined
    follow-on:
      - says: identifier "__cvta_global_to_generic" is undefined
      - says: identifier "__cvta_generic_to_constant" is undefined
      - says: identifier "__cvta_constant_to_generic" is undefined
      - says: identifier "__cvta_generic_to_shared" is undefined
      - says: identifier "__cvta_shared_to_generic" is undefined
      - says: identifier "__cvta_generic_to_local" is undefined
      - says: identifier "__cvta_local_to_generic" is undefined
      - says: identifier "__isConstant" is undefined
      - says: identifier "__isShared" is undefined
      - says: identifier "__isLocal" is undefined
      - says: too many arguments in function call
  reason: These releases lack the conversion functions.

- case: device-functions/address-space-round-trips
  versions: ">=10.1,<=10.2"
  kind: unimplemented
  build:
    error:
      says: identifier "__cvta_generic_to_global" is undefined
    follow-on:
      - says: identifier "__cvta_global_to_generic" is undefined
      - says: identifier "__cvta_generic_to_constant" is undefined
      - says: identifier "__cvta_constant_to_generic" is undefined
      - says: identifier "__cvta_generic_to_shared" is undefined
      - says: identifier "__cvta_shared_to_generic" is undefined
      - says: identifier "__cvta_generic_to_local" is undefined
      - says: identifier "__cvta_local_to_generic" is undefined
  reason: These releases lack the conversion functions.

- case: memory-spaces/predicates-on-pointer-to-struct
  versions: '>=9.2,<=10.0'
  kind: unimplemented
  build:
    error:
      says: identifier "__isShared" is undefined
    follow-on:
      - says: identifier "__isLocal" is undefined
  reason: Of the predicates, these releases have only __isGlobal.

- case: device-functions/atomic-exchanges
  versions: '>=9.2,<=10.0'
  kind: unimplemented
  build:
    error:
      says: no instance of overloaded function "atomicCAS" matches the argument list
  reason: These releases have no atomicCAS for unsigned short.

- case: device-functions/cache-operators-in-ptx
  versions: ">=9.2,<=10.2"
  kind: unimplemented
  build:
    error:
      says: identifier "__stwb" is undefined
    follow-on:
      - says: identifier "__stcg" is undefined
      - says: identifier "__stcs" is undefined
      - says: identifier "__stwt" is undefined
      - says: identifier "__ldlu" is undefined
      - says: identifier "__ldcv" is undefined
  reason: These releases lack __ldlu, __ldcv and the stores with a cache hint.

- case: device-functions/loads-with-cache-hints
  versions: ">=9.2,<=10.2"
  kind: unimplemented
  build:
    error:
      says: identifier "__ldlu" is undefined
    follow-on:
      - says: identifier "__ldcv" is undefined
  reason: These releases lack __ldlu, __ldcv and the stores with a cache hint.

- case: device-functions/stores-with-cache-hints
  versions: ">=9.2,<=10.2"
  kind: unimplemented
  build:
    error:
      says: identifier "__stwb" is undefined
    follow-on:
      - says: identifier "__stcg" is undefined
      - says: identifier "__stcs" is undefined
      - says: identifier "__stwt" is undefined
  reason: These releases lack __ldlu, __ldcv and the stores with a cache hint.

# The PTX refers to a function that it does not define, so the driver is right to refuse it.
- case: device-functions/packed-dot-products
  versions: ">=9.2,<=11.6"
  kind: unimplemented
  run:
    stdout: |
      cuModuleLoadData: CUDA_ERROR_INVALID_PTX
    exit: 1
  reason: This release declares __dp4a, but has no definition of it.

# The PTX refers to a function that it does not define, so the driver is right to refuse it.
- case: language/abstract-class-in-device-code
  versions: ">=9.2,<=11.6"
  run:
    stdout: |
      cuModuleLoadData: CUDA_ERROR_INVALID_PTX
    exit: 1
  reason: >
    The table of virtual functions names __cxa_deleted_virtual, which nothing defines for the
    device.

- case: arithmetic/dot-products-by-hand
  versions: ">=9.2,<=11.0"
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
      halves-by-low-bytes/i16.i8.i32.i64/called: -2143289343 2143289472 3878197213
      halves-by-low-bytes/i16.i8.u32.u64/called: 18446744071566262273 2143289472 3878197213
      halves-by-high-bytes/i16.i8.i32.i64/stored: 2146992127 -2146992143 27378369
      halves-by-high-bytes/i16.i8.u32.u64/stored: 2146992127 18446744071562559473 27378369
  reason: >
    The optimiser turns a 64-bit sum of narrow products into a 32-bit dot product instruction, and
    widens the result after it has wrapped.

- case: arithmetic/loop-counters-at-limits
  versions: ">=9.2,<=11.0"
  mode: optimized
  run:
    rows:
      widened-offset/i32/called: 0 0 3271981798
  reason: >
    The optimiser counts in 64 bits where a loop widens an unsigned sum that was converted to int,
    so the sum no longer wraps.

- case: arithmetic/weighted-sums-of-narrow-values
  versions: ">=9.2,<=11.0"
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
      one-wide/u8.u32/called: 2147484672 2147484669 2796096021
      one-wide/u8.u32/stored: 2147484672 2147484669 2796096021
      one-wide/u16.i32/called: 2147745792 2147745789 3559912303
      one-wide/u16.i32/stored: 2147745792 2147745789 3559912303
      one-wide/u16.u32/called: 2147745792 2147745789 3559912303
      one-wide/u16.u32/stored: 2147745792 2147745789 3559912303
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
