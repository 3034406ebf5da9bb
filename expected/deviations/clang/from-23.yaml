# Wrong results that clang 23 is the first to give.

- case: arithmetic/extremes-of-kernel-parameters
  versions: "23"
  cuda: "12.9"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      extremes-of-sums/with-own-negation/greater.i16: -32768 32767 109424368
      extremes-of-sums/with-own-negation/greater.i32: -2147483648 2147483647 2239922846
      extremes-of-sums/with-own-negation/lesser.i16: -32768 -32768 651889034
      extremes-of-sums/with-own-negation/lesser.i32: -2147483648 -2147483648 3554322513
  promise: "CUDA Math API, Integer Mathematical Functions"
  reason: &three-way >
    ptxas merges two minima or maxima into one instruction of three operands, and drops the negation
    of one.

- case: arithmetic/extremes-of-sums
  versions: "23"
  cuda: "12.9"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      with-own-negation/lesser.i16/called: -32768 -32768 651889034
      with-own-negation/lesser.i32/called: -2147483648 -2147483648 3554322513
      with-own-negation/greater.i16/called: -32768 32767 109424368
      with-own-negation/greater.i32/called: -2147483648 2147483647 2239922846
      magnitudes/greater.i16/called: -32768 32767 1938479823
      magnitudes/greater.i16/stored: -32768 32767 1938479823
      magnitudes/greater.i32/called: -2147483648 2147483647 1220252059
  reason: *three-way

- case: device-functions/extremes-and-magnitudes-chained
  versions: "23"
  cuda: "12.9"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      max/three/magnitude.i32/called: -2147483648 2147483647 2239922846
      min/of-differences/i32/stored: -2147483648 -2147483648 2532758402
      max/of-differences/i32/stored: 0 -1 2697246152
  reason: *three-way

- case: device-functions/intrinsics-of-kernel-parameters
  versions: "23"
  cuda: "12.9"
  arch: ">=90"
  mode: optimized
  run:
    rows:
      extremes-and-magnitudes-chained/min/with-own-negation/i32: -2147483648 -2147483648 822312332
  reason: *three-way

- case: arithmetic/magnitudes-of-kernel-parameters
  versions: "23"
  cuda: "12.9"
  mode: optimized
  run:
    rows:
      wrapped-negation/saturating/i16: -32768 -32767 1942044751
  reason: &short-negation >
    ptxas computes neg.s16 and abs.s16 in 32 bits and does not wrap the result, so -32768 gives
    32768.

- case: arithmetic/wrapped-negation
  versions: "23"
  cuda: "12.9"
  mode: optimized
  run:
    rows:
      saturating/i16/called: -32768 -32767 1942044751
      saturating/i16/stored: -32768 -32767 1942044751
  reason: *short-negation

- case: device-functions/float-scaling
  versions: "23"
  mode: optimized
  apart: [ldexpf/edge/folded, scalbnf/edge/folded]
  run:
    rows:
      ldexpf/edge/folded: missing
      scalbnf/edge/folded: missing
  reason: >
    libdevice's ldexpf and scalbnf take a magnitude of the exponent that is undefined for INT_MIN,
    so for that constant the optimiser drops the call and the rest of the kernel.

- case:
    - synchronization/cluster-pointers
    - synchronization/store-through-own-or-mapped-shared-pointer
  versions: "23"
  run:
    exit: 1
    stdout: |
      synchronize: cudaErrorIllegalInstruction
  reason: &cluster >
    clang accepts __cluster_dims__ but leaves it out of the PTX, so each block is a cluster of its
    own.

- case: synchronization/clusters
  versions: "23"
  run:
    rows:
      ranks: 0 thread 0 has 10000 for 40000
  reason: *cluster

- case: synchronization/clusters
  versions: "23"
  run:
    exit: 1
    stdout: |
      synchronize: cudaErrorIllegalInstruction
  reason: *cluster
