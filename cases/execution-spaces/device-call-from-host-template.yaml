title: A host function template cannot call a __device__ function
rule: exec-cross-space-call
tags: [reported]
reports:
  - https://github.com/fastfields/fastfields-lib/issues/150
build:
  error: {diagnostic: device-call-from-host, at: call, naming: cube}
  or-warning: true
fix:
  advice: Mark the called function __host__ __device__.
  run:
    stdout: |
      volume=343
