# Generated from tools/generate/tables/calling_convention.py. Edit that, and run tools/generate/generate.py.
title: Overlapping members pass into and out of a function in another file
generated: tools/generate/tables/calling_convention.py
rule:
- abi-calls
- link-extern-rdc
- abi-layout
- abi-no-unique-address
- abi-unions
- abi-bit-fields
std: c++20
mode: optimized
sources:
- overlaps-across-units.cu
- overlaps-across-units-callee.cu
rdc: true
run:
  optional:
  - bits-packed-56
  - bits-packed-72
  rows:
    empty-struct/call: -3 1 -5 1
    empty-struct/pointer: -3 1 -5 1
    two-empty-bases/call: -3 1 -5 1
    two-empty-bases/pointer: -3 1 -5 1
    empty-base/call: -3 -28605 -5 6769
    empty-base/pointer: -3 6769 -5 -28605
    base-and-member-alike/call: -3 -73 -5 85
    base-and-member-alike/pointer: -3 85 -5 -73
    empty-members/call: -3 -55 1680072455 -5 121 -1205435525
    empty-members/pointer: -3 121 -1205435525 -5 -55 1680072455
    repeated-empty-base/call: -3 -27 26125 -5 71 -29681
    repeated-empty-base/pointer: -3 71 -29681 -5 -27 26125
    aligned-empty-base/call: -3 -7 1190532536 -5 73 3350316318
    aligned-empty-base/pointer: -3 73 3350316318 -5 -7 1190532536
    empty-first/call: -3 -626766513 -5 543395939
    empty-first/pointer: -3 543395939 -5 -626766513
    empty-last/call: -3 -11249 -5 22323
    empty-last/pointer: -3 22323 -5 -11249
    empties-alike/call: -3 -105 -5 109
    empties-alike/pointer: -3 109 -5 -105
    nested-empties/call: -3 -1196608149 2028507319596929863 -5 1342152727 -6800539883039271233
    nested-empties/pointer: -3 1342152727 -6800539883039271233 -5 -1196608149 2028507319596929863
    nested-alike/call: -3 -13385 1601196169 -5 8063 -744244039
    nested-alike/pointer: -3 8063 -744244039 -5 -13385 1601196169
    in-member-padding/call: -3 -976808569 91 -7 -5 792631213 -13 115
    in-member-padding/pointer: -3 792631213 -13 115 -5 -976808569 91 -7
    in-nested-padding/call: -3 -6692406976138730767 89 -3513 -5 1879464616563033845 -69 8289
    in-nested-padding/pointer: -3 1879464616563033845 -69 8289 -5 -6692406976138730767 89 -3513
    overlapping-base/call: -3 -15 1905478469 -5 73 -1980056289
    overlapping-base/pointer: -3 73 -1980056289 -5 -15 1905478469
    int-over-float/call: -3 -683246725 -5 726091639
    int-over-float/pointer: -3 726091639 -5 -683246725
    byte-over-bool/call: -3 173 -5 99
    byte-over-bool/pointer: -3 99 -5 173
    short-over-double/call: -3 -17241 -5 6489
    short-over-double/pointer: -3 6489 -5 -17241
    bytes-over-padding/call: -3 252034541 -5 3040710318
    bytes-over-padding/pointer: -3 3040710318 -5 252034541
    bytes-past-member/call: -3 1993091658 -5 4194935636
    bytes-past-member/pointer: -3 4194935636 -5 1993091658
    floats-over-pointer/call: -3 3356687793 1202326198 3349569626 -5 1203154914 3341610148 1165608896
    floats-over-pointer/pointer: -3 1203154914 3341610148 1165608896 -5 3356687793 1202326198 3349569626
    tagged-union/call: -3 1 20425 65523 27233 -107 -5 0 58833 6685 36017 43
    tagged-union/pointer: -3 0 58833 6685 36017 43 -5 1 20425 65523 27233 -107
    single-bits/call: -3 1 0 1 -5 0 -1 0
    single-bits/pointer: -3 0 -1 0 -5 1 0 1
    bits-24/call: -3 -1 211 -21 -5 7 3857 31
    bits-24/pointer: -3 7 3857 31 -5 -1 211 -21
    bits-40/call: -3 -3066345255 1 -5 4153822787 99
    bits-40/pointer: -3 4153822787 99 -5 -3066345255 1
    bits-then-byte/call: -3 -58591 107 -5 62523 -117
    bits-then-byte/pointer: -3 62523 -117 -5 -58591 107
    bits-of-mixed-types/call: -3 5 79 -733669227463 161 -5 1 -983 461571296019 315
    bits-of-mixed-types/pointer: -3 1 -983 461571296019 315 -5 5 79 -733669227463 161
    bits-packed-56/call: -3 -3 178493697 7611503 -5 3 -510164753 3210217
    bits-packed-56/pointer: -3 3 -510164753 3210217 -5 -3 178493697 7611503
    bits-packed-72/call: -3 25 848047418213997993 -1 -5 11 -1040932957739169567 7
    bits-packed-72/pointer: -3 11 -1040932957739169567 7 -5 25 848047418213997993 -1
