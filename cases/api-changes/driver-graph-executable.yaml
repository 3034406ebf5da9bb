title: From CUDA 12.0 cuGraphInstantiate and cuGraphExecUpdate take three arguments, even in C++
rule: [up-graph-instantiate, up-graph-update]
when:
  - cuda: ">=12.0"
    because: cuda.h of CUDA 12.0 changed both declarations, and has no overloads.
    build:
      error:
        - {diagnostic: too-many-arguments, at: instantiate}
        - {diagnostic: too-many-arguments, at: update}
      follow-on: {diagnostic: argument-type-mismatch, at: update}
run:
  stdout: |
    updated=1
fix:
  advice: Give cuGraphInstantiate flags in place of the error node and the log, and give
    cuGraphExecUpdate one CUgraphExecUpdateResultInfo.
  requires:
    - cuda: ">=12.0"
      because: The new form is declared from CUDA 12.0.
  run:
    stdout: |
      updated=1
scan:
  - cuda: ">=12.0"
    names: [cuGraphInstantiate]
    effect: changed
    arguments: 5
  - cuda: ">=12.0"
    names: [cuGraphExecUpdate]
    effect: changed
    arguments: 4
