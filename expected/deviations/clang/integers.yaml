- case: device-functions/atomic-128-bit-exchanges
  versions: ">=19"
  kind: unimplemented
  build:
    error: {says: "^no matching function for call to 'atomic(Exch|CAS)(_block|_system)?'"}
  reason: clang does not declare the 128-bit forms of atomicExch and atomicCAS.

- case: device-functions/cache-operators-in-ptx
  versions: ">=21,<=22"
  kind: unimplemented
  build:
    error:
      - {diagnostic: undeclared-identifier, at: stwb, naming: __stwb}
      - {diagnostic: undeclared-identifier, at: stcg, naming: __stcg}
      - {diagnostic: undeclared-identifier, at: stcs, naming: __stcs}
      - {diagnostic: undeclared-identifier, at: ldca, naming: __ldca}
      - {diagnostic: undeclared-identifier, at: ldlu, naming: __ldlu}
  reason: Of the functions with a cache hint, clang has only __ldcg, __ldcs, __ldcv and __stwt.

- case: device-functions/grid-constant-round-trip
  versions: ">=18"
  kind: unimplemented
  apart: [predicate]
  build:
    error: {diagnostic: unresolved-extern-function, phase: ptxas, naming: __nv_isGridConstant_impl}
  reason: clang does not supply the built-in function behind __isGridConstant.

- case: device-functions/loads-with-cache-hints
  versions: ">=18,<=22"
  kind: unimplemented
  apart: [ldca, ldlu]
  build:
    error: {says: "^use of undeclared identifier '__ld(ca|lu)'"}
    follow-on: &too-many {says: too many errors emitted}
  reason: clang does not declare __ldca and __ldlu.

- case: device-functions/loads-with-cache-hints
  versions: ">=21,<=22"
  kind: unimplemented
  apart: [ldcg/unsigned_long, ldcs/unsigned_long, ldcv/unsigned_long]
  build:
    error: {says: "^no matching function for call to '__ldc[gsv]'"}
  reason: clang has these loads for long, but not for unsigned long.

- case: device-functions/stores-with-cache-hints
  versions: ">=18,<=22"
  kind: unimplemented
  apart: [stwb, stcg, stcs]
  build:
    error: {says: "^use of undeclared identifier '__st(wb|cg|cs)'"}
    follow-on:
      - *too-many
      # It tries the name that it suggests.
      - {says: "^cannot initialize a parameter of type"}
  reason: Of the stores with a cache hint, clang declares only __stwt.

- case: device-functions/stores-with-cache-hints
  versions: ">=21,<=22"
  kind: unimplemented
  apart: [stwt/long, stwt/unsigned_long]
  build:
    error: {says: "^no matching function for call to '__stwt'"}
  reason: clang's __stwt takes neither long nor unsigned long.

- case: arithmetic/guarded-shift-by-wide-count
  versions: "22"
  mode: optimized
  run:
    rows:
      left/32: 3072 0 384 3072
      right/32: 48 0 384 48
      left/64: 3072 0 384 3072
      right/64: 48 0 384 48
  reason: >
    The back end drops the guard, since PTX's shifts clamp their count, but passes only the count's
    low 32 bits.
  report: https://github.com/llvm/llvm-project/pull/201165

- case: arithmetic/product-in-sign-bit-is-widened
  versions: "22"
  mode: optimized
  run:
    rows:
      short: 32768 0 7
      int: 2147483648 0 7
  reason: >
    The back end turns a widened shift into the sign bit into mul.wide by a constant that is
    negative there, so the sign flips.
  report: https://github.com/llvm/llvm-project/pull/200924

- case: device-functions/24-bit-products
  versions: ">=22,<=23"
  cuda: "12.9"
  mode: optimized
  run:
    rows:
      mul24/of/negated/called: 0 0 2910372030
      mul24/of/complemented/stored: 0 0 1861653776
      mul24/of/magnitude/stored: 0 0 3784965697
      mul24/of/low-half/called: 0 0 4224825751
  promise: "crt/device_functions.h, the integer intrinsics"
  reason: >
    libdevice marks the product in __mul24 as free of signed overflow, so clang widens it without
    first cutting it to 32 bits.

- case: device-functions/atomic-extremes
  versions: ">=18,<=22"
  run:
    rows:
      atomicMin_block/global/u32/called: 8589934592 8589934589 3393769064
      atomicMin_block/global/u32/folded: 6442516476 17179869176 8589934592
      atomicMin_block/global/u64/called: 0 18446744073709551613 3659440797
      atomicMin_block/shared/u32/called: 8589934592 8589934589 3393769064
      atomicMin_block/shared/u64/called: 0 18446744073709551613 3659440797
      atomicMin_block/shared/u64/folded: 39126 18446744073694321346 9
      atomicMin_system/global/u32/called: 8589934592 8589934589 3393769064
      atomicMin_system/global/u32/folded: 7516192767 8589934592
      atomicMin_system/global/u64/called: 0 18446744073709551613 3659440797
      atomicMin_system/global/u64/folded: 0 18446744065119617024
      atomicMax_block/global/u32/called: 8589934592 8589934588 2367126757
      atomicMax_block/global/u32/folded: 17179868156 5726623060
      atomicMax_block/global/u64/called: 0 18446744073709551612 2144619758
      atomicMax_block/global/u64/folded: 18446744073709551306 12
      atomicMax_block/shared/u32/called: 8589934592 8589934588 2367126757
      atomicMax_block/shared/u32/folded: 8589934593 17179868160
      atomicMax_block/shared/u64/called: 0 18446744073709551612 2144619758
      atomicMax_system/global/u32/called: 8589934592 8589934588 2367126757
      atomicMax_system/global/u32/folded: 8589934593 8589934584
      atomicMax_system/global/u64/called: 0 18446744073709551612 2144619758
      atomicMax_system/global/u64/folded: 1537228672809129301 0
  reason: >
    The back end writes a signed atom.min or atom.max for the unsigned functions of block and system
    scope.

- case: device-functions/atomic-vector-sums
  versions: ">=18,<=23"
  mode: optimized
  run:
    rows:
      atomicAdd/float2/called: -393196 393224 35798776
      atomicAdd/float2/folded: 161534 9134 -1516
      atomicAdd/float4/called: -1310600 1310800 1011995864
      atomicAdd/float4/folded: 251920 -2370800 1310800
      atomicAdd_block/float2/called: -393196 393224 35798776
      atomicAdd_block/float2/folded: 63572 162611 3080
      atomicAdd_block/float4/called: -1310600 1310800 1011995864
      atomicAdd_block/float4/folded: 907270 1726490 655480
      atomicAdd_system/float2/called: -393196 393224 35798776
      atomicAdd_system/float2/folded: 63572 53492 -271492
      atomicAdd_system/float4/called: -1310600 1310800 1011995864
      atomicAdd_system/float4/folded: 907270 2545680 160
  reason: >
    In clang's header, the asm of the vector atomicAdd does not say that it touches memory, so the
    optimiser drops the store before it and reuses the stored value after it.

- case: device-functions/loads-with-cache-hints
  versions: ">=21,<=22"
  mode: optimized
  run:
    rows:
      ldcg/after-store: 0 0
      ldcs/after-store: 0 0
  reason: >
    In clang's header, the asm of __ldcg and __ldcs does not say that it reads memory, so the
    optimiser drops the store before it.

- case: device-functions/warp-reductions
  versions: ">=20,<=23"
  run:
    rows:
      add/short/all: 4294938859 4294938859 3992771562
      add/short/upper: 77 77 1218374118
      add/short/odd: 77 4294965028 3014106475
      add/short/few: 77 6318 1427665991
  reason: >
    clang's header has no int overload of __reduce_add_sync, so the sum is unsigned.
