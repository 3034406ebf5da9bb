title: Aligned, packed and narrow arguments pass through indirect calls in a debug build
rule: [dbg-same-results, abi-calls, abi-alignment]
std: c++17
variants:
  - {name: full, debug: true}
  - {name: full-optimized, debug: true, optimize: true, flags: {clang: [--cuda-noopt-device-debug]}}
  - {name: lines, optimize: true, flags: {nvcc: [-lineinfo], clang: [-gline-tables-only]}}
  - name: lines-unoptimized
    optimize: false
    flags: {clang: [-gline-tables-only]}
    requires: {family: clang, because: "nvcc leaves device code unoptimised only with -G."}
run:
  optional: [packed]
  rows:
    narrow: -40 -38 -39 3 0
    packed: -40 -38 -39 3 0
    shorts-at-4: -40 -38 -39 3 0
    floats-at-8: -40 -38 -39 3 0
    doubles-at-16: -40 -38 -39 3 0
    ints-at-64: -40 -38 -39 3 0
    vector: -40 -38 -39 3 0
