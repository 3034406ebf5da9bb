# Generated from tools/generate/tables/calling_convention.py. Edit that, and run tools/generate/generate.py.
title: Structs of bit-fields reach a kernel whole, however it uses the parameter
generated: tools/generate/tables/calling_convention.py
rule:
- kern-parameter-values
- abi-host-and-device
- abi-bit-fields
std: c++17
mode: optimized
requires:
- arch: '>=70'
  because: __grid_constant__ needs compute capability 7.0.
run:
  optional:
  - bits-packed-56
  - bits-packed-72
  rows:
    single-bits/layout: 1 1 1
    single-bits/between: -3 1 0 1 200 0 -1 0 -5
    single-bits/grid-constant: -3 1 0 1 0
    single-bits/modified: 1 0 1 0 -1 0
    single-bits/chosen: 0 -1 0 1 0 1 0 -1 0
    single-bits/stored: 1 0 1
    single-bits/indexed: 0 -1 0 1 0 1
    single-bits/forwarded: -3 0 -1 0 -5
    bits-24/layout: 1 1 1
    bits-24/between: -3 -1 211 -21 200 7 3857 31 -5
    bits-24/grid-constant: -3 -1 211 -21 0
    bits-24/modified: -1 211 -21 7 3857 31
    bits-24/chosen: 7 3857 31 -1 211 -21 7 3857 31
    bits-24/stored: -1 211 -21
    bits-24/indexed: 7 3857 31 -1 211 -21
    bits-24/forwarded: -3 7 3857 31 -5
    bits-40/layout: 1 1 1
    bits-40/between: -3 -3066345255 1 200 4153822787 99 -5
    bits-40/grid-constant: -3 -3066345255 1 0
    bits-40/modified: -3066345255 1 4153822787 99
    bits-40/chosen: 4153822787 99 -3066345255 1 4153822787 99
    bits-40/stored: -3066345255 1
    bits-40/indexed: 4153822787 99 -3066345255 1
    bits-40/forwarded: -3 4153822787 99 -5
    bits-then-byte/layout: 1 1 1
    bits-then-byte/between: -3 -58591 107 200 62523 -117 -5
    bits-then-byte/grid-constant: -3 -58591 107 0
    bits-then-byte/modified: -58591 107 62523 -117
    bits-then-byte/chosen: 62523 -117 -58591 107 62523 -117
    bits-then-byte/stored: -58591 107
    bits-then-byte/indexed: 62523 -117 -58591 107
    bits-then-byte/forwarded: -3 62523 -117 -5
    bits-of-mixed-types/layout: 1 1 1
    bits-of-mixed-types/between: -3 5 79 -733669227463 161 200 1 -983 461571296019 315 -5
    bits-of-mixed-types/grid-constant: -3 5 79 -733669227463 161 0
    bits-of-mixed-types/modified: 5 79 -733669227463 161 1 -983 461571296019 315
    bits-of-mixed-types/chosen: 1 -983 461571296019 315 5 79 -733669227463 161 1 -983 461571296019 315
    bits-of-mixed-types/stored: 5 79 -733669227463 161
    bits-of-mixed-types/indexed: 1 -983 461571296019 315 5 79 -733669227463 161
    bits-of-mixed-types/forwarded: -3 1 -983 461571296019 315 -5
    bits-packed-56/layout: 1 1 1
    bits-packed-56/between: -3 -3 178493697 7611503 200 3 -510164753 3210217 -5
    bits-packed-56/grid-constant: -3 -3 178493697 7611503 0
    bits-packed-56/modified: -3 178493697 7611503 3 -510164753 3210217
    bits-packed-56/chosen: 3 -510164753 3210217 -3 178493697 7611503 3 -510164753 3210217
    bits-packed-56/stored: -3 178493697 7611503
    bits-packed-56/indexed: 3 -510164753 3210217 -3 178493697 7611503
    bits-packed-56/forwarded: -3 3 -510164753 3210217 -5
    bits-packed-72/layout: 1 1 1
    bits-packed-72/between: -3 25 848047418213997993 -1 200 11 -1040932957739169567 7 -5
    bits-packed-72/grid-constant: -3 25 848047418213997993 -1 0
    bits-packed-72/modified: 25 848047418213997993 -1 11 -1040932957739169567 7
    bits-packed-72/chosen: 11 -1040932957739169567 7 25 848047418213997993 -1 11 -1040932957739169567 7
    bits-packed-72/stored: 25 848047418213997993 -1
    bits-packed-72/indexed: 11 -1040932957739169567 7 25 848047418213997993 -1
    bits-packed-72/forwarded: -3 11 -1040932957739169567 7 -5
