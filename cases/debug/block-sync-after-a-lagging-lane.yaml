title: In a debug build, a block's sync waits for a lane that lags behind its warp
rule: [sync-block-group, dbg-same-results]
std: c++17
debug: true
requires: {arch: ">=70", because: Threads may sleep from compute capability 7.0.}
run:
  rows:
    # How many threads end with a wrong value.
    syncthreads: '0'
    group: '0'
