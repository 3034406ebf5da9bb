title: A debug build describes a local union of pointers to a typedef with an attribute
rule: rn-debug-build
reports:
  - https://github.com/kokkos/kokkos/issues/1410
note: The report is on a release before CUDA 10. C++ leaves the value open, so only the build counts.
optimize: false
run: observe
