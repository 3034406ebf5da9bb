title: nvcc accepts an annotated lambda only with --extended-lambda
rule: exec-lambda-kernel-argument
requires: {family: nvcc, because: The option is nvcc's.}
build:
  error: {diagnostic: extended-lambda-disabled, at: lambda}
  follow-on: {diagnostic: lambda-kernel-argument, at: launch}
  optional: true
fix:
  advice: Pass --extended-lambda, which also defines __CUDACC_EXTENDED_LAMBDA__.
  flags: {nvcc: [--extended-lambda]}
  run:
    stdout: |
      device=42
      macro defined
