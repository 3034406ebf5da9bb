title: Bit-fields, enumerations, unions and extreme constants build and run with debug information
rule: [dbg-same-results, abi-bit-fields]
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
    enumerations: -9223372036854775808 18446744073709551615 -3
    bit-fields: -3 1 -1 -35184372088829
    packed: 100 -3000 4611686018427387904
    unions: 0 -2
    constants: 3 1 -128 -5
    characters: 100 1114111 99 1
