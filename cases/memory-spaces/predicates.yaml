title: Each address-space predicate holds for its own space and for no other
rule: [mem-address-predicates, mem-location]
note: >
  A compiler may answer from what it knows of a pointer, or leave the question to the GPU, so each
  address is asked about both directly and after it has been hidden.
alone: Neighbours that read constants change the answers in CUDA 12; see predicates-beside-kernels.
kernel: true
optimize: both
run:
  stdout: |
    device: known=1000 hidden=1000
    constant: known=0100 hidden=0100
    shared: known=0010 hidden=0010
    automatic: known=0001 hidden=0001
