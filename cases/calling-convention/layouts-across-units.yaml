# Generated from tools/generate/tables/calling_convention.py. Edit that, and run tools/generate/generate.py.
title: Packed, aligned and large structs pass into and out of a function in another file
generated: tools/generate/tables/calling_convention.py
rule:
- abi-calls
- link-extern-rdc
- abi-classes
- abi-layout
- abi-alignment
std: c++17
mode: optimized
sources:
- layouts-across-units.cu
- layouts-across-units-callee.cu
rdc: true
run:
  optional:
  - packed-int
  - packed-double
  - packed-float
  - packed-aligned
  - packed-to-two
  - packed-to-four
  - packed-member
  rows:
    bytes-67/call: -3 4289271917 -5 3873339895
    bytes-67/pointer: -3 3873339895 -5 4289271917
    shorts-65/call: -3 2762619501 -5 2246442538
    shorts-65/pointer: -3 2246442538 -5 2762619501
    floats-33/call: -3 4041951666 0 -5 3224605331 1
    floats-33/pointer: -3 3224605331 1 -5 4041951666 0
    mixed-arrays/call: -3 938783865 3550866266 3533001274 -5 1779719689 409710474 1016432215
    mixed-arrays/pointer: -3 1779719689 409710474 1016432215 -5 938783865 3550866266 3533001274
    packed-int/call: -3 -1 1054280077 -5 81 -702598515
    packed-int/pointer: -3 81 -702598515 -5 -1 1054280077
    packed-double/call: -3 145 4647184887003063376 -20133 -5 27 -4559215487901477891 4437
    packed-double/pointer: -3 27 -4559215487901477891 4437 -5 145 4647184887003063376 -20133
    packed-float/call: -3 -5265 1214874149 1 -5 11911 3360604109 0
    packed-float/pointer: -3 11911 3360604109 0 -5 -5265 1214874149 1
    packed-aligned/call: -3 -63 558379649 -2323 3295354843240308785 -5 35 -1542038029 1739 -5610062332349032791
    packed-aligned/pointer: -3 35 -1542038029 1739 -5610062332349032791 -5 -63 558379649 -2323 3295354843240308785
    packed-to-two/call: -3 -45 3416791235284201273 215 36325123 -5 41 -4141880539380417319 113 -1829453575
    packed-to-two/pointer: -3 41 -4141880539380417319 113 -1829453575 -5 -45 3416791235284201273 215 36325123
    packed-to-four/call: -3 -1360085467 4653908131390235220 -5 476455819 -4568945325242514860
    packed-to-four/pointer: -3 476455819 -4568945325242514860 -5 -1360085467 4653908131390235220
    packed-member/call: -3 -115 266608201 -7045 -5 103 -1825111939 20195
    packed-member/pointer: -3 103 -1825111939 20195 -5 -115 266608201 -7045
    byte-at-2/call: -3 -63 -5 107
    byte-at-2/pointer: -3 107 -5 -63
    bytes-at-16/call: -3 -41 57 -5 1 195
    bytes-at-16/pointer: -3 1 195 -5 -41 57
    doubles-at-32/call: -3 -4558642945869854049 4658219710166408678 -4593101949805458816 -5 4665030472811741151 -4561560978807972161 4663148282451847661
    doubles-at-32/pointer: -3 4665030472811741151 -4561560978807972161 4663148282451847661 -5 -4558642945869854049 4658219710166408678 -4593101949805458816
    mix-at-64/call: -3 -9073 1212492753 -5 6755 3355697255
    mix-at-64/pointer: -3 6755 3355697255 -5 -9073 1212492753
    int-at-128/call: -3 -365144205 -5 431391555
    int-at-128/pointer: -3 431391555 -5 -365144205
    member-at-16/call: -3 -23 13225 1 -5 3 -7745 0
    member-at-16/pointer: -3 3 -7745 0 -5 -23 13225 1
