# Generated from tools/generate/tables/language.py. Edit that, and run tools/generate/generate.py.
title: Host code sees the declared return type of an extended __device__ lambda
generated: tools/generate/tables/language.py
rule:
- lang-extended-lambda
std: c++17
requires:
- cuda: '>=12.3'
  because: Before 12.3, nvcc preserves no such return type for host code (Guide, Extended Lambda Restrictions).
flags:
  nvcc:
  - --extended-lambda
run:
  rows:
    launch/function: 26 44 2
    launch/member-of-template: 26 44 2
    launch/out-of-line-member: 26 44 2
    launch/lambda: 26 44 2
    launch/if-constexpr: 26 44 2
    launch/shadowed-names: 26 44 2
