# Generated from tools/generate/tables/language.py. Edit that, and run tools/generate/generate.py.
title: new takes parenthesised types, bounds, braces, auto and deduced classes
generated: tools/generate/tables/language.py
rule:
- lang-expr-new
- lang-device-code
std: c++17
requires:
  rows:
  - device
  - both/function/device
  - both/extended-lambda/device
  family:
  - nvcc
  - clang
  because: These rows launch kernels.
flags:
  nvcc:
  - --extended-lambda
unsanitized: It meets the stray write that language/array-new-keeps-to-its-allocation judges.
run:
  rows:
    host/function: '2015956'
    host/member-of-template: '2015956'
    host/out-of-line-member: '2015956'
    host/default-argument: '2015956'
    host/member-initializer: '2015956'
    host/local-class: '2015956'
    host/lambda: '2015956'
    host/generic-lambda: '2015956'
    host/if-constexpr: '2015956'
    host/shadowed-names: '2015956'
    both/function/host: '2015956'
    both/function/device: '2015956'
    both/extended-lambda/host: '2015956'
    both/extended-lambda/device: '2015956'
    device/function: '2015956'
    device/member-of-template: '2015956'
    device/kernel: '2015956'
    device/kernel-template: '2015956'
    device/extended-lambda: '2015956'
