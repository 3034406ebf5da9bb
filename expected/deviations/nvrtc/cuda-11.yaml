# Faults of NVRTC 11.8 and its neighbours that NVRTC 13.2 does not have.

- case: arithmetic/double-operators
  versions: ">=11.0,<=12.4"
  run:
    rows:
      div/edge/folded: 0x3fd5555555555555 0xbfd5555555555555 0x3fe6db6db6db6db7 0x3ff0000000000000 0x7ff0000000000000 0xfff0000000000000 0xfff8000000000000 0xfff8000000000000 0x8000000000000000 0x8000000000000000 0x7ff0000000000000 0xfff0000000000000 0x0000000000000000 0x8000000000000002 0x0004000000000000 0x4008000000000000
      reciprocal/edge/folded: 0x7ff0000000000000 0xfff0000000000000 0x0000000000000000 0x8000000000000000 0x7ff8000000000000 0x3fd5555555555555 0xbfd5555555555555 0x3fc2492492492492 0x3feffffffffffffe 0x3ff0000000000000 0x3fe0000000000000 0x0004000000000000 0x8004000000000000 0x7ff0000000000000 0xfff0000000000000 0x7fd0000000000001
  reason: >
    The front end rounds arithmetic on double constants twice, first to a significand of 64 bits, so
    1 / (1 - 2^-53) becomes 1.

- case:
    - arithmetic/float-approximate-division
    - arithmetic/float-fast-math
  versions: ">=11.0,<=12.4"
  run:
    rows:
      double/div/edge/folded: 0x3fd5555555555555 0xbfd5555555555555 0x3fe6db6db6db6db7 0x3ff0000000000000 0x7ff0000000000000 0xfff0000000000000 0xfff8000000000000 0xfff8000000000000 0x8000000000000000 0x8000000000000000 0x7ff0000000000000 0xfff0000000000000 0x0000000000000000 0x8000000000000002 0x0004000000000000 0x4008000000000000
  promise: Guide, Floating-Point Computation
  reason: >
    The front end rounds arithmetic on double constants twice, first to a significand of 64 bits, so
    1 / (1 - 2^-53) becomes 1.

- case: device-functions/loads-with-cache-hints
  versions: ">=11.2,<=12.2"
  mode: optimized
  run:
    rows:
      ldlu/after-store: 0 23
      ldcv/after-store: 0 24
  reason: >
    The optimiser drops a store that only __ldlu or __ldcv reads before the next store overwrites
    it.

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

- case: device-functions/simd-saturating-sums
  versions: ">=11.2,<=12.2"
  mode: optimized
  run:
    rows:
      vsubus2/top-lane/stored: 0 0 2555130112
  reason: >
    The optimiser shifts the result of __vsubus2 right without its sign, though it was converted to
    int.
