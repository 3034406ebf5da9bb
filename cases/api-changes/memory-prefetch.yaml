title: From CUDA 13.0 cudaMemPrefetchAsync takes a location and flags, not a device number
rule: up-mem-location
note: The device must have concurrent managed access.
when:
  - cuda: ">=13.0"
    because: CUDA 13.0 gave the plain name to the form that takes a location.
    build:
      error:
        - {diagnostic: argument-type-mismatch, at: call}
        - {diagnostic: too-few-arguments, at: no-stream}
      follow-on: {diagnostic: argument-type-mismatch, at: no-stream}
run:
  stdout: |
    prefetched to=0
fix:
  advice: Pass a cudaMemLocation such as {cudaMemLocationTypeDevice, device}, then flags of 0, then
    the stream.
  requires:
    - cuda: ">=13.0"
      because: The new form is declared from CUDA 13.0.
  run:
    stdout: |
      prefetched to=0
scan:
  - cuda: ">=13.0"
    names: [cudaMemPrefetchAsync]
    effect: changed
    arguments: 3
