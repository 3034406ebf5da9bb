# Generated from tools/generate/tables/calling_convention.py. Edit that, and run tools/generate/generate.py.
title: Packed structs reach a kernel whole, however it uses the parameter
generated: tools/generate/tables/calling_convention.py
rule:
- kern-parameter-values
- abi-host-and-device
- abi-layout
std: c++17
mode: optimized
requires:
- arch: '>=70'
  because: __grid_constant__ needs compute capability 7.0.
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
    packed-int/layout: 1 1 1
    packed-int/between: -3 -1 1054280077 200 81 -702598515 -5
    packed-int/grid-constant: -3 -1 1054280077 0
    packed-int/modified: -1 1054280077 81 -702598515
    packed-int/chosen: 81 -702598515 -1 1054280077 81 -702598515
    packed-int/stored: -1 1054280077
    packed-int/indexed: 81 -702598515 -1 1054280077
    packed-int/forwarded: -3 81 -702598515 -5
    packed-double/layout: 1 1 1
    packed-double/between: -3 145 4647184887003063376 -20133 200 27 -4559215487901477891 4437 -5
    packed-double/grid-constant: -3 145 4647184887003063376 -20133 0
    packed-double/modified: 145 4647184887003063376 -20133 27 -4559215487901477891 4437
    packed-double/chosen: 27 -4559215487901477891 4437 145 4647184887003063376 -20133 27 -4559215487901477891 4437
    packed-double/stored: 145 4647184887003063376 -20133
    packed-double/indexed: 27 -4559215487901477891 4437 145 4647184887003063376 -20133
    packed-double/forwarded: -3 27 -4559215487901477891 4437 -5
    packed-float/layout: 1 1 1
    packed-float/between: -3 -5265 1214874149 1 200 11911 3360604109 0 -5
    packed-float/grid-constant: -3 -5265 1214874149 1 0
    packed-float/modified: -5265 1214874149 1 11911 3360604109 0
    packed-float/chosen: 11911 3360604109 0 -5265 1214874149 1 11911 3360604109 0
    packed-float/stored: -5265 1214874149 1
    packed-float/indexed: 11911 3360604109 0 -5265 1214874149 1
    packed-float/forwarded: -3 11911 3360604109 0 -5
    packed-aligned/layout: 1 1 1
    packed-aligned/between: -3 -63 558379649 -2323 3295354843240308785 200 35 -1542038029 1739 -5610062332349032791 -5
    packed-aligned/grid-constant: -3 -63 558379649 -2323 3295354843240308785 0
    packed-aligned/modified: -63 558379649 -2323 3295354843240308785 35 -1542038029 1739 -5610062332349032791
    packed-aligned/chosen: 35 -1542038029 1739 -5610062332349032791 -63 558379649 -2323 3295354843240308785 35 -1542038029 1739 -5610062332349032791
    packed-aligned/stored: -63 558379649 -2323 3295354843240308785
    packed-aligned/indexed: 35 -1542038029 1739 -5610062332349032791 -63 558379649 -2323 3295354843240308785
    packed-aligned/forwarded: -3 35 -1542038029 1739 -5610062332349032791 -5
    packed-to-two/layout: 1 1 1
    packed-to-two/between: -3 -45 3416791235284201273 215 36325123 200 41 -4141880539380417319 113 -1829453575 -5
    packed-to-two/grid-constant: -3 -45 3416791235284201273 215 36325123 0
    packed-to-two/modified: -45 3416791235284201273 215 36325123 41 -4141880539380417319 113 -1829453575
    packed-to-two/chosen: 41 -4141880539380417319 113 -1829453575 -45 3416791235284201273 215 36325123 41 -4141880539380417319 113 -1829453575
    packed-to-two/stored: -45 3416791235284201273 215 36325123
    packed-to-two/indexed: 41 -4141880539380417319 113 -1829453575 -45 3416791235284201273 215 36325123
    packed-to-two/forwarded: -3 41 -4141880539380417319 113 -1829453575 -5
    packed-to-four/layout: 1 1 1
    packed-to-four/between: -3 -1360085467 4653908131390235220 200 476455819 -4568945325242514860 -5
    packed-to-four/grid-constant: -3 -1360085467 4653908131390235220 0
    packed-to-four/modified: -1360085467 4653908131390235220 476455819 -4568945325242514860
    packed-to-four/chosen: 476455819 -4568945325242514860 -1360085467 4653908131390235220 476455819 -4568945325242514860
    packed-to-four/stored: -1360085467 4653908131390235220
    packed-to-four/indexed: 476455819 -4568945325242514860 -1360085467 4653908131390235220
    packed-to-four/forwarded: -3 476455819 -4568945325242514860 -5
    packed-member/layout: 1 1 1
    packed-member/between: -3 -115 266608201 -7045 200 103 -1825111939 20195 -5
    packed-member/grid-constant: -3 -115 266608201 -7045 0
    packed-member/modified: -115 266608201 -7045 103 -1825111939 20195
    packed-member/chosen: 103 -1825111939 20195 -115 266608201 -7045 103 -1825111939 20195
    packed-member/stored: -115 266608201 -7045
    packed-member/indexed: 103 -1825111939 20195 -115 266608201 -7045
    packed-member/forwarded: -3 103 -1825111939 20195 -5
