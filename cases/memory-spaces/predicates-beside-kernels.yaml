title: A device variable is not taken for constant memory when several kernels read one table
rule: [mem-address-predicates, mem-location]
alone: The other kernels and constants of the module are what is under test.
kernel: true
optimize: both
run:
  stdout: |
    variable: global=1 constant=0
    table: constant=1
