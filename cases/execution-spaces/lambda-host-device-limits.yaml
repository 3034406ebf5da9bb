title: A __host__ __device__ lambda can be neither generic nor have an init-capture
rule: exec-lambda-host-device-limits
requires: {family: nvcc, because: The guide's restrictions on extended lambdas are nvcc's.}
flags: {nvcc: [--extended-lambda]}
build:
  error:
    - {diagnostic: lambda-generic, at: generic}
    - {diagnostic: lambda-init-capture, at: capture}
  follow-on: {diagnostic: lambda-kernel-argument, at: launch}
  optional: true
fix:
  advice: Make the lambda __device__ alone, which allows both.
  run:
    stdout: |
      doubled=14 shifted=42
