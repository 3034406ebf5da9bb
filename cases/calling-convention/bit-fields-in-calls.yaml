# Generated from tools/generate/tables/calling_convention.py. Edit that, and run tools/generate/generate.py.
title: Structs of bit-fields pass into and out of direct, indirect, virtual and recursive calls
generated: tools/generate/tables/calling_convention.py
rule:
- abi-calls
- abi-bit-fields
std: c++17
mode: optimized
run:
  optional:
  - bits-packed-56
  - bits-packed-72
  rows:
    single-bits/argument: -3 1 0 1 200 0 -1 0 -5
    single-bits/result: 1 0 1 0 -1 0
    single-bits/constants: 0 -1 0 1 0 1
    single-bits/pointer: 0 -1 0 1 0 1
    single-bits/virtual: -3 1 0 1 0 -1 0
    single-bits/recursive: 1 0 1 1 0 1 0 -1 0
    single-bits/own-copy: 0 -1 0 0 1 0 1 0
    single-bits/relayed: 0 -1 0 1 0 1
    bits-24/argument: -3 -1 211 -21 200 7 3857 31 -5
    bits-24/result: -1 211 -21 7 3857 31
    bits-24/constants: 7 3857 31 -1 211 -21
    bits-24/pointer: 7 3857 31 -1 211 -21
    bits-24/virtual: -3 -1 211 -21 7 3857 31
    bits-24/recursive: -1 211 -21 -1 211 -21 7 3857 31
    bits-24/own-copy: 7 3857 31 0 -1 211 -21 0
    bits-24/relayed: 7 3857 31 -1 211 -21
    bits-40/argument: -3 -3066345255 1 200 4153822787 99 -5
    bits-40/result: -3066345255 1 4153822787 99
    bits-40/constants: 4153822787 99 -3066345255 1
    bits-40/pointer: 4153822787 99 -3066345255 1
    bits-40/virtual: -3 -3066345255 1 4153822787 99
    bits-40/recursive: -3066345255 1 -3066345255 1 4153822787 99
    bits-40/own-copy: 4153822787 99 0 -3066345255 1 0
    bits-40/relayed: 4153822787 99 -3066345255 1
    bits-then-byte/argument: -3 -58591 107 200 62523 -117 -5
    bits-then-byte/result: -58591 107 62523 -117
    bits-then-byte/constants: 62523 -117 -58591 107
    bits-then-byte/pointer: 62523 -117 -58591 107
    bits-then-byte/virtual: -3 -58591 107 62523 -117
    bits-then-byte/recursive: -58591 107 -58591 107 62523 -117
    bits-then-byte/own-copy: 62523 -117 0 -58591 107 0
    bits-then-byte/relayed: 62523 -117 -58591 107
    bits-of-mixed-types/argument: -3 5 79 -733669227463 161 200 1 -983 461571296019 315 -5
    bits-of-mixed-types/result: 5 79 -733669227463 161 1 -983 461571296019 315
    bits-of-mixed-types/constants: 1 -983 461571296019 315 5 79 -733669227463 161
    bits-of-mixed-types/pointer: 1 -983 461571296019 315 5 79 -733669227463 161
    bits-of-mixed-types/virtual: -3 5 79 -733669227463 161 1 -983 461571296019 315
    bits-of-mixed-types/recursive: 5 79 -733669227463 161 5 79 -733669227463 161 1 -983 461571296019 315
    bits-of-mixed-types/own-copy: 1 -983 461571296019 315 0 5 79 -733669227463 161 0
    bits-of-mixed-types/relayed: 1 -983 461571296019 315 5 79 -733669227463 161
    bits-packed-56/argument: -3 -3 178493697 7611503 200 3 -510164753 3210217 -5
    bits-packed-56/result: -3 178493697 7611503 3 -510164753 3210217
    bits-packed-56/constants: 3 -510164753 3210217 -3 178493697 7611503
    bits-packed-56/pointer: 3 -510164753 3210217 -3 178493697 7611503
    bits-packed-56/virtual: -3 -3 178493697 7611503 3 -510164753 3210217
    bits-packed-56/recursive: -3 178493697 7611503 -3 178493697 7611503 3 -510164753 3210217
    bits-packed-56/own-copy: 3 -510164753 3210217 0 -3 178493697 7611503 0
    bits-packed-56/relayed: 3 -510164753 3210217 -3 178493697 7611503
    bits-packed-72/argument: -3 25 848047418213997993 -1 200 11 -1040932957739169567 7 -5
    bits-packed-72/result: 25 848047418213997993 -1 11 -1040932957739169567 7
    bits-packed-72/constants: 11 -1040932957739169567 7 25 848047418213997993 -1
    bits-packed-72/pointer: 11 -1040932957739169567 7 25 848047418213997993 -1
    bits-packed-72/virtual: -3 25 848047418213997993 -1 11 -1040932957739169567 7
    bits-packed-72/recursive: 25 848047418213997993 -1 25 848047418213997993 -1 11 -1040932957739169567 7
    bits-packed-72/own-copy: 11 -1040932957739169567 7 0 25 848047418213997993 -1 0
    bits-packed-72/relayed: 11 -1040932957739169567 7 25 848047418213997993 -1
