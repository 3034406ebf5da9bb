# Generated from tools/generate/tables/calling_convention.py. Edit that, and run tools/generate/generate.py.
title: Structs of bit-fields keep their initial and their assigned values in each memory space
generated: tools/generate/tables/calling_convention.py
rule:
- init-static-value
- abi-bit-fields
std: c++17
mode: optimized
run:
  optional:
  - bits-packed-56
  - bits-packed-72
  rows:
    single-bits/device: 1 0 1 0 -1 0
    single-bits/constant: -3 0 -1 0 -5
    single-bits/local-table: 0 -1 0 1 0 1
    single-bits/static-local: 1 0 1 0 -1 0
    single-bits/shared: -3 0 -1 0 -5 -3 1 0 1 -5
    single-bits/local: -3 0 -1 0 -5
    single-bits/host: 1 0 1 0 -1 0
    bits-24/device: -1 211 -21 7 3857 31
    bits-24/constant: -3 7 3857 31 -5
    bits-24/local-table: 7 3857 31 -1 211 -21
    bits-24/static-local: -1 211 -21 7 3857 31
    bits-24/shared: -3 7 3857 31 -5 -3 -1 211 -21 -5
    bits-24/local: -3 7 3857 31 -5
    bits-24/host: -1 211 -21 7 3857 31
    bits-40/device: -3066345255 1 4153822787 99
    bits-40/constant: -3 4153822787 99 -5
    bits-40/local-table: 4153822787 99 -3066345255 1
    bits-40/static-local: -3066345255 1 4153822787 99
    bits-40/shared: -3 4153822787 99 -5 -3 -3066345255 1 -5
    bits-40/local: -3 4153822787 99 -5
    bits-40/host: -3066345255 1 4153822787 99
    bits-then-byte/device: -58591 107 62523 -117
    bits-then-byte/constant: -3 62523 -117 -5
    bits-then-byte/local-table: 62523 -117 -58591 107
    bits-then-byte/static-local: -58591 107 62523 -117
    bits-then-byte/shared: -3 62523 -117 -5 -3 -58591 107 -5
    bits-then-byte/local: -3 62523 -117 -5
    bits-then-byte/host: -58591 107 62523 -117
    bits-of-mixed-types/device: 5 79 -733669227463 161 1 -983 461571296019 315
    bits-of-mixed-types/constant: -3 1 -983 461571296019 315 -5
    bits-of-mixed-types/local-table: 1 -983 461571296019 315 5 79 -733669227463 161
    bits-of-mixed-types/static-local: 5 79 -733669227463 161 1 -983 461571296019 315
    bits-of-mixed-types/shared: -3 1 -983 461571296019 315 -5 -3 5 79 -733669227463 161 -5
    bits-of-mixed-types/local: -3 1 -983 461571296019 315 -5
    bits-of-mixed-types/host: 5 79 -733669227463 161 1 -983 461571296019 315
    bits-packed-56/device: -3 178493697 7611503 3 -510164753 3210217
    bits-packed-56/constant: -3 3 -510164753 3210217 -5
    bits-packed-56/local-table: 3 -510164753 3210217 -3 178493697 7611503
    bits-packed-56/static-local: -3 178493697 7611503 3 -510164753 3210217
    bits-packed-56/shared: -3 3 -510164753 3210217 -5 -3 -3 178493697 7611503 -5
    bits-packed-56/local: -3 3 -510164753 3210217 -5
    bits-packed-56/host: -3 178493697 7611503 3 -510164753 3210217
    bits-packed-72/device: 25 848047418213997993 -1 11 -1040932957739169567 7
    bits-packed-72/constant: -3 11 -1040932957739169567 7 -5
    bits-packed-72/local-table: 11 -1040932957739169567 7 25 848047418213997993 -1
    bits-packed-72/static-local: 25 848047418213997993 -1 11 -1040932957739169567 7
    bits-packed-72/shared: -3 11 -1040932957739169567 7 -5 -3 25 848047418213997993 -1 -5
    bits-packed-72/local: -3 11 -1040932957739169567 7 -5
    bits-packed-72/host: 25 848047418213997993 -1 11 -1040932957739169567 7
