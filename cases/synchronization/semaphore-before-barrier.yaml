title: A lane that holds a semaphore releases it before it waits for its warp at a barrier
rule: [sync-progress, sync-primitives]
std: c++17
mode: optimized
alone: After a deadlock the second block traps, which ruins the context.
unsanitized: That trap is deliberate.
requires: {arch: ">=70", because: Threads may wait for each other from compute capability 7.0.}
run:
  stdout: |
    ended=1 sum=496
