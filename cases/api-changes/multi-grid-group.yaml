title: From CUDA 13.0 cooperative groups have no multi-grid group
rule: up-multi-device-launch
# From CUDA 13.0 the header needs C++17, which older host compilers do not default to.
std: c++17
when:
  - cuda: ">=13.0"
    because: The CUDA 13.0 release notes list the multi-grid group as removed.
    build:
      error:
        - {diagnostic: no-such-member, at: type, naming: multi_grid_group}
        - {diagnostic: no-such-member, at: function, naming: this_multi_grid}
        - {diagnostic: undeclared-identifier, at: scope, naming: cudaCGScopeMultiGrid}
run:
  stdout: |
    same size=1 valid scope=1
fix:
  advice: Use grid_group and this_grid within each device, and order the devices from the host.
  run:
    stdout: |
      same size=1 valid scope=1
scan:
  - cuda: ">=13.0"
    names: [multi_grid_group, this_multi_grid, cudaCGScopeMultiGrid]
