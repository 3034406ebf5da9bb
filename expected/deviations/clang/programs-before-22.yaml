# Wrong results of the releases before 22.

- case: arithmetic/bit-moves-of-kernel-parameters
  versions: "18"
  mode: optimized
  run:
    rows:
      rotations/left-guarded/u64: 1073741824 18446744072635809791 1298515466
  reason: &rotation >
    The back end writes a 64-bit rotation as two shifts without reducing the count, so a count
    beyond the width gives 0.
  report: https://github.com/llvm/llvm-project/pull/89399

- case: arithmetic/rotations
  versions: "18"
  mode: optimized
  run:
    rows:
      left/u64/called: 1073741824 18446744072635809791 1298515466
      right/u64/stored: 4294967296 18446744069414584319 3689471464
      left-guarded/u64/stored: 1073741824 18446744072635809791 1298515466
      by-bytes/u64/called: 0 0 2703280193
  reason: *rotation
  report: https://github.com/llvm/llvm-project/pull/89399

- case: arithmetic/builtin-bit-functions
  versions: "18"
  run:
    rows:
      rotate-left: 12 12 12 0
      rotate-right: 48 12288 805306368 0
  reason: *rotation
  report: https://github.com/llvm/llvm-project/pull/89399

- case: arithmetic/extremes-of-kernel-parameters
  versions: ">=18,<=20"
  cuda: ">=12.1,<=12.6"
  mode: optimized
  run:
    rows:
      extremes-of-sums/all-negated/lesser.i16: -32768 -32767 586003554
      extremes-of-sums/magnitudes/lesser.i16: -32768 32767 681887176
      extremes-of-sums/negated-result/lesser.i16: -32768 -32768 1621107732
      extremes-of-sums/negation/lesser.i16: -32768 -32768 1496215276
      extremes-of-sums/with-own-negation/greater.i16: -32768 32767 2873444228
  reason: &short-negation >
    ptxas computes neg.s16 and abs.s16 in 32 bits and does not wrap the result, so -32768 gives
    32768.

- case: arithmetic/extremes-of-sums
  versions: ">=18,<=20"
  cuda: ">=12.1,<=12.6"
  mode: optimized
  run:
    rows:
      with-own-negation/greater.i16/called: -32768 32767 2873444228
      with-own-negation/greater.i16/stored: -32768 32767 2873444228
      magnitudes/lesser.i16/called: -32768 32767 681887176
      magnitudes/lesser.i16/stored: -32768 32767 681887176
      magnitudes/greater.i16/called: -32768 -32768 1212918393
      magnitudes/greater.i16/stored: -32768 -32768 1212918393
  reason: *short-negation

- case: arithmetic/neighbouring-comparisons
  versions: "21"
  mode: optimized
  run:
    rows:
      mask/lt.i8/lanes: 0 -1 1693372123
      mask/le.i8/lanes: -1 -1 231095825
      mask/gt.i8/lanes: 0 0 3577038193
      mask/ge.i8/lanes: -1 0 2041450872
  reason: >
    The back end extends packed signed bytes with zeros before it compares them as signed.

- case: device-functions/double-from-integers
  versions: ">=18,<=19"
  mode: optimized
  run:
    rows:
      __ll2double_rz/edge/run: 0x0000000000000000 0xc3e0000000000000 0x43e0000000000000 0x3ff0000000000000 0x4340000000000000 0x4340000000000002 0x43d0000000000000 0x43d0000000000001 0x43d0000000000001 0x43e0000000000000 0xbff0000000000000 0xc340000000000000 0xc3d0000000000001
      __ll2double_rz/edge/folded: 0x0000000000000000 0xc3e0000000000000 0x43e0000000000000 0x3ff0000000000000 0x4340000000000000 0x4340000000000002 0x43d0000000000000 0x43d0000000000001 0x43d0000000000001 0x43e0000000000000 0xbff0000000000000 0xc340000000000000 0xc3d0000000000001
      __ll2double_rz/seeded/run: 0xc3b3348a633a1912 0x436fc5a9871652d3 0x43c192e2162b0b7c 0xc3a2efd727581907 0x43c3772bf2cbe4db 0xc37857a6bc14aaa2 0xc3929ee29b34ab80 0x43c8febf481596b6
      __ll2double_rz/seeded/folded: 0xc3b3348a633a1912 0x436fc5a9871652d3 0x43c192e2162b0b7c 0xc3a2efd727581907
      __ull2double_rz/edge/run: 0x0000000000000000 0x43f0000000000000 0x3ff0000000000000 0x4340000000000000 0x4340000000000002 0x43e0000000000000 0x43e0000000000001 0x43e0000000000001 0x43f0000000000000
      __ull2double_rz/edge/folded: 0x0000000000000000 0x43f0000000000000 0x3ff0000000000000 0x4340000000000000 0x4340000000000002 0x43e0000000000000 0x43e0000000000001 0x43e0000000000001 0x43f0000000000000
      __ull2double_rz/seeded/run: 0x4396a1dc85a04007 0x434c72b40e38b376 0x4368f9615d406073 0x43d2806e68762240 0x43d480d734e19dfa 0x43d6724a9d9bee32 0x43762d86f3c90963 0x43e8db7e2a5495a8
      __ull2double_rz/seeded/folded: 0x4396a1dc85a04007 0x434c72b40e38b376 0x4368f9615d406073 0x43d2806e68762240
  reason: &towards-zero >
    The optimiser turns a conversion from an integer that rounds towards zero into a plain one,
    which rounds to nearest.

- case: device-functions/float-from-integers
  versions: ">=18,<=19"
  mode: optimized
  run:
    rows:
      __int2float_rz/edge/run: 0x00000000 0xcf000000 0x4f000000 0x3f800000 0x4b800000 0x4b800002 0x4e800000 0x4e800001 0x4e800001 0x4f000000 0xbf800000 0xcb800000 0xce800001
      __int2float_rz/edge/folded: 0x00000000 0xcf000000 0x4f000000 0x3f800000 0x4b800000 0x4b800002 0x4e800000 0x4e800001 0x4e800001 0x4f000000 0xbf800000 0xcb800000 0xce800001
      __int2float_rz/seeded/run: 0xccd012f2 0x4df90208 0xccc0e535 0xcc865161 0x4c649047 0xcc6817c0 0x4cbbd0bd 0xcdc18ab0
      __int2float_rz/seeded/folded: 0xccd012f2 0x4df90208 0xccc0e535 0xcc865161
      __uint2float_rz/edge/run: 0x00000000 0x4f800000 0x3f800000 0x4b800000 0x4b800002 0x4f000000 0x4f000001 0x4f000001 0x4f800000
      __uint2float_rz/edge/folded: 0x00000000 0x4f800000 0x3f800000 0x4b800000 0x4b800002 0x4f000000 0x4f000001 0x4f000001 0x4f800000
      __uint2float_rz/seeded/run: 0x4ea0162d 0x4d2da427 0x4d970457 0x4d03ec1e 0x4ca7d8ce 0x4c1e257f 0x4c8a5730 0x4dae40e9
      __uint2float_rz/seeded/folded: 0x4ea0162d 0x4d2da427 0x4d970457 0x4d03ec1e
      __ll2float_rz/edge/run: 0x00000000 0xdf000000 0x5f000000 0x3f800000 0x4b800000 0x4b800002 0x5e800000 0x5e800001 0x5e800001 0x5f000000 0xbf800000 0xcb800000 0xde800001
      __ll2float_rz/edge/folded: 0x00000000 0xdf000000 0x5f000000 0x3f800000 0x4b800000 0x4b800002 0x5e800000 0x5e800001 0x5e800001 0x5f000000 0xbf800000 0xcb800000 0xde800001
      __ll2float_rz/seeded/run: 0xd2270aeb 0x52796eb4 0xd79b3a43 0xdb53b878 0xd3290c9e 0x4eb4cff5 0xd1f23c62 0xd55bc508
      __ll2float_rz/seeded/folded: 0xd2270aeb 0x52796eb4 0xd79b3a43 0xdb53b878
      __ull2float_rz/edge/run: 0x00000000 0x5f800000 0x3f800000 0x4b800000 0x4b800002 0x5f000000 0x5f000001 0x5f000001 0x5f800000
      __ull2float_rz/edge/folded: 0x00000000 0x5f800000 0x3f800000 0x4b800000 0x4b800002 0x5f000000 0x5f000001 0x5f000001 0x5f800000
      __ull2float_rz/seeded/run: 0x56b918d7 0x5b4f519f 0x52eeeb10 0x4f70af3c 0x5d171163 0x557c33dd 0x4cfc5b3f 0x4d1ee690
      __ull2float_rz/seeded/folded: 0x56b918d7 0x5b4f519f 0x52eeeb10 0x4f70af3c
  reason: *towards-zero

- case: device-functions/warp-reductions
  versions: ">=18,<=19"
  run:
    exit: 1
    stdout: |
      synchronize: cudaErrorIllegalInstruction
  reason: &redux >
    The mask and the value change places, so the mask is reduced.
  report: https://github.com/llvm/llvm-project/issues/131415

- case: synchronization/group-reductions
  versions: "19"
  arch: ">=80"
  apart: [plus/int, less/int, less/unsigned, greater/unsigned]
  run:
    exit: 1
    stdout: |
      synchronize: cudaErrorIllegalInstruction
  reason: *redux
  report: https://github.com/llvm/llvm-project/issues/131415

- case: synchronization/partitions
  versions: "19"
  arch: ">=80"
  apart: [ranks, binary-twice]
  run:
    exit: 1
    stdout: |
      synchronize: cudaErrorIllegalInstruction
  reason: *redux
  report: https://github.com/llvm/llvm-project/issues/131415

- case: synchronization/tiles-of-several-warps
  versions: "19"
  arch: ">=80"
  apart: [reduce]
  run:
    exit: 1
    stdout: |
      synchronize: cudaErrorIllegalInstruction
  reason: *redux
  report: https://github.com/llvm/llvm-project/issues/131415

- case:
    - synchronization/group-reductions
    - synchronization/partitions
    - synchronization/tiles-of-several-warps
  versions: "18"
  arch: ">=80"
  run:
    exit: 1
    stdout: |
      synchronize: cudaErrorIllegalInstruction
  reason: *redux
  report: https://github.com/llvm/llvm-project/issues/131415

- case: calling-convention/unions-as-parameters
  versions: ">=18,<=19"
  run:
    rows:
      bytes-over-padding/grid-constant: wrong
      bytes-over-padding/modified: wrong
      bytes-over-padding/chosen: wrong
  reason: >
    A union is passed and returned as one of its members, so the bytes of the active member that lie
    in that one's padding are lost.

- case: calling-convention/wide-scalars-as-parameters
  versions: ">=18,<=19"
  run:
    rows:
      two-of-128/forwarded: -3 ? 9023346518296278291 ? 2009665504849438603 12461 -5
  reason: >
    Where an argument holds an array of __int128, the back end passes only the low half of each
    element.

- case: calling-convention/packed-structs-in-calls
  versions: "18"
  kind: unimplemented
  apart: [packed-double/relayed]
  run:
    exit: 1
    stdout: |
      synchronize: cudaErrorIllegalAddress
  reason: >
    The PTX passes a packed struct with wide stores to parameter space at odd offsets. They
    overwrite the index before it, and the callee reads out of bounds.

- case: initialization/bit-precise-integers
  versions: "18"
  run:
    rows:
      narrow-array: -5 0
      wide-array: -7 0
  reason: >
    The back end leaves the padding out of the initial value of an array of bit-precise integers, so
    each later element starts too early.

- case: control-flow/loop-carried-values
  versions: "18"
  cuda: "12.1"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      narrow-sums/plain/alone: 9968000 12669143 -10196178 -7496853 -4797528 -2097717 6002688 8703471 -3297609
      narrow-sums/plain/lanes: 9968000 12669143 -10196178 -7496853 -4797528 -2097717 6002688 8703471 -3297609
      narrow-sums/unroll-2/alone: 9968000 12669143 -10196178 -7496853 -4797528 -2097717 6002688 8703471 -3297609
      narrow-sums/unroll-2/lanes: 9968000 12669143 -10196178 -7496853 -4797528 -2097717 6002688 8703471 -3297609
  reason: &halves >
    ptxas gives a packed 16-bit instruction a register whose high half holds the operand, where the
    instruction reads the low half.

- case: debug/asynchronous-copies
  variants: [full, lines-unoptimized]
  versions: "20"
  run:
    exit: 1
    stdout: |
      synchronize: cudaErrorLaunchFailure
  reason: >
    Without optimisation, the program ends with a launch failure.

- case: device-functions/dpx-extremes-of-sums
  versions: "18"
  cuda: "12.1"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      viaddmin_s16x2/low-half/folded: 23864 32767
      viaddmax_s16x2/low-half/folded: -1 -2
      viaddmin_u16x2/low-half/folded: 6802 17169
      viaddmax_u16x2/low-half/folded: 15982 -32767
      viaddmin_s16x2_relu/low-half/folded: 32766 0
      viaddmax_s16x2_relu/low-half/folded: 0 0
  reason: *halves

- case: device-functions/dpx-three-way-extremes
  versions: "18"
  cuda: "12.1"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vimin3_s16x2/low-half/folded: 16384 3973
      vimin3_u16x2/low-half/folded: -32244 255
      vimax3_u16x2/low-half/folded: -17513 -6341
  reason: *halves

- case: device-functions/dpx-two-way-extremes
  versions: "18"
  cuda: "12.1"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vimin_s16x2_relu/low-half/folded: 32766 32767 255
      vimax_s16x2_relu/low-half/folded: 26270 1 6619
  reason: *halves

- case: device-functions/dpx-two-way-extremes
  versions: "18"
  cuda: "12.1"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      vibmin_s16x2/with/variable.low/folded: 130979 510
  reason: >
    In a packed minimum or maximum with predicates, ptxas shifts a constant operand right by 16
    bits.

- case: linkage/const-variable
  versions: "18"
  run:
    stdout: |
      kernel sees 23 37
      table: cudaSuccess
      scalar: cudaErrorSymbolNotFound
      host reads 19 23 29 and -1
  promise: >-
    Guide, Memory Space Specifiers: the symbol calls reach it
  reason: >
    Under optimisation, the runtime does not find the const __device__ scalar, though it finds the
    const __constant__ table.
  report: https://github.com/llvm/llvm-project/pull/177292

- case: device-functions/exhaustive-conversions
  versions: ">=18,<=19"
  run:
    rows:
      __int2float_rz: tried=4294967296 beyond=2071986176
      __uint2float_rz: tried=4294967296 beyond=2105540608
  reason: >
    The optimiser turns a conversion from an integer that rounds towards zero into a plain one,
    which rounds to nearest.
