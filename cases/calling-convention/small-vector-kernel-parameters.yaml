title: Every element of a small vector reaches the kernel that takes it as a parameter
rule: [rc-vectors, kern-parameter-values]
tags: reported
reports: https://github.com/llvm/llvm-project/issues/128853
mode: optimized
requires:
  - {family: clang, because: The case uses an extension of clang.}
  - rows: two-bytes
    family: clang
    version: ">=19"
    because: clang 18 has the reported fault, but rejects, crashes or builds by chance, so no one outcome can be recorded.
run:
  rows:
    two-bytes: 5009
    bytes/3: 1 2 3 99
    bytes/4: 1 2 3 4 99
    bytes/8: 1 2 3 4 5 6 7 8 99
    shorts/2: 1 2 99
    shorts/3: 1 2 3 99
    floats/2: 1 2 99
    floats/3: 1 2 3 99
