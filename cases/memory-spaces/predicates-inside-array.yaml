title: The address-space predicates hold for the later elements of an array, as for its first
rule: [mem-address-predicates, mem-location]
note: An element's offset can be folded into the instruction that asks for the space.
alone: Neighbours that read constants change the answers in CUDA 12; see predicates-beside-kernels.
kernel: true
optimize: both
run:
  stdout: |
    device: middle=1000 last=1000
    constant: middle=0100 last=0100
    shared: middle=0010 last=0010
    automatic: middle=0001 last=0001
