- case: [calling-convention/large-structs-in-calls, calling-convention/layouts-across-units]
  versions: ">=11.8"
  arch: "<100"
  apart: [shorts-65/pointer]
  build:
    error: {says: Alignment of argument does not match formal parameter}
  reason: &prototype >
    For an indirect call that passes a struct of 65 shorts, the argument is aligned to 4 bytes but
    the call's prototype says 2, so ptxas rejects the compiler's own PTX.

- case: calling-convention/large-structs-in-calls
  versions: ">=11.8"
  arch: "<100"
  apart: [shorts-65/virtual]
  build:
    error: {says: Alignment of argument does not match formal parameter}
  reason: *prototype

- case: calling-convention/member-pointer-parameters
  versions: ">=11.8"
  apart: [deduced-parts]
  build:
    error: {says: "template-id '__wrapper__device_stub_deduced_parts<double, Record>'"}
  reason: &long-stub >
    A kernel template's launch stub declares a pointer to a data member as long, so it matches no
    template and the host compiler rejects it.

- case: calling-convention/member-pointer-parameters
  versions: ">=13.3"
  apart: [deduced-whole]
  build:
    error: {says: "template-id '__wrapper__device_stub_deduced_whole<short int Base::\\*>'"}
  reason: *long-stub

- case: calling-convention/member-pointer-parameters
  versions: ">=12.9,<=13.0"
  apart: [deduced-whole]
  run:
    exit: 1
    stdout: |
      launch: cudaErrorInvalidDeviceFunction
  reason: >
    Where a kernel's template argument is a pointer to a data member, the launch stub is specialised
    for long instead, so the launch finds no kernel.

- case: calling-convention/member-pointer-parameters
  versions: ">=11.8,<=13.2"
  run:
    stdout: |
      launch: cudaErrorInvalidDeviceFunction
    exit: 1
  reason: >
    Where a kernel's template argument is a pointer to a data member, the launch stub is specialised
    for long instead, so the launch finds no kernel.

- case: calling-convention/member-pointer-parameters
  versions: ">=11.8,<=13.5"
  apart: [plain, null-and-first]
  build:
    error: {says: 'undefined reference to `(plain|null_and_first)\('}
    follow-on: {says: "hidden symbol .* isn't defined"}
  reason: >
    The kernel's host stub is defined with long in place of a pointer to a data member, so the link
    does not find the function that the launch calls.

- case: calling-convention/anonymous-union-arguments
  versions: ">=12.0"
  apart: [designated]
  build:
    crash: in form_constant
  reason: The front end fails an assertion on a designator that names a member of an anonymous union.

- case: debug/source-in-ptx
  versions: ">=12.8,<=13.0"
  apart: [beyond-ascii]
  build:
    error: {says: Unexpected non-ASCII character}
  reason: >
    The source line is copied into a comment in the PTX, where ptxas refuses any character outside
    ASCII.

- case: debug/templates
  versions: "13.5"
  apart: [wide-value]
  build:
    error: {says: expression must have a constant value}
    follow-on: {says: 'no instance of function template "value_of" matches'}
  promise: "ISO C++, [expr.shift]"
  reason: >
    The front end takes a left shift of a negative __int128 for an overflow, though C++20 defines it.

- case: synchronization/cluster-pointers
  versions: ">=13.1"
  arch: "<100"
  mode: [default, optimized, lto]
  apart: [branch, loop]
  build: {crash: Segmentation fault}
  reason: >
    The compiler crashes where control flow joins a pointer to the block's own shared memory and one
    to another block's.

- case: headers/libcudacxx-vocabulary
  versions: "12.9"
  apart: [mdspan]
  build: {crash: Segmentation fault}
  reason: The compilation to PTX crashes on a kernel that uses the toolkit's own cuda::std::mdspan.

# Wrong rows.

- case: calling-convention/padding-reuse
  versions: ">=12.8,<=12.9"
  run:
    rows:
      bit-fields: -200 0
  reason: >
    Device code puts a derived class's member after a base that ends in a bit-field, while the host
    puts it in that base's padding.

- case: calling-convention/layouts-across-units
  versions: ">=12.9,<=13.5"
  kind: unimplemented
  run:
    rows:
      packed-aligned/call: wrong
      packed-aligned/pointer: wrong
  reason: &misaligned >
    The PTX passes and returns a struct that is both packed and aligned with wide accesses to
    parameter space at odd offsets, which garbles the members.

- case: calling-convention/packed-structs-as-parameters
  versions: ">=12.9,<=13.5"
  kind: unimplemented
  run:
    rows:
      packed-aligned/forwarded: wrong
  reason: *misaligned

- case: calling-convention/packed-structs-in-calls
  versions: ">=12.9,<=13.5"
  kind: unimplemented
  run:
    rows:
      packed-aligned/argument: wrong
      packed-aligned/result: wrong
      packed-aligned/constants: wrong
      packed-aligned/pointer: wrong
      packed-aligned/virtual: wrong
      packed-aligned/recursive: wrong
  reason: *misaligned

- case: calling-convention/packed-structs-in-calls
  versions: ">=12.9,<=13.5"
  mode: [default, optimized, lto]
  kind: unimplemented
  run:
    rows:
      packed-aligned/relayed: wrong
  reason: *misaligned

- case: calling-convention/packed-structs-in-calls
  versions: ">=12.9,<=13.5"
  mode: [unoptimized, debug]
  kind: unimplemented
  apart: [packed-aligned/relayed]
  run:
    exit: 1
    stdout: |
      synchronize: cudaErrorMisalignedAddress
  reason: *misaligned

- case: calling-convention/member-pointers-in-calls
  versions: ">=11.8,<=13.5"
  run:
    rows:
      data-member/argument: -3 22 200 11 -5
      data-member/result: 22 11
      data-member/constants: 11 22
      data-member/pointer: 11 22
      data-member/virtual: -3 22 11
      data-member/recursive: 22 22 11
      data-member/own-copy: 11 0 22 0
      data-member/relayed: 11 22
      member-function/argument: -3 211 200 111 -5
      member-function/result: 211 111
      member-function/constants: 111 211
      member-function/pointer: 111 211
      member-function/virtual: -3 211 111
      member-function/recursive: 211 211 111
      member-function/own-copy: 111 0 211 0
      member-function/relayed: 111 211
  promise: "ISO C++, [conv.mem]"
  reason: &base-offset >
    Where a constexpr function returns a base's member pointer as one of the derived class, the
    base's offset is lost, and the pointer selects the wrong member.

- case: calling-convention/member-pointers-in-memory
  versions: ">=11.8,<=13.5"
  run:
    rows:
      data-member/constant: -3 11 -5
      data-member/local-table: 11 22
      data-member/static-local: 22 11
      data-member/shared: -3 11 -5 -3 22 -5
      data-member/local: -3 11 -5
      member-function/local-table: 111 211
      member-function/static-local: 211 111
      member-function/shared: -3 111 -5 -3 211 -5
  reason: *base-offset

- case: calling-convention/scalars-across-units
  versions: ">=12.4,<=13.5"
  run:
    rows:
      data-member/call: -3 22 -5 11
      data-member/pointer: -3 11 -5 22
      member-function/call: -3 211 -5 111
      member-function/pointer: -3 111 -5 211
  reason: *base-offset

- case: calling-convention/overlapping-members-in-calls
  versions: ">=12.8,<=13.5"
  run:
    rows:
      in-member-padding/argument: -3 -976808569 91 0 200 792631213 -13 0 -5
      in-member-padding/result: -976808569 91 0 792631213 -13 0
      in-member-padding/constants: 792631213 -13 0 -976808569 91 0
      in-member-padding/pointer: 792631213 -13 0 -976808569 91 0
      in-member-padding/virtual: -3 -976808569 91 0 792631213 -13 0
      in-member-padding/recursive: -976808569 91 0 -976808569 91 0 792631213 -13 0
      in-member-padding/own-copy: 792631213 -13 0 0 -976808569 91 0 0
      in-member-padding/relayed: 792631213 -13 0 -976808569 91 0
  promise: "ISO C++, [dcl.attr.nouniqueaddr]"
  reason: &tail-padding >
    The device's initial values put a member after the padding of a [[no_unique_address]] member,
    though sizeof and the code that reads it put it inside.

- case: calling-convention/overlapping-members-in-calls
  versions: "13.5"
  run:
    rows:
      in-nested-padding/argument: wrong
      in-nested-padding/result: wrong
      in-nested-padding/constants: wrong
      in-nested-padding/pointer: wrong
      in-nested-padding/virtual: wrong
      in-nested-padding/recursive: wrong
      in-nested-padding/own-copy: wrong
      in-nested-padding/relayed: wrong
  reason: *tail-padding

- case: calling-convention/overlapping-members-in-memory
  versions: ">=12.8,<=13.5"
  run:
    rows:
      in-member-padding/device: -976808569 91 0 249 -83 -105
      in-member-padding/constant: -3 792631213 -13 0 115
      in-member-padding/local-table: 249 -83 -105 243 115 0
      in-member-padding/static-local: -976808569 91 0 792631213 -13 0
      in-member-padding/shared: -3 792631213 -13 0 -5 -3 -976808569 91 0 -5
      in-member-padding/local: -3 792631213 -13 0 -5
      in-member-padding/host: -976808569 91 0 249 -83 -105
  reason: *tail-padding

- case: calling-convention/overlapping-members-in-memory
  versions: "13.5"
  run:
    rows:
      in-nested-padding/device: -6692406976138730767 89 0 62023 -11 26151
      in-nested-padding/constant: -3 1879464616563033845 -69 0 97
      in-nested-padding/local-table: 62023 -11 26151 187 97 109
      in-nested-padding/static-local: -6692406976138730767 89 0 1879464616563033845 -69 0
      in-nested-padding/shared: -3 1879464616563033845 -69 0 -5 -3 -6692406976138730767 89 0 -5
      in-nested-padding/local: -3 1879464616563033845 -69 0 -5
      in-nested-padding/host: -6692406976138730767 89 0 62023 -11 26151
  reason: *tail-padding

# Without optimisation, what these rows read of the padding is stale stack.
- case: calling-convention/overlapping-members-in-memory
  versions: ">=12.9,<=13.5"
  mode: [unoptimized, debug]
  run:
    rows:
      in-member-padding/local-table: "? -83 -105 243 115 0"
  reason: *tail-padding

- case: calling-convention/overlapping-members-in-memory
  versions: "13.5"
  mode: [unoptimized, debug]
  run:
    rows:
      in-nested-padding/local-table: "? -11 26151 187 97 ?"
  reason: *tail-padding

- case: calling-convention/overlapping-members-in-memory
  versions: ">=13.2,<=13.4"
  run:
    rows:
      in-nested-padding/host: -6692406976138730767 89 0 62023 -11 26151
  reason: *tail-padding

- case: calling-convention/overlapping-members-in-memory
  versions: "12.8"
  run:
    rows:
      in-nested-padding/host: -6692406976138730767 89 0 62023 -11 26151
  reason: *tail-padding

- case: calling-convention/overlaps-across-units
  versions: ">=12.8,<=13.5"
  run:
    rows:
      in-member-padding/call: -3 -976808569 91 0 -5 792631213 -13 0
      in-member-padding/pointer: -3 792631213 -13 0 -5 -976808569 91 0
  reason: *tail-padding

- case: calling-convention/overlaps-across-units
  versions: "13.5"
  run:
    rows:
      in-nested-padding/call: -3 -6692406976138730767 89 0 -5 1879464616563033845 -69 0
      in-nested-padding/pointer: -3 1879464616563033845 -69 0 -5 -6692406976138730767 89 0
  reason: *tail-padding

- case: calling-convention/overlapping-members-as-parameters
  versions: ">=12.9,<=13.1"
  run:
    rows:
      empty-last/stored: wrong
      empty-last/indexed: wrong
      empty-last/forwarded: wrong
      nested-alike/stored: wrong
      nested-alike/indexed: wrong
      nested-alike/forwarded: wrong
      in-nested-padding/layout: wrong
      in-nested-padding/between: wrong
      in-nested-padding/grid-constant: wrong
      in-nested-padding/modified: wrong
      in-nested-padding/chosen: wrong
      in-nested-padding/stored: wrong
      in-nested-padding/indexed: wrong
      in-nested-padding/forwarded: wrong
  promise: "ISO C++, [dcl.attr.nouniqueaddr]"
  reason: &empty-member >
    An empty [[no_unique_address]] member after a full one takes room in device code, though not in
    sizeof, so host and device disagree on offsets and strides.

- case: calling-convention/overlapping-members-as-parameters
  versions: ">=12.8,<=13.4"
  run:
    rows:
      in-nested-padding/layout: wrong
      in-nested-padding/between: wrong
      in-nested-padding/grid-constant: wrong
      in-nested-padding/modified: wrong
      in-nested-padding/chosen: wrong
      in-nested-padding/stored: wrong
      in-nested-padding/indexed: wrong
      in-nested-padding/forwarded: wrong
  promise: >-
    ISO C++, [dcl.attr.nouniqueaddr]
  reason: *empty-member

- case: calling-convention/overlapping-members-in-calls
  versions: "12.9"
  mode: [default, optimized, lto]
  run:
    rows:
      in-nested-padding/relayed: wrong
  reason: *empty-member

- case: calling-convention/overlapping-members-in-memory
  versions: ">=12.9,<=13.1"
  run:
    rows:
      empty-last/host: -11249 0
      nested-alike/host: wrong
      in-nested-padding/host: -6692406976138730767 0 0 89 71 0
  reason: *empty-member

- case: calling-convention/overlapping-members-in-memory
  versions: "12.9"
  mode: [default, optimized, lto]
  run:
    rows:
      nested-alike/local: wrong
  reason: *empty-member

- case: calling-convention/non-trivial-copies
  versions: ">=11.8,<=13.5"
  run:
    rows:
      immovable: 0 0 0 1
  reason: &immovable >
    A class whose only copy constructor is deleted is passed as a copy of its bytes, so the
    parameter is not the object that was constructed.

- case: synchronization/cuda-atomic-operations
  versions: ">=12.0,<=13.5"
  run:
    rows:
      acquire-release/u8-shared/in-turn: 160 85 205 228 121 185 255 255 1 194 0 254 190 253
      sequential/i16-global/in-turn: -32716 2322 5299 -29237 1647 1647 2047 3584 0 0 1 -2 -29411 -3
  reason: &small-atomic >
    libcu++ keeps an atomic of 8 or 16 bits in 32, and does not narrow it after a sum overflows.
    fetch_min then compares the wide value.

- case: calling-convention/array-initializer-beside-virtual-base
  versions: ">=11.8,<=13.5"
  mode: optimized
  run:
    stdout: ''
  promise: ISO C++, [class.mem]
  reason: &null-constructor >
    The constructor is called through a null pointer. The optimiser then leaves nothing of the
    kernel.

- case: calling-convention/array-initializer-beside-virtual-base
  versions: ">=12.9,<=13.5"
  mode: [unoptimized, debug]
  run:
    exit: 1
    stdout: |
      synchronize: cudaErrorIllegalAddress
  promise: ISO C++, [class.mem]
  reason: *null-constructor

- case: synchronization/semaphore-before-barrier
  versions: ">=12.6,<=13.5"
  mode: optimized
  run:
    stdout: |
      ended=0 sum=-1
  reason: >
    ptxas makes the lane that has the semaphore wait for its whole warp before it can release it, so
    the kernel never ends.

- case: synchronization/cluster-pointers
  versions: ">=13.1,<=13.5"
  mode: [default, optimized, lto]
  run:
    rows:
      select: 33 thread 2 has 2 for 2002
      atomic: 18 thread 9 has 9 for 9016
  reason: >
    In a choice between mapped and own shared memory, the PTX has 0 in place of the own address, so
    the store goes elsewhere.

- case: debug/block-sync-after-a-lagging-lane
  versions: ">=11.8,<=13.5"
  arch: "90"
  run:
    rows:
      group: "?"
  reason: &group-sync >
    In a debug build, the sync of a block's or a grid's group lets a warp run ahead of the others,
    though __syncthreads holds. The PTX is right, so the fault is in ptxas or the GPU.

- case: synchronization/grid-barrier
  versions: ">=12.9,<=13.5"
  arch: "90"
  mode: [unoptimized, debug]
  run:
    rows:
      passed-round: "? thread ? has ? for ?"
  reason: *group-sync

- case: language/array-new-keeps-to-its-allocation
  versions: ">=12.8,<=13.5"
  run:
    rows:
      constructor: 9 8
  reason: >
    For a class with a constructor and a trivial destructor, new[] in device code writes the count of
    elements to the 8 bytes before its allocation.
