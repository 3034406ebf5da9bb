- case:
    - synchronization/pointer-to-own-or-mapped-shared-memory
    - synchronization/store-through-own-or-mapped-shared-pointer
  versions: "<=22"
  kind: unimplemented
  build:
    error: {says: "no member named 'this_cluster'"}
  reason: The toolkit's header declares cluster groups only for NVIDIA's compilers.

- case: memory-spaces/over-aligned-dynamic-shared-memory
  variants: [rdc+optimized, rdc+unoptimized]
  versions: ">=18,<=22"
  cuda: ">=12.1,<=12.9"
  run:
    stdout: |
      misalignment=16 values=5 6
  reason: >
    The PTX asks for an alignment of 128 bytes, but the tools that follow give the array only 16 in
    relocatable code.
  report: https://github.com/NVIDIA/cccl/pull/5122
