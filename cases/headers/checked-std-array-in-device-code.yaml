title: Device code can index a std::array when libstdc++ checks its preconditions
rule: rc-constexpr-library
tags: reported
reports:
  - https://github.com/llvm/llvm-project/issues/95183
  - https://github.com/llvm/llvm-project/pull/136133
optimize: both
std: c++17
requires: {family: clang, because: Only clang makes constexpr functions callable from device code unasked.}
defines: {_GLIBCXX_ASSERTIONS: 1}
build: observe
run: observe
