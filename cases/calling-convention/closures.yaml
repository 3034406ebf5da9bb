title: A closure passes through calls with its captures, whatever their sizes and alignments
rule: [abi-closures, abi-calls]
std: c++17
optimize: both
run:
  optional: [packed]
  rows:
    nothing: 5 5 5
    narrow: 65001 65001 65001
    array: -3 -3 -3
    aggregate: 40 40 40
    aligned: 303 303 303
    packed: -12 -12 -12
    references: 21 21 21
    nested: 12884901885 12884901885 12884901885
